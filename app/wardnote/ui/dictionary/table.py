"""A table of plain text, with a sentence in its place while it is empty."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QTableView

from wardnote.ui.theme import COLOURS

Item = TypeVar("Item")
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole
_Flag = QItemSelectionModel.SelectionFlag


class _Model(QAbstractTableModel):
    def __init__(self, headers: Sequence[str], cells: Callable[[Any], Sequence[str]]) -> None:
        super().__init__()
        self._headers, self.cells = headers, cells
        self.items: Sequence[Any] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._headers)

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        return self.cells(self.items[index.row()])[index.column()] if role == _DISPLAY else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> str | None:
        is_title = role == _DISPLAY and orientation == Qt.Orientation.Horizontal
        return self._headers[section] if is_title else None


class Table(QTableView, Generic[Item]):
    # The selection, or what is in it, may be different now.
    moved = Signal()

    def __init__(
        self,
        name: str,
        columns: Mapping[str, int],
        cells: Callable[[Item], Sequence[str]],
        key: Callable[[Item], Hashable] = id,
    ) -> None:
        """`columns` gives each title its share of the width, and `key` tells a row when it comes again."""
        super().__init__()
        self._model, self._shares, self._key = _Model(list(columns), cells), list(columns.values()), key
        self._when_empty, self._is_filling = "", False
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 16)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setHighlightSections(False)
        self.selectionModel().selectionChanged.connect(self._announce)

    @property
    def items(self) -> Sequence[Item]:
        return self._model.items

    @property
    def rows(self) -> list[Sequence[str]]:
        return [self._model.cells(item) for item in self.items]

    def chosen(self) -> list[Item]:
        return [self.items[number] for number in self._chosen_rows()]

    def current(self) -> Item | None:
        rows, number = self._chosen_rows(), self.currentIndex().row()
        return self.items[number if number in rows else rows[0]] if rows else None

    def fill(self, items: Sequence[Item], when_empty: str = "", *, select: int | None = None) -> None:
        """The selection stays on its items and never passes to others, unless `select` names a row."""
        kept = [self._key(item) for item in self.chosen()]
        current, scrolled = self.current(), self.verticalScrollBar().value()
        self._when_empty, self._is_filling = when_empty, True
        self._model.beginResetModel()
        self._model.items = items
        self._model.endResetModel()
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        if select is not None and items:
            self.setCurrentIndex(index := self._model.index(min(select, len(items) - 1), 0))
            self.selectionModel().select(index, _Flag.ClearAndSelect | _Flag.Rows)
        elif current is not None:
            self._select_again(kept, self._key(current))
        self._is_filling = False
        self.moved.emit()

    def take_out(self, gone: Sequence[Item]) -> None:
        """The row after them is selected."""
        keys = {self._key(item) for item in gone}
        first = next((n for n, item in enumerate(self.items) if self._key(item) in keys), None)
        self.fill(
            [item for item in self.items if self._key(item) not in keys], self._when_empty, select=first
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        header, room, shares = self.horizontalHeader(), self.viewport().width(), sum(self._shares)
        needs = {number: header.sectionSizeHint(number) for number in range(len(self._shares))}
        # A column whose share would clip its title gets what the title needs, and the rest share less.
        for number in sorted(needs, key=lambda number: self._shares[number] / needs[number]):
            width = max(needs[number], room * self._shares[number] // shares)
            self.setColumnWidth(number, width)
            room, shares = room - width, shares - self._shares[number]

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.items:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(COLOURS.quiet))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect().adjusted(24, 0, -24, 0), flags, self._when_empty)

    def _announce(self) -> None:
        if not self._is_filling:
            self.moved.emit()

    def _chosen_rows(self) -> list[int]:
        spans = self.selectionModel().selection().toList()
        return sorted({number for span in spans for number in range(span.top(), span.bottom() + 1)})

    def _select_again(self, kept: Sequence[Hashable], current: Hashable) -> None:
        places = {self._key(item): number for number, item in enumerate(self.items)}
        selection, last = QItemSelection(), len(self._shares) - 1
        for number in (places[key] for key in kept if key in places):
            selection.select(self._model.index(number, 0), self._model.index(number, last))
        if current in places:
            self.selectionModel().setCurrentIndex(self._model.index(places[current], 0), _Flag.NoUpdate)
        self.selectionModel().select(selection, _Flag.ClearAndSelect)

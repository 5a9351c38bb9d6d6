"""The worklist: a search box, the filters in force, and the notes that pass."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from wardnote.ui.widgets import button, column, frame, label, row
from wardnote.ui.worklist.filters import Filters
from wardnote.ui.worklist.model import WorklistModel
from wardnote.ui.worklist.rows import Rows
from wardnote.workspace.workspace import Workspace

# Each search is audited, so one is made when typing pauses and not at every key.
_PAUSE_MS = 250


class Worklist(QWidget):
    picked = Signal(int)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._words, self._enters_when_settled = "", False
        self._came_from: QWidget | None = None
        self.search = QLineEdit(placeholderText=self.tr("Search notes"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.tr("Search notes"))
        self.filters = Filters(workspace, self)
        self.filter_button = button(self.tr("Filter"), self.choose_filter)
        self.in_force = label(wrap=True)
        self.in_force.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.lift_button = button("✕", self.filters.lift)
        self.lift_button.setAccessibleName(self.tr("Remove the filters"))
        self.lift_button.setToolTip(self.lift_button.accessibleName())
        for each in (self.filter_button, self.lift_button):
            each.setProperty("role", "compact")
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        strip = row(self.in_force, self.lift_button, margins=(8, 4))
        strip.setStretch(0, 1)
        self._strip = frame(strip, "filtered")
        self.notes = WorklistModel(workspace, lambda: self.filters.sieve(self._words), self)
        self.rows = Rows(self.notes)
        layout = column(row(self.search, self.filter_button, spacing=6), self._strip, self.rows, spacing=4)
        layout.setStretchFactor(self.rows, 1)
        self.setLayout(layout)

        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._search)
        self.search.textChanged.connect(self._await_pause)
        self.filters.changed.connect(self._filter)
        self.notes.settled.connect(self._enter_if_asked)
        self.rows.picked.connect(self.picked)
        self.rows.left_upwards.connect(self.search.setFocus)
        self._filter()

    @property
    def open_id(self) -> int | None:
        return self.rows.open_id

    def mark_open(self, note_id: int | None) -> None:
        self.rows.open_id = note_id
        if note_id not in self.notes.note_rows():
            self.notes.refresh()
        if note_id is not None:
            self.rows.move_to(note_id)
        self.rows.viewport().update()

    def step(self, by: int) -> None:
        self.notes.refresh()  # Signing has perhaps just moved the open note.
        ids = list(self.notes.note_rows())
        number = ids.index(self.open_id) + by if self.open_id in ids else 0
        if 0 <= number < len(ids):
            self.picked.emit(ids[number])

    def find(self) -> None:  # type: ignore[override]
        if not self.isAncestorOf(focused := self.window().focusWidget() or self.search):
            self._came_from = focused
        self.search.setFocus()
        self.search.selectAll()

    def choose_filter(self) -> None:
        self.filters.popup(self.filter_button.mapToGlobal(self.filter_button.rect().bottomLeft()))
        self.filters.setActiveAction(self.filters.mine)

    def showEvent(self, event: QShowEvent) -> None:
        self.notes.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.search.clear()
            self._search()
            if self._came_from in self.window().findChildren(QWidget) and self._came_from.isVisible():
                self._came_from.setFocus()
        elif self.search.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down):
            self._enters_when_settled = True
            self._search()
        else:
            super().keyPressEvent(event)

    def _await_pause(self) -> None:
        self._enters_when_settled = False
        self._pause.start()

    def _search(self) -> None:
        self._pause.stop()
        self._words = self.search.text().strip()
        self.rows.scrollToTop()
        self.notes.refresh(afresh=True)

    def _enter_if_asked(self) -> None:
        if self._enters_when_settled and self.search.hasFocus():
            self.search.selectAll()
            self.rows.enter()
        self._enters_when_settled = False

    def _filter(self) -> None:
        names = self.filters.in_force()
        self.in_force.setText(" · ".join(names))
        self._strip.setVisible(bool(names))
        self.rows.scrollToTop()
        self.notes.refresh()

"""Draws the worklist, and says which note was picked."""

from PySide6.QtCore import QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from wardnote.ui.theme import COLOURS, font
from wardnote.ui.wording import identifiers, when
from wardnote.ui.worklist.model import Heading, Index, NoteRow, WorklistModel
from wardnote.workspace.workspace import Workspace


class Worklist(QListView):
    picked = Signal(int)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.notes = WorklistModel(workspace, self)
        self.open_id: int | None = None
        self.setModel(self.notes)
        self.setItemDelegate(_RowPainter(self))
        self.setProperty("role", "worklist")
        self.setAccessibleName(self.tr("Worklist"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._pick)
        self.notes.refresh()

    def mark_open(self, note_id: int) -> None:
        self.open_id = note_id
        if note_id not in self.notes.note_rows():
            self.notes.refresh()
        self.viewport().update()
        self.scrollTo(self.notes.index(self.notes.note_rows().get(note_id, 0)))

    def step(self, by: int) -> None:
        self.notes.refresh()  # Signing has perhaps just moved the open note.
        ids = list(self.notes.note_rows())
        number = ids.index(self.open_id) + by if self.open_id in ids else 0
        if 0 <= number < len(ids):
            self.picked.emit(ids[number])

    def _pick(self, index: QModelIndex) -> None:
        if isinstance(row := self.notes.rows[index.row()], NoteRow):
            self.picked.emit(row.summary.id)


class _RowPainter(QStyledItemDelegate):
    def __init__(self, worklist: Worklist) -> None:
        super().__init__(worklist)
        self._worklist = worklist

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 38 if isinstance(self._worklist.notes.rows[index.row()], Heading) else 80)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._worklist.notes.rows[index.row()]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(row, Heading):
            area = option.rect.adjusted(12, 12, -12, 0)
            _write(painter, area, row.title, font(13, bold=True), COLOURS.quiet, aside=str(row.count))
        else:
            is_hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
            self._paint_note(painter, option.rect.adjusted(1, 2, -1, -2), row, is_hovered)
        painter.restore()

    def _paint_note(self, painter: QPainter, card: QRect, row: NoteRow, is_hovered: bool) -> None:
        note = row.summary
        is_open = note.id == self._worklist.open_id
        if is_open or is_hovered:
            painter.setPen(QColor(COLOURS.accent if is_open else COLOURS.rule))
            painter.setBrush(QColor(COLOURS.paper))
            painter.drawRoundedRect(card, 7, 7)
        area = QRect(card.left() + 11, card.top() + 7, card.width() - 22, 21)
        _write(painter, area, note.patient.name, font(15, bold=True), COLOURS.ink)
        _write(painter, area.translated(0, 21), identifiers(note.patient), font(13), COLOURS.quiet)
        colour = COLOURS.doubt if row.needs_attention else COLOURS.quiet if note.signed_at else COLOURS.accent
        _write(painter, area.translated(0, 40), row.state, font(13), colour, aside=when(note.created_at))
        if row.fraction is not None:
            bar = QRect(area.left(), card.bottom() - 6, area.width(), 3)
            painter.fillRect(bar, QColor(COLOURS.rule))
            bar.setWidth(round(bar.width() * row.fraction))
            painter.fillRect(bar, QColor(COLOURS.accent))


def _write(painter: QPainter, area: QRect, text: str, face: QFont, colour: str, aside: str = "") -> None:
    painter.setFont(face)
    metrics, middle = painter.fontMetrics(), Qt.AlignmentFlag.AlignVCenter
    painter.setPen(QColor(COLOURS.quiet))
    painter.drawText(area, middle | Qt.AlignmentFlag.AlignRight, aside)
    room = area.width() - metrics.horizontalAdvance(f" {aside}")
    painter.setPen(QColor(colour))
    painter.drawText(area, middle, metrics.elidedText(text, Qt.TextElideMode.ElideRight, room))

"""Draws the worklist's rows, and moves among them by keyboard."""

from PySide6.QtCore import QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from wardnote.ui.theme import COLOURS, font, px
from wardnote.ui.wording import identifiers, when
from wardnote.ui.worklist.model import Heading, Index, NoteRow, Remark, WorklistModel

_WRAPPED = Qt.TextFlag.TextWordWrap
_STEPS: dict[int, int] = {
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_PageDown: 5,
    Qt.Key.Key_PageUp: -5,
}


class Rows(QListView):
    picked = Signal(int)
    left_upwards = Signal()

    def __init__(self, notes: WorklistModel) -> None:
        super().__init__()
        self.notes = notes
        self.open_id: int | None = None
        # The keyboard's place is a note and not a row, so that it stays put as the list changes.
        self._cursor_id: int | None = None
        self.setModel(notes)
        self.setItemDelegate(_RowPainter(self))
        self.setProperty("role", "worklist")
        self.setAccessibleName(self.tr("Worklist"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._pick)
        notes.modelReset.connect(self._restore_cursor)

    def enter(self) -> None:
        if ids := list(self.notes.note_rows()):
            self.move_to(ids[0])
            self.setFocus()

    def move_to(self, note_id: int) -> None:
        self._cursor_id = note_id
        if (number := self.notes.note_rows().get(note_id)) is not None:
            self.scrollTo(self.notes.index(number - 1))  # Its heading, if it is the first.
            self.setCurrentIndex(self.notes.index(number))
            self.scrollTo(self.notes.index(number))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ids, key = list(self.notes.note_rows()), event.key()
        at = ids.index(self._cursor_id) if self._cursor_id in ids else -1
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._pick(self.currentIndex())
        elif key == Qt.Key.Key_Up and at <= 0:
            self.left_upwards.emit()
        elif ids and key in _STEPS:
            self.move_to(ids[max(0, min(at + _STEPS[key], len(ids) - 1))])
        elif ids and key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.move_to(ids[0 if key == Qt.Key.Key_Home else -1])
        else:
            event.ignore()

    def _restore_cursor(self) -> None:
        if self.hasFocus() and self._cursor_id is not None:
            self.move_to(self._cursor_id)

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and isinstance(row := self.notes.rows[index.row()], NoteRow):
            self.picked.emit(row.summary.id)


class _RowPainter(QStyledItemDelegate):
    def __init__(self, rows: Rows) -> None:
        super().__init__(rows)
        self._list = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row = self._list.notes.rows[index.row()]
        if isinstance(row, Remark):
            room = QRect(0, 0, self._list.width() - 36, 0)
            return QSize(0, QFontMetrics(font(13)).boundingRect(room, _WRAPPED, row.text).height() + 24)
        return QSize(0, px(32 if isinstance(row, Heading) else 80))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row = self._list.notes.rows[index.row()]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(row, Heading):
            area = option.rect.adjusted(12, px(6), -12, 0)
            _write(painter, area, row.title, font(13, bold=True), COLOURS.quiet, aside=row.count)
        elif isinstance(row, Remark):
            painter.setFont(font(13))
            painter.setPen(QColor(COLOURS.quiet))
            painter.drawText(option.rect.adjusted(12, 12, -12, 0), _WRAPPED, row.text)
        else:
            self._paint_note(painter, option.rect.adjusted(1, 2, -1, -2), row, option.state)
        painter.restore()

    def _paint_note(self, painter: QPainter, card: QRect, row: NoteRow, state: QStyle.StateFlag) -> None:
        note = row.summary
        is_open, has_focus = note.id == self._list.open_id, bool(state & QStyle.StateFlag.State_HasFocus)
        if is_open or has_focus or state & QStyle.StateFlag.State_MouseOver:
            edge = QColor(COLOURS.accent if is_open or has_focus else COLOURS.rule)
            painter.setPen(QPen(edge, 2 if has_focus else 1))
            painter.setBrush(QColor(COLOURS.accent_tint if has_focus else COLOURS.paper))
            painter.drawRoundedRect(card, 7, 7)
        area = QRect(card.left() + 11, card.top() + px(7), card.width() - 22, px(21))
        _write(painter, area, note.patient.name, font(15, bold=True), COLOURS.ink)
        _write(painter, area.translated(0, px(21)), identifiers(note.patient), font(13), COLOURS.quiet)
        colour = COLOURS.doubt if row.needs_attention else COLOURS.quiet if note.signed_at else COLOURS.accent
        # A whole date and time would leave no room for the state.
        moment = when(note.event_at).partition(" ")[0]
        _write(painter, area.translated(0, px(40)), row.state, font(13), colour, aside=moment)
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

"""Shows a note's lines, one text block each. Only `draw` ever changes the text."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from wardnote.note.line import Line
from wardnote.note.transcript import Span
from wardnote.ui.review.looks import formats, screen_text
from wardnote.ui.review.offsets import to_offset, to_units
from wardnote.ui.theme import COLOURS, font, note_font
from wardnote.ui.wording import clock

# A line's number, and a span of what was heard in it.
Spot = tuple[int, Span]

_GUTTER_PIXELS = 72
# Beyond this many changed lines, setting the whole text is quicker than changing each.
_MOST_SINGLE_REDRAWS = 40


class Transcript(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        # Formats cost far more than text, so a line gets them only when it comes into view.
        self._formatted: set[int] = set()
        self._is_drawing = False
        self._outlined: Spot | None = None
        self._spoken: Spot | None = None
        self._gutter = _Gutter(self)
        self.setFont(note_font())
        self.setUndoRedoEnabled(False)
        self.setAccessibleName(self.tr("The note's text"))
        self.setViewportMargins(_GUTTER_PIXELS, 16, 16, 0)
        self.document().setDocumentMargin(6)
        self.updateRequest.connect(self._follow_view)

    def draw(self, lines: Sequence[Line]) -> None:
        """Lines are immutable, so only those that are other objects than last time are redrawn."""
        before, caret = self.lines, self.caret()
        changed = [number for number, (old, new) in enumerate(zip_longest(before, lines)) if old is not new]
        if not changed:
            return
        self.lines, self._is_drawing = list(lines), True
        try:
            if len(changed) > _MOST_SINGLE_REDRAWS or len(lines) < len(before):
                self._draw_all()
            else:
                self._draw_some(changed, caret_at=self.textCursor())
            if lines and self.caret() != caret:
                self.put_caret(*caret)
        finally:
            self._is_drawing = False
        self._follow_view()

    def _draw_all(self) -> None:
        top = self.firstVisibleBlock().blockNumber()
        self._formatted.clear()
        self.setCurrentCharFormat(QTextCharFormat())
        self.setPlainText("\n".join(map(screen_text, self.lines)))
        self.verticalScrollBar().setValue(self._block(top).firstLineNumber())

    def _draw_some(self, numbers: list[int], caret_at: QTextCursor) -> None:
        caret = self.caret()
        cursor = QTextCursor(self.document())
        # Lines that arrive must not push along a caret or a selection that rests at the note's end.
        anchor, position, known = caret_at.anchor(), caret_at.position(), self.blockCount()
        cursor.beginEditBlock()
        for number in numbers:
            if number >= self.blockCount():
                cursor.movePosition(QTextCursor.MoveOperation.End)
                cursor.insertBlock()
            cursor.setPosition(self._block(number).position())
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(screen_text(self.lines[number]), QTextCharFormat())
            self._formatted.discard(number)
        cursor.endEditBlock()
        if numbers[0] >= known and self.caret() != caret:
            cursor.setPosition(anchor)
            cursor.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
            self.setTextCursor(cursor)

    def caret(self) -> tuple[int, int]:
        """The caret's line, and its offset in that line as shown."""
        return self.locate(self.textCursor().position())

    def put_caret(self, line: int, offset: int) -> None:
        self.setTextCursor(self.cursor_over(min(line, len(self.lines) - 1), Span(offset, offset)))

    def locate(self, position: int) -> tuple[int, int]:
        block = self.document().findBlock(position)
        return block.blockNumber(), to_offset(block.text(), position - block.position())

    def cursor_over(self, line: int, shown: Span) -> QTextCursor:
        block, text = self._block(line), self.lines[line].shown
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + to_units(text, shown.start))
        cursor.setPosition(block.position() + to_units(text, shown.end), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def spans_of(self, cursor: QTextCursor) -> dict[int, Span]:
        """A selection as shown offsets, by line."""
        (first, start), (last, end) = self.locate(cursor.selectionStart()), self.locate(cursor.selectionEnd())
        return {
            number: Span(start if number == first else 0, end if number == last else len(line.shown))
            for number, line in enumerate(self.lines[first : last + 1], first)
        }

    def outline(self, spot: Spot | None) -> None:
        self._outlined = spot
        self.viewport().update()

    def show_spoken(self, spot: Spot | None) -> None:
        if spot == self._spoken:
            return
        self._spoken = spot
        if spot:
            self.reveal(spot[0], self.lines[spot[0]].shown_span(spot[1]).start)
        self.viewport().update()

    def reveal(self, line: int, offset: int) -> None:
        """Scrolls only if the place is out of view or at its very edge, and leaves the caret alone."""
        cursor = self.cursor_over(line, Span(offset, offset))
        area, row_height = self.cursorRect(cursor), self.fontMetrics().lineSpacing()
        if area.top() < 0 or area.bottom() > self.viewport().height() - row_height:
            block = cursor.block()
            self.blockBoundingRect(block)  # Lays the block out, which gives it rows.
            row = block.layout().lineForTextPosition(cursor.positionInBlock()).lineNumber()
            self.verticalScrollBar().setValue(block.firstLineNumber() + row - 2)

    def show_end(self) -> None:
        """Scrolls to the last line, and leaves the caret alone."""
        self.blockBoundingRect(self.document().lastBlock())  # Lays the block out, which gives it rows.
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def visible_lines(self) -> Iterator[tuple[int, QRectF]]:
        block = self.firstVisibleBlock()
        top = self.blockBoundingGeometry(block).translated(self.contentOffset()).top()
        while block.isValid() and block.blockNumber() < len(self.lines) and top < self.viewport().height():
            area = self.blockBoundingRect(block).translated(self.contentOffset().x(), top)
            yield block.blockNumber(), area
            block, top = block.next(), area.bottom()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        view = self.viewport().geometry()
        self._gutter.setGeometry(0, view.top(), _GUTTER_PIXELS, view.height())
        self._follow_view()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, area in self.visible_lines():
                self._paint_over(painter, number, area)

    def _paint_over(self, painter: QPainter, number: int, area: QRectF) -> None:
        line = self.lines[number]
        if not line.utterance.text and not line.shown and not self._block(number).layout().preeditAreaText():
            painter.setFont(font(16))
            painter.setPen(QColor(COLOURS.doubt if line.doubts else COLOURS.quiet))
            hint = self.tr("No words were recognised here.")
            if line.doubts:
                hint = self.tr("No words were recognised here. Listen, and type what was said.")
            painter.drawText(area.adjusted(16, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, hint)
        for mark in (line.marks[doubt] for doubt in line.doubts):
            if mark.start == mark.end:  # It has no letters to colour.
                for box in self._boxes(number, mark, area)[-1:]:
                    painter.fillRect(
                        QRectF(box.right(), box.top() + 4, 3, box.height() - 8), QColor(COLOURS.doubt)
                    )
        if self._spoken and self._spoken[0] == number:
            glow = QColor(COLOURS.accent)
            glow.setAlpha(55)
            for box in self._boxes(*self._spoken, area):
                painter.fillRect(box, glow)
        if self._outlined and self._outlined[0] == number:
            painter.setPen(QPen(QColor(COLOURS.accent), 2))
            for box in self._boxes(*self._outlined, area):
                painter.drawRoundedRect(box.adjusted(-3, 1, 3, -1), 5, 5)

    def _boxes(self, number: int, heard: Span, area: QRectF) -> list[QRectF]:
        """Where a heard span is on screen: one box for each row that it wraps onto."""
        line, layout = self.lines[number], self._block(number).layout()
        shown = line.shown_span(heard)
        start, end = to_units(line.shown, shown.start), to_units(line.shown, shown.end)
        boxes = []
        for row in map(layout.lineAt, range(layout.lineCount())):
            first, last = max(start, row.textStart()), min(end, row.textStart() + row.textLength())
            if first < last or first == last == start == end:
                # Its stub says `object`, and it returns the x with the position.
                left, right = (row.cursorToX(place)[0] for place in (first, last))  # type: ignore[index]
                boxes.append(QRectF(left, row.y(), right - left, row.height()).translated(area.topLeft()))
        return boxes

    def _follow_view(self) -> None:
        if self._is_drawing:
            return
        self._gutter.update()
        first = self.firstVisibleBlock().blockNumber()
        most = self.viewport().height() // self.fontMetrics().lineSpacing() + 2
        bare = [n for n in range(first, min(first + most, len(self.lines))) if n not in self._formatted]
        if not bare:
            return
        self._formatted.update(bare)
        batch = QTextCursor(self.document())
        batch.beginEditBlock()
        for number in bare:
            for span, look in formats(self.lines[number]):
                self.cursor_over(number, span).mergeCharFormat(look)
        batch.endEditBlock()

    def _block(self, number: int) -> QTextBlock:
        return self.document().findBlockByNumber(number)


class _Gutter(QWidget):
    """Each line's time, or its number if it has no audio, and a sign where something must be checked."""

    def __init__(self, transcript: Transcript) -> None:
        super().__init__(transcript)
        self._transcript = transcript

    def paintEvent(self, event: QPaintEvent) -> None:
        height = self._transcript.fontMetrics().lineSpacing()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, area in self._transcript.visible_lines():
                line = self._transcript.lines[number]
                start_s = line.utterance.start_s
                painter.setFont(font(12))
                painter.setPen(QColor(COLOURS.quiet))
                painter.drawText(
                    QRectF(0, area.top() + 2, self.width() - 10, height),
                    Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
                    str(number + 1) if start_s is None else clock(start_s),
                )
                if line.doubts:
                    badge = QRectF(8, area.top() + height / 2 - 6, 16, 16)
                    painter.setPen(QColor(COLOURS.paper))
                    painter.setBrush(QColor(COLOURS.doubt))
                    painter.drawEllipse(badge)
                    painter.setFont(font(12, bold=True))
                    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, "!")

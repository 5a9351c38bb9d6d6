"""Shows a note's lines, one text block each. Only `draw` ever changes the text."""

from collections.abc import Iterator, Mapping, Sequence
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

from wardnote.note.line import Line
from wardnote.note.places import carried
from wardnote.note.transcript import Span
from wardnote.ui.conversation.chips import Chip
from wardnote.ui.review.copyable import Copyable
from wardnote.ui.review.gutter import Gutter, time_width
from wardnote.ui.review.looks import formats, gap, screen_text
from wardnote.ui.review.offsets import to_offset, to_units
from wardnote.ui.theme import COLOURS, font, note_font

# A line's number, and a span of what was heard in it.
Spot = tuple[int, Span]

_CHIP_MARGIN = 8
# Beyond this many changed lines, setting the whole text is quicker than changing each.
_MOST_SINGLE_REDRAWS = 40


class Transcript(Copyable):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        # Formats cost far more than text, so a line gets them only when it comes into view.
        self._formatted: set[int] = set()
        self._is_drawing = False
        self._outlined: Spot | None = None
        self._spoken: Spot | None = None
        self._chips: Mapping[str, Chip] = {}
        self._gutter = Gutter(self)
        self.setFont(note_font())
        self.setUndoRedoEnabled(False)
        self.setAccessibleName(self.tr("The note's text"))
        self.setViewportMargins(time_width(), 16, 16, 0)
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

    def draw_arrivals(self, lines: Sequence[Line]) -> None:
        """Like `draw`, but the caret and the selection stay on their words, and the view stays still."""
        before, cursor, scroll = self.lines, self.textCursor(), self.verticalScrollBar().value()
        ends = self.locate(cursor.anchor()), self.locate(cursor.position())
        self.draw(lines)
        if len(lines) < len(before) or all(old is new for old, new in zip(before, lines, strict=False)):
            return
        for (number, offset), mode in zip(ends, QTextCursor.MoveMode, strict=True):
            at = carried(before[number], lines[number], offset)
            cursor.setPosition(self.cursor_over(number, Span(at, at)).position(), mode)
        self.setTextCursor(cursor)
        self.verticalScrollBar().setValue(scroll)

    def set_chips(self, chips: Mapping[str, Chip]) -> None:
        """By speaker. A dictation has none."""
        if chips != self._chips:
            self._chips = chips
            self._formatted.clear()
            widest = max((chip.width + _CHIP_MARGIN for chip in chips.values()), default=0)
            self.setViewportMargins(time_width() + widest, 16, 16, 0)
            self._follow_view()
            self.viewport().update()

    def openings(self, number: int) -> list[tuple[int, Chip]]:
        """Where in a line's block each speaker starts."""
        line = self.lines[number]
        parts = [part for part in line.parts if part.speaker in self._chips] if self._chips else []
        return [(to_units(line.shown, line.shown_span(p.heard).start), self._chips[p.speaker]) for p in parts]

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
        self._gutter.setGeometry(0, view.top(), self.viewportMargins().left(), view.height())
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
        for start, chip in self.openings(number):
            row = self._block(number).layout().lineForTextPosition(start)
            if row.isValid() and start > row.textStart():  # At a row's start, the chip is in the gutter.
                right = area.left() + row.cursorToX(start)[0] - _CHIP_MARGIN  # type: ignore[index]
                chip.paint(painter, right, area.top() + row.y() + row.height() / 2 + 1)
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
            self.cursor_over(number, Span(0, len(self.lines[number].shown))).setCharFormat(QTextCharFormat())
            for span, look in formats(self.lines[number]):
                self.cursor_over(number, span).mergeCharFormat(look)
            # A chip in mid-line stands in a gap between letters, so that it is no part of the text.
            for start, chip in self.openings(number):
                if at := to_offset(self.lines[number].shown, start):
                    self.cursor_over(number, Span(at - 1, at)).mergeCharFormat(
                        gap(chip.width + 2 * _CHIP_MARGIN)
                    )
        batch.endEditBlock()

    def _block(self, number: int) -> QTextBlock:
        return self.document().findBlockByNumber(number)

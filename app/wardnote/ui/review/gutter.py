"""The margin beside the text: each line's time, who is speaking, and a sign where something is doubtful."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from wardnote.ui.conversation.chips import colour_of
from wardnote.ui.theme import COLOURS, font, px
from wardnote.ui.wording import clock

if TYPE_CHECKING:
    from wardnote.ui.review.transcript import Transcript


def time_width() -> int:
    return 36 + px(36)


class Gutter(QWidget):
    def __init__(self, transcript: "Transcript") -> None:
        super().__init__(transcript)
        self._transcript = transcript

    def paintEvent(self, event: QPaintEvent) -> None:
        height = self._transcript.fontMetrics().lineSpacing()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            speaker = None
            for number, area in self._transcript.visible_lines():
                line = self._transcript.lines[number]
                start_s = line.utterance.start_s
                painter.setFont(font(12))
                painter.setPen(QColor(COLOURS.quiet))
                painter.drawText(
                    QRectF(0, area.top() + 2, time_width() - 10, height),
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
                speaker = self._paint_speakers(painter, number, area, speaker)

    def _paint_speakers(self, painter: QPainter, number: int, area: QRectF, last: str | None) -> str | None:
        """A stripe for whoever opens each row, and a chip where a turn starts. Returns the last speaker."""
        openings = self._transcript.openings(number)
        if not openings:
            return last
        layout = self._transcript.document().findBlockByNumber(number).layout()
        for row in map(layout.lineAt, range(layout.lineCount())):
            if not (begun := [each for each in openings if each[0] <= row.textStart()]):
                continue
            (start, chip), top = begun[-1], area.top() + row.y()
            if top + row.height() <= 0:
                last = None  # The first row in view always says who is speaking.
                continue
            painter.fillRect(QRectF(self.width() - 5, top, 3, row.height()), colour_of(chip.speaker))
            if last is None or (start == row.textStart() and (start or chip.speaker != last)):
                chip.paint(painter, self.width() - 12, top + row.height() / 2 + 1)
            last = chip.speaker
        return openings[-1][1].speaker

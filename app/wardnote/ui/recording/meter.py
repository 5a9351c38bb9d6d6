"""A microphone's level, and its troubles in words."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from wardnote.audio.level import Trouble
from wardnote.ui.theme import COLOURS

_SEGMENTS, _PITCH = 20, 8


class LevelMeter(QWidget):
    def __init__(self, colour: str = COLOURS.accent) -> None:
        super().__init__()
        self._colour = colour
        self.lit = 0
        self.setFixedSize(_SEGMENTS * _PITCH, 20)
        self.setAccessibleName(self.tr("Microphone level"))

    def set_level(self, level: float) -> None:
        if self.lit != (lit := round(level * _SEGMENTS)):
            self.lit = lit
            self.update()

    def advice(self, trouble: Trouble) -> str:
        return {
            "": "",
            "silent": self.tr("The microphone hears nothing. Check that it is not muted, and speak closer."),
            "clipping": self.tr("Too loud: the sound is distorted. Hold the microphone further away."),
        }[trouble]

    def paintEvent(self, event: QPaintEvent) -> None:
        lit, unlit = QColor(self._colour), QColor(self._colour)
        unlit.setAlpha(55)
        with QPainter(self) as painter:
            for number in range(_SEGMENTS):
                segment = QRectF(number * _PITCH, 0, _PITCH - 3, self.height())
                painter.fillRect(segment, lit if number < self.lit else unlit)

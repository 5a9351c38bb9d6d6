"""The recording's loudness over time. Pressing or dragging on it seeks."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from wardnote.ui.theme import COLOURS

_BAR_PITCH = 3


class Waveform(QWidget):
    # A fraction of the recording's length.
    sought = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self._peaks: NDArray[np.uint8] = np.zeros(0, np.uint8)
        self._played = 0.0
        self.setMinimumSize(80, 40)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(self.tr("Waveform"))

    def set_peaks(self, peaks: NDArray[np.uint8]) -> None:
        self._peaks = peaks
        self.update()

    def set_played(self, fraction: float) -> None:
        self._played = fraction
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.sought.emit(min(max(event.position().x() / self.width(), 0), 1))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not len(self._peaks):
            return
        starts = np.linspace(0, len(self._peaks), self.width() // _BAR_PITCH, endpoint=False).astype(int)
        bars = np.maximum.reduceat(self._peaks, starts) / max(1, self._peaks.max())
        head = self._played * (self.width() - 2)
        played, ahead = QColor(COLOURS.accent), QColor(COLOURS.edge)
        with QPainter(self) as painter:
            for number, loudness in enumerate(bars.tolist()):
                left, height = number * _BAR_PITCH, max(2, loudness * (self.height() - 6))
                bar = QRectF(left, (self.height() - height) / 2, _BAR_PITCH - 1, height)
                painter.fillRect(bar, played if left < head else ahead)
            painter.fillRect(QRectF(head, 0, 2, self.height()), played)

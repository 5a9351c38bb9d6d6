"""The recording's loudness over time. Pressing or dragging on it seeks."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from wardnote.ui.conversation.chips import colour_of
from wardnote.ui.theme import COLOURS, font

_BAR_PITCH = 3
_HEIGHT, _LANE_HEIGHT, _LETTER_WIDTH = 40, 11, 14


class Waveform(QWidget):
    # A fraction of the recording's length.
    sought = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self._peaks: NDArray[np.uint8] = np.zeros(0, np.uint8)
        self._played = 0.0
        self.duration_s = 0.0
        self.lanes: Mapping[str, Sequence[tuple[float, float]]] = {}
        self.setMinimumSize(32, _HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(self.tr("Waveform"))

    def set_peaks(self, peaks: NDArray[np.uint8]) -> None:
        self._peaks = peaks
        self.update()

    def set_lanes(self, lanes: Mapping[str, Sequence[tuple[float, float]]]) -> None:
        """When each speaker talks, in seconds."""
        self.lanes = lanes
        self.setMinimumHeight(max(_HEIGHT, 26 + _LANE_HEIGHT * len(lanes)))
        self.update()

    @property
    def _left(self) -> int:
        return _LETTER_WIDTH if self.lanes else 0

    def set_played(self, fraction: float) -> None:
        self._played = fraction
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.sought.emit(min(max((event.position().x() - self._left) / (self.width() - self._left), 0), 1))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not len(self._peaks):
            return
        width, tall = self.width() - self._left, self.height() - _LANE_HEIGHT * len(self.lanes)
        starts = np.linspace(0, len(self._peaks), width // _BAR_PITCH, endpoint=False).astype(int)
        # Means, since every bar of a long recording holds a loud moment and would be as tall as the rest.
        counts = np.maximum(1, np.diff(starts, append=len(self._peaks)))
        bars = np.add.reduceat(self._peaks, starts, dtype=float) / counts
        bars /= max(1, bars.max())
        head = self._played * (width - 2)
        played, ahead = QColor(COLOURS.accent), QColor(COLOURS.edge)
        with QPainter(self) as painter:
            painter.translate(self._left, 0)
            for number, loudness in enumerate(bars.tolist()):
                left, height = number * _BAR_PITCH, max(2, loudness * (tall - 6))
                bar = QRectF(left, (tall - height) / 2, _BAR_PITCH - 1, height)
                painter.fillRect(bar, played if left < head else ahead)
            self._paint_lanes(painter, width, tall)
            painter.fillRect(QRectF(head, 0, 2, self.height()), played)

    def _paint_lanes(self, painter: QPainter, width: int, top: int) -> None:
        scale = width / self.duration_s if self.duration_s > 0 else 0
        painter.setFont(font(10, bold=True))
        for speaker, spells in sorted(self.lanes.items()):
            colour = colour_of(speaker)
            painter.setPen(colour)
            painter.drawText(-_LETTER_WIDTH, top + _LANE_HEIGHT - 2, speaker)
            painter.fillRect(0, top + 2, width, _LANE_HEIGHT - 4, QColor(COLOURS.wash))
            for start_s, end_s in spells:
                length = max(1, (end_s - start_s) * scale)
                painter.fillRect(QRectF(start_s * scale, top + 2, length, _LANE_HEIGHT - 4), colour)
            top += _LANE_HEIGHT

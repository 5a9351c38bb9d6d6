"""Tells how long nobody has touched Wardnote, and whether the computer has slept."""

import time

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

_TICK_MS = 500
# No tick for this long means that the computer was asleep. Not every system's steady clock counts that.
_ASLEEP_S = 20
_TOUCHES = {
    QEvent.Type.KeyPress,
    QEvent.Type.ShortcutOverride,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseMove,
    QEvent.Type.Wheel,
    QEvent.Type.TouchBegin,
    QEvent.Type.InputMethod,
}


class Idle(QObject):
    # The seconds since the last touch: infinite after a sleep.
    ticked = Signal(float)

    def __init__(self, application: QGuiApplication) -> None:
        super().__init__()
        self._touched_at, self._ticked_at = time.monotonic(), time.time()
        # A filter on the whole application would send every paint and timer through Python.
        application.focusWindowChanged.connect(self._watch)
        application.focusObjectChanged.connect(self._watch)
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(self._tick)
        self._ticks.start()

    def touch(self) -> None:
        self._touched_at = time.monotonic()

    def close(self) -> None:
        self._ticks.stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _TOUCHES:
            self.touch()
        return False

    def _watch(self, focused: QObject | None) -> None:
        if focused is not None:
            focused.installEventFilter(self)

    def _tick(self) -> None:
        before, self._ticked_at = self._ticked_at, time.time()
        has_slept = self._ticked_at - before > _ASLEEP_S
        self.ticked.emit(float("inf") if has_slept else time.monotonic() - self._touched_at)

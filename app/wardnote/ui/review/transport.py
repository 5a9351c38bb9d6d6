"""Plays the open note, and shows where in the recording that is."""

import numpy as np
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from wardnote.audio import RATE
from wardnote.audio.play import SPEEDS, Player, Playing
from wardnote.ui.background import Background
from wardnote.ui.commands import Commands
from wardnote.ui.review.waveform import Waveform
from wardnote.ui.theme import px
from wardnote.ui.widgets import KeyButton, label, row
from wardnote.ui.wording import clock, when
from wardnote.workspace.notes.open_note import OpenNote

_TICK_MS = 40
# Word times are approximate, and a word cut at its very edges is hard to make out.
_MARGIN_S = 0.15


class Transport(QWidget):
    # The time being heard in seconds, or None once playback stops.
    reached = Signal(object)
    failed = Signal(str)

    def __init__(self, commands: Commands, background: Background) -> None:
        super().__init__()
        self._action, self._background = commands["play"], background
        self._player = Player()
        self._note: OpenNote | None = None
        self._playing: Playing | None = None
        self.position_s = self.duration_s = 0.0
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(self._tick)
        self._button, self.waveform, self._time = KeyButton(self._action), Waveform(), label(role="quiet")
        self._button.setMinimumWidth(96)
        self._silent = label(role="quiet", wrap=True)
        self.waveform.sought.connect(self._seek)
        # An hour's waveform takes 10 ms to read, so the text is painted first.
        self._drawing = QTimer(self, singleShot=True, interval=20)
        self._drawing.timeout.connect(lambda: self._note and self.waveform.set_peaks(self._note.peaks()))
        self._end_s, self._is_muted = 0.0, False
        self.speed = QComboBox()
        self.speed.addItems([f"{speed:g}×" for speed in SPEEDS])
        self.speed.setCurrentIndex(SPEEDS.index(1))
        self.speed.setFixedWidth(px(84))
        self.speed.setAccessibleName(self.tr("Playback speed"))
        self.speed.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.speed.currentIndexChanged.connect(self._play_on)
        layout = row(self._button, self.waveform, self._time, self.speed, self._silent, spacing=8)
        layout.setStretchFactor(self.waveform, 1)
        self.setLayout(layout)

    @property
    def is_playing(self) -> bool:
        return self._playing is not None

    def open(self, note: OpenNote | None) -> None:
        self.stop()
        self._note, self.position_s, self.duration_s = note, 0, -1
        self.waveform.set_peaks(np.zeros(0, np.uint8))
        self.catch_up()

    def catch_up(self) -> None:
        if self._note and self.duration_s != (duration_s := self._note.duration_s):
            self.duration_s = self.waveform.duration_s = duration_s
            if duration_s == 0:
                self.stop()
            self._drawing.start()
            for part in (self._button, self.waveform, self._time, self.speed):
                part.setVisible(duration_s > 0)
            self._silent.setVisible(not duration_s)
            if not duration_s:
                self._explain_silence(self._note)
            self._show_position()

    def _explain_silence(self, note: OpenNote) -> None:
        if erased_at := note.summary.audio_erased_at:
            self._silent.setText(self.tr("The audio was erased ({0}).").format(when(erased_at)))
        else:
            self._silent.setText(self.tr("This note has no recording."))

    @property
    def can_play(self) -> bool:
        return self.duration_s > 0 and not self._is_muted

    def set_muted(self, is_muted: bool) -> None:
        """An open microphone would take what is played into the note being dictated."""
        self._is_muted = is_muted
        if is_muted:
            self.stop()

    def change_speed(self, steps: int) -> None:
        self.speed.setCurrentIndex(min(max(self.speed.currentIndex() + steps, 0), len(SPEEDS) - 1))

    def toggle(self) -> None:
        if self._playing:
            self.stop()
        else:
            is_at_end = self.position_s >= self.duration_s - _MARGIN_S
            self._play(0 if is_at_end else self.position_s, self.duration_s)

    def hear(self, start_s: float, end_s: float) -> None:
        self._play(max(0, start_s - _MARGIN_S), end_s + _MARGIN_S)

    def stop(self) -> None:
        self._player.stop()
        self._playing = None
        self._ticks.stop()
        self._action.setText(self.tr("Play"))
        self.reached.emit(None)

    def finish(self) -> None:
        self.stop()
        self._drawing.stop()
        self._player.close()

    def _play(self, start_s: float, end_s: float) -> None:
        if self._note is None or not self.can_play:
            return
        self._end_s = end_s
        playing = self._playing = self._player.play(
            self._note.samples, round(start_s * RATE), round(end_s * RATE), SPEEDS[self.speed.currentIndex()]
        )
        self._background.watch(
            playing.finished, lambda _: self._ended(playing), lambda fault: self._ended(playing, fault)
        )
        self._action.setText(self.tr("Pause"))
        self._ticks.start()

    def _play_on(self) -> None:
        if self._playing:
            self._play(self._playing.position / RATE, self._end_s)

    def _ended(self, playing: Playing, fault: str = "") -> None:
        if playing is self._playing:
            self._tick()
            self.stop()
            if fault:
                self.failed.emit(fault)

    def _seek(self, fraction: float) -> None:
        self.position_s = fraction * self.duration_s
        if self._playing:
            self._play(self.position_s, self.duration_s)
        self._show_position()
        self.reached.emit(self.position_s)

    def _tick(self) -> None:
        if self._playing:
            self.position_s = self._playing.position / RATE
            self._show_position()
            self.reached.emit(self.position_s)

    def _show_position(self) -> None:
        self._time.setText(f"{clock(self.position_s)} / {clock(self.duration_s)}")
        self.waveform.set_played(self.position_s / self.duration_s if self.duration_s else 0)

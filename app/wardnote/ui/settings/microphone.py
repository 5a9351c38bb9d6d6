"""Chooses the microphone and the usual language, and tries the microphone out."""

import threading
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox

from wardnote.audio.devices import microphones
from wardnote.audio.record import Microphone
from wardnote.ui.background import Background
from wardnote.ui.recording.meter import LevelMeter
from wardnote.ui.settings.section import Section
from wardnote.ui.widgets import STRETCH, LanguageBox, button, captioned, label, row, show_text
from wardnote.workspace.workspace import Workspace

_TICK_MS = 50
# A forgotten test must not leave the microphone open.
_LONGEST_TEST_MS = 30_000


class MicrophoneSection(Section):
    def __init__(self, workspace: Workspace, background: Background) -> None:
        super().__init__(
            workspace,
            self.tr("Dictation"),
            self.tr("Changes are saved at once, and apply from the next recording."),
        )
        self._background = background
        self._stopping = threading.Event()
        self._microphone = Microphone()
        self.device, self.language = QComboBox(), LanguageBox(workspace.preferences.language)
        self.meter, self.verdict = LevelMeter(), label(wrap=True)
        self.test_button = button(self.tr("Test the microphone"), self._start_or_stop)
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(self._show_level)
        self._limit = QTimer(self, singleShot=True, interval=_LONGEST_TEST_MS)
        self._limit.timeout.connect(self.stop_test)
        for field in (self.device, self.language):
            field.setMaximumWidth(560)
        self.test_button.setMinimumWidth(222)
        self.device.activated.connect(self._choose)
        self.language.activated.connect(lambda: self.save(language=self.language.language()))
        self.fill(
            captioned(self.tr("The language that a new note starts in"), self.language),
            captioned(self.tr("Microphone"), self.device),
            row(self.test_button, self.meter, STRETCH, spacing=18),
            self.verdict,
        )

    def stop_test(self) -> None:
        self._stopping.set()
        self._ticks.stop()
        self._limit.stop()
        self.meter.set_level(0)
        self.verdict.clear()
        self.test_button.setText(self.tr("Test the microphone"))

    def showEvent(self, event: QShowEvent) -> None:
        self._background.run(microphones, self._list, partial(show_text, self.error))

    def hideEvent(self, event: QHideEvent) -> None:
        self.stop_test()

    def _list(self, names: list[str]) -> None:
        chosen = self.workspace.preferences.microphone
        self.device.clear()
        self.device.addItem(self.tr("The computer's default"), "")
        for name in names:
            self.device.addItem(name, name)
        if chosen and chosen not in names:
            self.device.addItem(self.tr("{0} (not connected)").format(chosen), chosen)
        self.device.setCurrentIndex(self.device.findData(chosen))

    def _choose(self) -> None:
        self.stop_test()
        self.save(microphone=self.device.currentData())

    def _start_or_stop(self) -> None:
        if self._ticks.isActive():
            self.stop_test()
            return
        self.error.hide()
        self._microphone, self._stopping = (
            Microphone(self.workspace.preferences.microphone),
            threading.Event(),
        )
        self._background.run(partial(self._microphone.try_out, self._stopping), lambda _: None, self._fail)
        self.test_button.setText(self.tr("Stop the test"))
        self._ticks.start()
        self._limit.start()

    def _fail(self, message: str) -> None:
        self.stop_test()
        show_text(self.error, message)

    def _show_level(self) -> None:
        meter = self._microphone.meter
        self.meter.set_level(meter.level)
        usual = self.tr("Speak as you would dictate. The bars should pass the middle. Nothing is kept.")
        self.verdict.setText(self.meter.advice(meter.trouble) or usual)

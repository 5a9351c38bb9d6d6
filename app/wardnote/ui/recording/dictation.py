"""Joins the recording keys to a recording, and the recording to its bar."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from wardnote.store.patients import Patient
from wardnote.ui import clipboard
from wardnote.ui.background import Background
from wardnote.ui.commands import Commands
from wardnote.ui.importing.patient_form import PatientForm
from wardnote.ui.recording.bar import RecordingBar
from wardnote.ui.translation import said
from wardnote.workspace.jobs.recording import Recording
from wardnote.workspace.workspace import Workspace

_TICK_MS = 50


class Dictation(QObject):
    # The id of the note that the first samples went to.
    started = Signal(int)
    # The recording has begun, paused, resumed or ended.
    listening = Signal()
    # The note that was cut short, or None if there is none, and what to tell the person.
    failed = Signal(object, str)

    def __init__(
        self, window: QWidget, workspace: Workspace, commands: Commands, background: Background
    ) -> None:
        super().__init__(window)
        self._window, self._workspace = window, workspace
        self._commands, self._background = commands, background
        self.bar = RecordingBar(commands)
        self.form: PatientForm | None = None
        self.recording: Recording | None = None
        self._is_announced = False
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(self._show)
        commands.bind(window, {"record": self._start_or_stop, "pause": self._pause_or_resume})
        self._show_keys()

    @property
    def is_listening(self) -> bool:
        """Whether the microphone is open, or about to be."""
        return self.recording is not None and self.recording.state != "paused"

    def carry_on(self) -> None:
        """Takes over a recording from a window that this one replaces."""
        if (recording := self._workspace.station.recording) and recording.state != "stopped":
            self._follow(recording)

    def finish(self) -> None:
        self._ticks.stop()

    def start(self, patient: Patient, language: str, is_conversation: bool = False) -> None:
        self._follow(self._workspace.record(patient, language, consented_conversation=is_conversation))

    def add_to(self, note_id: int) -> None:
        self._follow(self._workspace.record_more(note_id))

    def stop(self) -> None:
        if self.recording:
            self.recording.stop()
            self._show()

    def _start_or_stop(self) -> None:
        if self.recording:
            self.stop()
            return
        # The patient is asked for every time, so that no note goes under the previous one.
        key = self._commands["record"].shortcut()
        self.form = PatientForm(
            self._window,
            self._workspace,
            self.tr(
                "Choose the patient and press {0} or Enter. Speak once the bar at the top turns red."
            ).format(key.toString()),
            question=self.tr("Who is this note about?"),
            verb=self.tr("Record"),
        )
        again = QAction(self.form, autoRepeat=False)
        again.setShortcut(key)
        again.triggered.connect(self.form.confirm)
        self.form.addAction(again)
        self.form.chosen.connect(lambda *chosen: self._commands.run(partial(self.start, *chosen)))
        self.form.open()

    def _pause_or_resume(self) -> None:
        if recording := self.recording:
            (recording.resume if recording.state == "paused" else recording.pause)()
            self._show_keys()
            self._show()

    def _follow(self, recording: Recording) -> None:
        # Otherwise a paste after this recording could give the note before it.
        clipboard.forget()
        self.recording, self._is_announced = recording, False
        ended = partial(self._ended, recording)
        self._background.watch(recording.finished, ended, ended)
        self._ticks.start()
        self._show_keys()
        self._show()

    def _ended(self, recording: Recording, fault: str) -> None:
        self._show()
        if fault:
            # Whoever dictates is often looking at the patient.
            QApplication.beep()
            QApplication.alert(self._window)
            told = self.tr("Not recording.")
            if recording.note_id is not None:
                told = self.tr("The note of {0} was cut short.").format(recording.patient.name)
            self.failed.emit(recording.note_id, f"{told} {said(fault)}")

    def _show(self) -> None:
        if (recording := self.recording) is None:
            return
        if recording.note_id is not None and not self._is_announced:
            self._is_announced = True
            self.started.emit(recording.note_id)
        if recording.state == "stopped":
            self.recording = None
            self._ticks.stop()
            self.bar.hide()
            self._show_keys()
        else:
            self.bar.show_recording(recording)

    def _show_keys(self) -> None:
        is_paused = self.recording is not None and self.recording.state == "paused"
        self._commands["record"].setText(self.tr("Stop recording") if self.recording else self.tr("Record"))
        self._commands["pause"].setText(self.tr("Resume") if is_paused else self.tr("Pause"))
        self._commands.enable(pause=self.recording)
        self.listening.emit()

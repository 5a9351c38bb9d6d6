"""What the window shows while it is locked. It never names a patient."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from wardnote.ui.entrance.sign_in import SignIn
from wardnote.ui.widgets import STRETCH, Banner, button, column, frame, label, row, set_role
from wardnote.ui.wording import clock
from wardnote.workspace.workspace import Workspace

_TICK_MS = 250


class LockScreen(QWidget):
    def __init__(self, folder: Path, workspace: Workspace) -> None:
        super().__init__()
        self._station = workspace.station
        self._was_recording = False
        self.form = SignIn(folder, locked=workspace)
        self.form.setWindowFlags(Qt.WindowType.Widget)
        self.state, self.stopped = label(role="title"), Banner()
        self.stop_button = button(self.tr("Stop recording"), self._station.stop_recording)
        limit = self.tr("It stops after {0} minutes locked, or when someone else signs in.")
        about = label(limit.format(f"{workspace.preferences.policy.locked_recording_min:g}"), wrap=True)
        layout = row(self.state, about, self.stop_button, spacing=18, margins=(24, 9))
        layout.setStretchFactor(about, 1)
        self.strip = frame(layout, "on-air")
        page = QScrollArea(widgetResizable=True)
        page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        page.setWidget(frame(column(STRETCH, row(STRETCH, self.form, STRETCH), STRETCH)))
        whole = frame(column(self.strip, self.stopped, page, spacing=0), "lock")
        self.setLayout(column(whole))
        self.form.show()
        self.setFocusProxy(self.form.password)
        ticks = QTimer(self, interval=_TICK_MS)
        ticks.timeout.connect(self._show_recording)
        ticks.start()
        self._show_recording()

    def _show_recording(self) -> None:
        recording = self._station.recording
        if recording is None or recording.state == "stopped":
            self.strip.hide()
            if self._was_recording:
                self.stopped.say(self.tr("The recording has stopped. Sign in to check the note."), "warning")
            return
        self._was_recording, is_paused = True, recording.state == "paused"
        state = self.tr("Paused") if is_paused else self.tr("● Recording")
        self.state.setText(f"{state}  {clock(recording.seconds)}")
        set_role(self.strip, "on-hold" if is_paused else "on-air")

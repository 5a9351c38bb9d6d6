"""Says, above every screen, that the microphone is on and for whom. It is red only while sound arrives."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from wardnote.ui.commands import Commands
from wardnote.ui.recording.meter import LevelMeter
from wardnote.ui.theme import COLOURS, px
from wardnote.ui.widgets import STRETCH, Banner, KeyButton, column, frame, label, row, set_role
from wardnote.ui.wording import clock, identifiers
from wardnote.workspace.jobs.recording import Recording


class RecordingBar(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.state, self.time, self.patient = label(role="title"), label(role="title"), label(role="large")
        # A long name must never push Stop out of the window.
        self.patient.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.time.setMinimumWidth(64)
        self.meter, self.warning = LevelMeter(COLOURS.paper), Banner()
        buttons = row(KeyButton(commands["pause"]), KeyButton(commands["record"]))
        if px(100) == 100:
            layout = row(self.state, self.time, self.patient, self.meter, buttons, spacing=18)
            layout.setStretchFactor(self.patient, 1)
        else:  # Large text would leave the patient's name no room on the same line.
            under = row(self.patient, self.meter)
            layout = column(row(self.state, self.time, STRETCH, buttons, spacing=18), under, spacing=2)
        layout.setContentsMargins(24, 9, 24, 9)
        self._strip = frame(layout, "on-hold")
        self.setLayout(column(self._strip, self.warning, spacing=0))
        self.hide()

    def show_recording(self, recording: Recording) -> None:
        state = recording.state
        is_live = state == "recording"
        waiting = self.tr("Paused") if state == "paused" else self.tr("Wait for the microphone…")
        self.state.setText(self.tr("● Recording") if is_live else waiting)
        self.time.setText(clock(recording.seconds))
        self.patient.setText(f"{recording.patient.name} · {identifiers(recording.patient)}")
        self.meter.setVisible(is_live)
        self.meter.set_level(recording.meter.level)
        self.warning.say(self.meter.advice(recording.meter.trouble) if is_live else "", "warning")
        set_role(self._strip, "on-air" if is_live else "on-hold")
        self.show()

"""The speakers of a conversation, above its text, with what can be done to roles and turns."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QMenu, QProgressBar, QPushButton

from wardnote.ui.commands import Commands
from wardnote.ui.conversation.chips import Chip
from wardnote.ui.conversation.flow import Flow
from wardnote.ui.widgets import Banner, KeyButton, column, frame, label

TURN_COMMANDS = ("reassign", "split_turn", "merge_turn", "copy_turns")


class ChipButton(QAbstractButton):
    def __init__(self, chip: Chip) -> None:
        super().__init__()
        self.chip = chip
        self.setAccessibleName(chip.text)
        self.setFixedSize(chip.width + 2, chip.height + 2)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.chip.paint(painter, self.width() - 1, self.height() / 2)


class SpeakersStrip(QFrame):
    picked = Signal(str)

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.buttons: list[ChipButton] = []
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedWidth(200)
        # The screen places this, across its whole width.
        self.progress = Banner(self._bar, KeyButton(commands["skip_speakers"]))
        self._confirm = KeyButton(commands["confirm_roles"], "primary")
        self._confirmed = label(self.tr("Roles confirmed"), "sure")
        # It takes no focus, since each of its commands has a key, which the menu shows.
        self.turns, menu = QPushButton(self.tr("Turns")), QMenu(self)
        menu.addActions([commands[name] for name in TURN_COMMANDS])
        self.turns.setMenu(menu)
        self.turns.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._controls = self.turns, KeyButton(commands["roles"]), self._confirm, self._confirmed
        self._flow = Flow()
        self._tools = frame(column(frame(self._flow), margins=(20, 6)), "strip")
        for control in self._controls:
            self._flow.addWidget(control)
        self.setLayout(column(self._tools))
        self.hide()

    def show_speakers(self, chips: Mapping[str, Chip], progress: float | None) -> None:
        self._bar.setMaximum(100 if progress else 0)
        self._bar.setValue(round(100 * (progress or 0)))
        finding = self.tr("Telling the speakers apart…")
        self.progress.say("" if progress is None else finding, "working")
        self._tools.setVisible(bool(chips))
        is_confirmed = all(chip.part.confirmed for chip in chips.values())
        self._confirm.setVisible(not is_confirmed)
        self._confirmed.setVisible(is_confirmed)
        if [each.chip for each in self.buttons] == list(chips.values()):
            return
        for old in self.buttons:
            old.hide()
            old.deleteLater()
        self.buttons = [ChipButton(chip) for chip in chips.values()]
        for new in self.buttons:
            new.clicked.connect(partial(self._pick, new.chip.speaker))
        for part in (*self.buttons, *self._controls):
            self._flow.removeWidget(part)
            self._flow.addWidget(part)

    def _pick(self, speaker: str, _is_checked: bool = False) -> None:
        self.picked.emit(speaker)

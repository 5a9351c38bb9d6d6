"""The speakers of a conversation, above its text, with what can be done to roles and turns."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QGridLayout, QProgressBar

from wardnote.ui.commands import Commands
from wardnote.ui.conversation.chips import CHIP_HEIGHT, Chip
from wardnote.ui.widgets import STRETCH, Banner, KeyButton, column, frame, label, row

TURN_COMMANDS = ("reassign", "split_turn", "merge_turn", "copy_turns")
_CHIPS_IN_A_ROW = 3


class ChipButton(QAbstractButton):
    def __init__(self, chip: Chip) -> None:
        super().__init__()
        self.chip = chip
        self.setAccessibleName(chip.text)
        self.setFixedSize(chip.width + 2, CHIP_HEIGHT + 2)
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
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedWidth(160)
        self.progress = Banner(self._bar, KeyButton(commands["skip_speakers"]))
        self._confirm = KeyButton(commands["confirm_roles"], "primary")
        self._confirmed = label(self.tr("Roles confirmed"), "sure")
        roles = row(self._grid, STRETCH, KeyButton(commands["roles"]), self._confirm, self._confirmed)
        roles.setContentsMargins(11, 0, 0, 0)
        roles.setAlignment(self._confirmed, Qt.AlignmentFlag.AlignVCenter)
        turns = row(*(KeyButton(commands[name], "flat") for name in TURN_COMMANDS), STRETCH, spacing=0)
        self._tools = frame(column(roles, turns, spacing=2, margins=(13, 5)), "strip")
        self.setLayout(column(self.progress, self._tools, spacing=0))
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
        for number, new in enumerate(self.buttons):
            new.clicked.connect(partial(self._pick, new.chip.speaker))
            self._grid.addWidget(new, *divmod(number, _CHIPS_IN_A_ROW), Qt.AlignmentFlag.AlignLeft)

    def _pick(self, speaker: str, _is_checked: bool = False) -> None:
        self.picked.emit(speaker)

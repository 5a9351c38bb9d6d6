"""What is shown in place of the sign-in when the workspace cannot be used."""

from pathlib import Path

from PySide6.QtCore import Qt

from wardnote import folders
from wardnote.ui.entrance.card import Entrance
from wardnote.ui.translation import said
from wardnote.ui.widgets import Confirmation, button, column, label, show_text


class Refusal(Entrance):
    def __init__(self, reason: str) -> None:
        super().__init__()
        self.add_card(
            self.tr("Wardnote cannot open"), said(reason), button(self.tr("Close"), self.reject, primary=True)
        )


class Vanished(Entrance):
    """Accepted when the folder is worth another look."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        place = label(str(folder), "keycap", wrap=True)
        place.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        advice = self.tr(
            "Tell your administrator. If the folder was moved or its disk is unplugged, put it back."
            " Otherwise restore the latest backup with this command:"
        )
        self.fresh_button = button(self.tr("Start an empty workspace…"), self._ask)
        self.fresh_button.setProperty("role", "flat")
        self.add_card(
            self.tr("The notes are missing"),
            self.tr("This folder held Wardnote's notes and accounts, and they are no longer there."),
            place,
            label(advice, wrap=True),
            label("wardnote workspace restore", "keycap"),
            self.error,
            column(button(self.tr("Look again"), self.accept, primary=True), self.fresh_button, spacing=6),
        )

    def _ask(self) -> None:
        question = Confirmation(
            self,
            self.tr("Start again with no notes and no accounts?"),
            self.tr("The earlier notes will not be in it, and a backup cannot be merged with it later."),
            self.tr("Start empty"),
        )
        question.accepted.connect(self._start_afresh)
        question.open()

    def _start_afresh(self) -> None:
        try:
            folders.forget(self._folder)
        except OSError as error:
            show_text(self.error, self.tr("Not saved. {0}").format(error.strerror))
        else:
            self.accept()

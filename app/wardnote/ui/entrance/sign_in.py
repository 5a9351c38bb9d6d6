"""Opens the workspace with a name and a password."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox

from wardnote.errors import WardnoteError
from wardnote.ui.entrance.card import Entrance, password_field
from wardnote.ui.widgets import button, captioned, show_text
from wardnote.workspace.accounts import account_names, sign_in
from wardnote.workspace.workspace import Workspace


class SignIn(Entrance):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self.name, self.password = QComboBox(), password_field()
        self.add_card(
            self.tr("Sign in"),
            self.tr("What you decide and sign is recorded under your name."),
            captioned(self.tr("Name"), self.name),
            captioned(self.tr("Password"), self.password),
            self.error,
            button(self.tr("Sign in"), self._sign_in, primary=True),
        )
        try:
            self.name.addItems(account_names(folder))
        except WardnoteError as error:
            show_text(self.error, str(error))
        self.password.setFocus()

    def _sign_in(self) -> None:
        self.attempt(
            partial(sign_in, self._folder, self.name.currentText(), self.password.text()), self._enter
        )

    def _enter(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.password.clear()
        self.accept()

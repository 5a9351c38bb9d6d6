"""Opens the workspace with a password, or with the recovery code and a new password."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QLineEdit

from wardnote.errors import WardnoteError
from wardnote.ui.entrance.card import Entrance, password_field
from wardnote.ui.widgets import button, captioned, column, frame, label, show_text
from wardnote.workspace.people.accounts import account_names, reset_password, sign_in, unlock
from wardnote.workspace.people.credentials import SHORTEST_PASSWORD
from wardnote.workspace.workspace import Workspace


class SignIn(Entrance):
    def __init__(self, folder: Path, locked: Workspace | None = None) -> None:
        super().__init__()
        self._folder, self._locked = folder, locked
        self.name, self.password = QComboBox(), password_field()
        self.code, self.new_password, self.new_password_again = (
            QLineEdit(),
            password_field(),
            password_field(),
        )
        self.code.setPlaceholderText("XXXX-XXXX-XXXX-XXXX-XXXX-XXXX")
        self.new_password.setPlaceholderText(self.tr("At least {0} characters").format(SHORTEST_PASSWORD))
        self._usual = frame(captioned(self.tr("Password"), self.password))
        self._recovery = frame(
            column(
                label(
                    self.tr("An administrator can give you a new password. Or use the ward's recovery code."),
                    "quiet",
                    wrap=True,
                ),
                captioned(self.tr("Recovery code"), self.code),
                captioned(self.tr("New password"), self.new_password),
                captioned(self.tr("New password again"), self.new_password_again),
                spacing=14,
            )
        )
        self._submit = button("", self._sign_in, primary=True)
        self.forgot_button = button("", lambda: self._set_recovering(self._recovery.isHidden()))
        self.forgot_button.setProperty("role", "flat")
        self.add_card(
            self.tr("Locked") if locked else self.tr("Sign in"),
            self.tr("Enter your password to carry on, or choose another name to switch user.")
            if locked
            else self.tr("What you decide and sign is recorded under your name."),
            captioned(self.tr("Name"), self.name),
            self._usual,
            self._recovery,
            self.error,
            column(self._submit, self.forgot_button, spacing=6),
        )
        self._set_recovering(False)
        try:
            self.name.addItems(account_names(folder))
        except WardnoteError as error:
            show_text(self.error, str(error))
        if locked:
            self.name.setCurrentText(locked.account.name)
        self.name.activated.connect(self.password.clear)

    def reject(self) -> None:
        if not self._locked:
            super().reject()

    def _set_recovering(self, is_recovering: bool) -> None:
        self.error.hide()
        self._usual.setVisible(not is_recovering)
        self._recovery.setVisible(is_recovering)
        self._submit.setText(self.tr("Set the password and sign in") if is_recovering else self.tr("Sign in"))
        self.forgot_button.setText(self.tr("Back") if is_recovering else self.tr("I forgot my password"))
        (self.code if is_recovering else self.password).setFocus()

    def _sign_in(self) -> None:
        name, new_password = self.name.currentText(), self.new_password.text()
        if self._recovery.isHidden():
            way_in = partial(unlock, self._locked) if self._locked else partial(sign_in, self._folder)
            self.attempt(partial(way_in, name, self.password.text()), self._enter)
        elif new_password != self.new_password_again.text():
            show_text(self.error, self.tr("The two passwords are not the same."))
        else:
            self.attempt(
                partial(reset_password, self._folder, name, self.code.text(), new_password, self._locked),
                self._enter,
            )

    def _enter(self, workspace: Workspace) -> None:
        self.workspace = workspace
        for field in (self.password, self.code, self.new_password, self.new_password_again):
            field.clear()
        self.accept()

"""Creates the first account, and shows the recovery code."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit

from wardnote.ui.entrance.card import Entrance, password_field
from wardnote.ui.widgets import LanguageBox, button, captioned, label, show_text
from wardnote.ui.wording import LANGUAGE_NAMES
from wardnote.workspace.people.accounts import create_workspace
from wardnote.workspace.people.credentials import SHORTEST_PASSWORD
from wardnote.workspace.workspace import Workspace


class FirstRun(Entrance):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self.name, self.password, self.password_again = QLineEdit(), password_field(), password_field()
        self.password.setPlaceholderText(self.tr("At least {0} characters").format(SHORTEST_PASSWORD))
        desktop_language = QLocale.system().name().partition("_")[0]
        self.language = LanguageBox(desktop_language if desktop_language in LANGUAGE_NAMES else "en")
        self.create_button = button(self.tr("Create account"), self._create, primary=True)
        self._account_card = self.add_card(
            self.tr("Welcome"),
            self.tr("Create the first account. Notes and recordings stay on this computer, encrypted."),
            captioned(self.tr("Your name, as it should appear on notes"), self.name),
            captioned(self.tr("Password"), self.password),
            captioned(self.tr("Password again"), self.password_again),
            captioned(self.tr("The language you usually dictate in"), self.language),
            self.error,
            self.create_button,
        )

        self.code = label(role="code")
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.written_down = QCheckBox(self.tr("I have written this code down"))
        self._reminder = label(self.tr("Write the code down and tick the box first."), "error", wrap=True)
        self._reminder.hide()
        self.start_button = button(self.tr("Start using Wardnote"), self.accept)
        self.start_button.setProperty("role", "primary")
        self.start_button.setEnabled(False)
        self.written_down.toggled.connect(self.start_button.setEnabled)
        self._code_card = self.add_card(
            self.tr("Your recovery code"),
            self.tr(
                "If the password is forgotten, only this code can unlock the notes. "
                "It is shown only now. Write it down and keep it away from this computer."
            ),
            self.code,
            self.written_down,
            self._reminder,
            self.start_button,
        )
        self._code_card.hide()
        self.name.setFocus()

    def reject(self) -> None:
        """Once the workspace exists, closing this screen would lose the only copy of the code."""
        if self.workspace is None:
            super().reject()
        elif self.written_down.isChecked():
            self.accept()
        else:
            self._reminder.show()

    def _create(self) -> None:
        if self.password.text() != self.password_again.text():
            show_text(self.error, self.tr("The two passwords are not the same."))
            self.password_again.setFocus()
            self.password_again.selectAll()
            return
        answers = self.name.text(), self.password.text(), self.language.language()
        self.attempt(partial(create_workspace, self._folder, *answers), self._show_code)

    def _show_code(self, created: tuple[Workspace, str]) -> None:
        self.workspace, code = created
        self.code.setText(code)
        self._account_card.hide()
        self._code_card.show()
        self.start_button.setDefault(True)
        self.written_down.setFocus()

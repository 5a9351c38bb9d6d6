"""Changes one's own password."""

from functools import partial

from PySide6.QtGui import QHideEvent

from wardnote.ui.background import Background
from wardnote.ui.entrance.card import password_field
from wardnote.ui.settings.section import Section
from wardnote.ui.widgets import STRETCH, Banner, button, captioned, row
from wardnote.workspace.people.credentials import SHORTEST_PASSWORD
from wardnote.workspace.workspace import Workspace


class PasswordSection(Section):
    def __init__(self, workspace: Workspace, background: Background) -> None:
        super().__init__(
            workspace,
            self.tr("Password"),
            self.tr("What is done with your password is recorded under your name, so keep it to yourself."),
        )
        self._background = background
        self.old, self.new, self.again = self._fields = password_field(), password_field(), password_field()
        self.new.setPlaceholderText(self.tr("At least {0} characters").format(SHORTEST_PASSWORD))
        self.change_button, self.outcome = button(self.tr("Change my password"), self._change), Banner()
        for field in self._fields:
            field.setMaximumWidth(400)
            field.returnPressed.connect(self.change_button.click)
        self.fill(
            captioned(self.tr("Current password"), self.old),
            captioned(self.tr("New password"), self.new),
            captioned(self.tr("New password again"), self.again),
            row(self.change_button, STRETCH),
            self.outcome,
        )

    def hideEvent(self, event: QHideEvent) -> None:
        self._clear()

    def _change(self) -> None:
        if self.new.text() != self.again.text():
            self.outcome.say(self.tr("The two passwords are not the same."))
            return
        self.change_button.setEnabled(False)
        work = partial(self.workspace.staff.change_own_password, self.old.text(), self.new.text())
        self._background.run(work, self._succeed, self._fail)

    def _succeed(self, _: None) -> None:
        self._clear()
        self.change_button.setEnabled(True)
        self.outcome.say(self.tr("Your password has been changed."), "good")

    def _fail(self, cause: str) -> None:
        self.change_button.setEnabled(True)
        self.outcome.say(cause)

    def _clear(self) -> None:
        self.outcome.clear()
        for field in self._fields:
            field.clear()

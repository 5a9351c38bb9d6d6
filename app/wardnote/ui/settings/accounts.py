"""The ward's accounts, for an administrator."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent

from wardnote.store.people import RIGHTS, Account
from wardnote.ui.background import Background
from wardnote.ui.dictionary.table import Table
from wardnote.ui.settings.account_forms import AccountForm, RecoveryCode
from wardnote.ui.settings.audit_words import AuditWords
from wardnote.ui.settings.section import Section
from wardnote.ui.widgets import STRETCH, Banner, Confirmation, button, row
from wardnote.workspace.workspace import Workspace


class AccountsSection(Section):
    own_rights_changed = Signal()

    def __init__(self, workspace: Workspace, background: Background) -> None:
        super().__init__(
            workspace,
            self.tr("Accounts"),
            self.tr(
                "One for each person. An account is disabled and never deleted, so notes keep their author."
            ),
        )
        self._background, self._staff, self._rights = background, workspace.staff, AuditWords(self).rights
        self._me = workspace.account
        self.table: Table[Account] = Table(
            self.title,
            {self.tr("Name"): 35, self.tr("Rights"): 47, self.tr("State"): 18},
            self._cells,
            key=lambda account: account.id,
        )
        self.table.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.add_button = button(self.tr("Add…"), self._add)
        self.rights_button = button(self.tr("Rights…"), self._set_rights)
        self.password_button = button(self.tr("Reset password…"), self._reset_password)
        self.disable_button = button(self.tr("Disable…"), self._disable)
        self.code_button = button(self.tr("New recovery code…"), self._renew_code)
        self.outcome = Banner()
        self.table.moved.connect(self._enable)
        self.table.activated.connect(self.rights_button.click)
        buttons = row(self.add_button, self.rights_button, self.password_button, self.disable_button, STRETCH)
        self.fill(buttons, self.table, self.outcome, row(self.code_button, STRETCH), grows=self.table)
        self._enable()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _cells(self, account: Account) -> tuple[str, str, str]:
        rights = ", ".join(self._rights[right] for right in RIGHTS if right in account.rights)
        state = self.tr("Disabled") if account.is_disabled else self.tr("Active")
        return account.name, rights or self.tr("None"), state

    def _refresh(self) -> None:
        self._background.run(self._staff.accounts, self.table.fill, self.outcome.say)

    def _enable(self) -> None:
        account = self.table.current()
        is_disabled = bool(account and account.is_disabled)
        self.rights_button.setEnabled(account is not None)
        self.password_button.setEnabled(account is not None)
        self.password_button.setText(self.tr("Enable…") if is_disabled else self.tr("Reset password…"))
        self.disable_button.setEnabled(bool(account and not is_disabled and account.id != self._me.id))

    def _form(self, title: str, done: str) -> AccountForm:
        self.outcome.clear()
        form = AccountForm(self, self._background, title)
        form.accepted.connect(partial(self._succeed, done))
        return form

    def _succeed(self, done: str, _: object = None) -> None:
        self.outcome.say(done, "good")
        self._refresh()
        if self.workspace.account.rights != self._me.rights:
            self.own_rights_changed.emit()

    def _add(self) -> None:
        form = self._form(self.tr("Add an account"), self.tr("The account has been added."))
        form.ask_name()
        form.ask_password()
        form.ask_rights(["nurse"])
        form.offer(self.tr("Add"), self._staff.add)

    def _set_rights(self) -> None:
        if account := self.table.current():
            form = self._form(self.tr("Rights of {0}").format(account.name), self.tr("The rights are saved."))
            form.ask_rights(account.rights)
            form.offer(self.tr("Save"), lambda _, __, rights: self._staff.set_rights(account, rights))

    def _reset_password(self) -> None:
        if account := self.table.current():
            title = (
                self.tr("Enable {0}, with a new password")
                if account.is_disabled
                else self.tr("A new password for {0}")
            )
            done = self.tr("{0} can sign in with the new password.")
            form = self._form(title.format(account.name), done.format(account.name))
            form.ask_password()
            form.offer(self.tr("Save"), lambda _, password, __: self._staff.reset_password(account, password))

    def _disable(self) -> None:
        if account := self.table.current():
            question = Confirmation(
                self,
                self.tr("Disable the account of {0}?").format(account.name),
                self.tr("Its password stops working. Its notes stay, and it can be enabled again."),
                self.tr("Disable"),
            )
            work = partial(self._staff.disable, account)
            done = partial(self._succeed, self.tr("{0} can no longer sign in.").format(account.name))
            question.accepted.connect(lambda: self._background.run(work, done, self.outcome.say))
            question.open()

    def _renew_code(self) -> None:
        question = Confirmation(
            self,
            self.tr("Make a new recovery code?"),
            self.tr("The old code stops working here. Earlier backups still need it. Have a pen ready."),
            self.tr("Make a new code"),
        )
        question.accepted.connect(
            lambda: self._background.run(
                self._staff.renew_recovery_code,
                lambda code: RecoveryCode(self, code).open(),
                self.outcome.say,
            )
        )
        question.open()

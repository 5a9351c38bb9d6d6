"""Managing accounts. Whatever sets a password takes a few tenths of a second on purpose."""

from collections.abc import Iterable
from dataclasses import replace

from wardnote.errors import WardnoteError
from wardnote.note.transcript import tidy
from wardnote.store.keys import new_recovery_code
from wardnote.store.people import Account, Right
from wardnote.store.store import Store
from wardnote.workspace.access import Access
from wardnote.workspace.people.credentials import Credentials, audit_failures, check_password


class Staff:
    def __init__(self, store: Store, access: Access) -> None:
        self._store, self._access = store, access

    def accounts(self) -> list[Account]:
        self._access.require("administrator")
        return self._store.people.accounts()

    def add(self, name: str, password: str, rights: Iterable[Right]) -> Account:
        self._access.require("administrator")
        name, credentials = tidy(name), self._credentials()
        if not name:
            raise WardnoteError("Enter a name.")
        if any(each.name.casefold() == name.casefold() for each in self.accounts()):
            raise WardnoteError(f"There is an account named {name} already.")
        check_password(password)
        with self._store.transaction():
            account = self._store.people.add(name, rights)
            self._access.log("added account", detail=_described(account))
        credentials.set_password(name, self._store.key, password)
        return account

    def set_rights(self, account: Account, rights: Iterable[Right]) -> None:
        self._change(replace(self._store.people.with_id(account.id), rights=frozenset(rights)))

    def disable(self, account: Account) -> None:
        """Their password no longer unwraps the key. What they wrote stays under their name."""
        credentials = self._credentials()
        self._change(replace(self._store.people.with_id(account.id), is_disabled=True))
        credentials.remove(account.name)

    def reset_password(self, account: Account, password: str) -> None:
        """That also enables a disabled account."""
        self._access.require("administrator")
        credentials = self._credentials()
        check_password(password)
        self._access.log("changed password", detail=f"account {account.id}")
        credentials.set_password(account.name, self._store.key, password)
        audit_failures(self._store, credentials.take_failures(forgiven=account.name))
        if (stored := self._store.people.with_id(account.id)).is_disabled:
            self._change(replace(stored, is_disabled=False))

    def change_own_password(self, old: str, new: str) -> None:
        account, credentials = self._access.require(), self._credentials()
        credentials.set_password(account.name, credentials.key_for(account.name, old), new)
        audit_failures(self._store, credentials.take_failures(forgiven=account.name))
        self._access.log("changed password", detail=f"account {account.id}")

    def renew_recovery_code(self) -> str:
        self._access.require("administrator")
        code, credentials = new_recovery_code(), self._credentials()
        self._access.log("changed password", detail="recovery code")
        credentials.set_recovery_code(self._store.key, code)
        return code

    def _change(self, account: Account) -> None:
        me = self._access.require("administrator")
        if account.id == me.id and (account.is_disabled or "administrator" not in account.rights):
            raise WardnoteError("Ask another administrator to do this, so that the ward always has one.")
        with self._store.transaction():
            self._store.people.change(account)
            self._access.log("changed account", detail=_described(account))

    def _credentials(self) -> Credentials:
        if self._store.folder is None:
            raise WardnoteError("The demo has no accounts.")
        return Credentials(self._store.folder)


def _described(account: Account) -> str:
    return f"account {account.id}: {'disabled' if account.is_disabled else ' '.join(sorted(account.rights))}"

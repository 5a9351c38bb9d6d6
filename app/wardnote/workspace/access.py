"""Who is at the keyboard, and what they may do. Every action in the core asks here first."""

from typing import Literal

from wardnote.errors import WardnoteError
from wardnote.store.audit import Deed
from wardnote.store.people import Account, Right
from wardnote.store.store import Store


class Access:
    def __init__(self, store: Store, account: Account) -> None:
        self._store, self._id = store, account.id
        self.state: Literal["open", "locked", "over"] = "open"

    @property
    def account(self) -> Account:
        """Read afresh, so that a right that is taken away is gone at once."""
        return self._store.people.with_id(self._id)

    def require(self, *any_of: Right, even_locked: bool = False) -> Account:
        """`even_locked` is for lists that a hidden screen keeps up to date."""
        account = self.account
        if self.state == "over" or account.is_disabled:
            raise WardnoteError("You are signed out.")
        if self.state == "locked" and not even_locked:
            raise WardnoteError("Wardnote is locked.")
        if any_of and account.rights.isdisjoint(any_of):
            raise WardnoteError(_LACKING[any_of[0]])
        return account

    def log(self, deed: Deed, note_id: int | None = None, detail: str = "") -> None:
        """For a change, in the same transaction, or for data that leaves: no row, no deed."""
        self._store.audit.add(deed, self._id, note_id, detail)

    def log_reading(self, deed: Deed, note_id: int | None = None, detail: str = "") -> None:
        self._store.audit.add_when_possible(deed, self._id, note_id, detail)


_LACKING: dict[Right, str] = {
    "nurse": "Only a nurse's account can work with notes.",
    "annotator": "Only an annotator can work on the dictionary.",
    "administrator": "Only an administrator can do that.",
}

"""The ward's own terms: what reviewers taught, and what an annotator approved."""

from collections.abc import Callable

from msgspec.structs import replace

from wardnote.lexicon.entry import Entry
from wardnote.store.lessons import WaitingEntry
from wardnote.store.people import Account
from wardnote.store.store import Store


class WardDictionary:
    def __init__(self, store: Store, account: Account, changed: Callable[[], None]) -> None:
        self._store, self._account, self._changed = store, account, changed

    def waiting(self) -> list[WaitingEntry]:
        return self._store.lessons.waiting()

    def entries(self) -> list[Entry]:
        """Anyone can edit terms.db, so an entry counts as approved only if notes.db says so."""
        approved = self._store.lessons.approved()
        return [
            entry if entry in approved else replace(entry, trust="unapproved")
            for entry in self._store.terms.entries()
        ]

    def vocabulary(self) -> list[Entry]:
        return self.entries() + [waiting.entry for waiting in self.waiting()]

    def approve(self, entry: Entry) -> None:
        # In this order, a crash in between leaves the entry waiting, and not trusted.
        self._store.terms.add(entry, self._account.name)
        self._store.lessons.add_verdict(entry, True, self._account)
        self._changed()

    def dismiss(self, entry: Entry) -> None:
        self._store.lessons.add_verdict(entry, False, self._account)
        self._changed()

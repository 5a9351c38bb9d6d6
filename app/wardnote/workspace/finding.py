"""Listing and searching notes."""

from wardnote.store.notes import NoteSummary
from wardnote.store.store import Store
from wardnote.workspace.access import Access


class Finding:
    def __init__(self, store: Store, access: Access) -> None:
        self._store, self._access = store, access

    def exists(self, note_id: int) -> bool:
        return self._store.notes.exists(note_id)

    def drafts(self) -> list[NoteSummary]:
        self._access.require("nurse", even_locked=True)
        return self._store.notes.drafts()

    def signed(self, most: int = 500) -> list[NoteSummary]:
        self._access.require("nurse", even_locked=True)
        return self._store.notes.signed(most)

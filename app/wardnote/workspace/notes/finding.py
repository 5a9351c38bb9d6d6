"""Listing and searching notes."""

from contextlib import suppress

from wardnote.errors import WardnoteError
from wardnote.store.notes import NoteSummary, Sieve
from wardnote.store.store import Store
from wardnote.workspace.access import Access


class Finding:
    def __init__(self, store: Store, access: Access) -> None:
        self._store, self._access = store, access
        self._audited_words = ""

    def exists(self, note_id: int) -> bool:
        return self._store.notes.exists(note_id)

    def drafts(self) -> list[NoteSummary]:
        self._access.require("nurse", even_locked=True)
        return self._store.notes.drafts()

    def list_version(self) -> int:
        """While this stays the same, so does every list, except for words that a draft gains or loses."""
        return self._store.notes.list_version()

    def find(self, sieve: Sieve, most: int = 200) -> tuple[list[NoteSummary], list[NoteSummary]]:
        """The drafts and the signed notes that pass. Keeping a search up to date is not a new search."""
        is_new_search = bool(sieve.words) and sieve.words != self._audited_words
        self._access.require("nurse", even_locked=not is_new_search)
        self._audited_words = sieve.words
        if is_new_search:
            self._access.log_reading("searched")
        if sieve.words:
            with suppress(WardnoteError):  # On a full disk, what is indexed already can still be found.
                self._store.notes.index_changed()
        return self._store.notes.sift(sieve, most)

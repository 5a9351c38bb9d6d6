"""Choosing the patient."""

from wardnote.errors import WardnoteError
from wardnote.note.transcript import tidy
from wardnote.store.patients import Patient
from wardnote.store.store import Store
from wardnote.workspace.access import Access


class Roster:
    def __init__(self, store: Store, access: Access) -> None:
        self._store, self._access = store, access

    def ensure(self, name: str, identifier: str, bed: str = "") -> Patient:
        """The patient with these two identifiers, added if the ID is new."""
        self._access.require("nurse")
        name, identifier = tidy(name), tidy(identifier)
        if not name or not identifier:
            raise WardnoteError("A note needs both the patient's name and ID.")
        return self._store.patients.ensure(name, identifier, tidy(bed))

    def recent(self) -> list[Patient]:
        self._access.require("nurse")
        return self._store.patients.recent()

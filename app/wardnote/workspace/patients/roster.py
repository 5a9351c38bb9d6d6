"""Choosing the patient, and keeping the ward's list of them."""

from collections.abc import Callable
from pathlib import Path

from wardnote.errors import WardnoteError
from wardnote.note.transcript import tidy
from wardnote.store.patients import Patient
from wardnote.store.store import Store
from wardnote.workspace.access import Access
from wardnote.workspace.patients.identifiers import is_garbled, plain_id, readings
from wardnote.workspace.patients.ward_list import WardList, read_ward_list


class Roster:
    def __init__(self, store: Store, access: Access, changed: Callable[[int], None]) -> None:
        self._store, self._access, self._changed = store, access, changed

    def ensure(self, name: str, identifier: str, bed: str = "") -> Patient:
        """The patient with these two identifiers, added if the ID is new."""
        self._access.require("nurse")
        name, identifier = tidy(name), plain_id(identifier)
        if not name or not identifier:
            raise WardnoteError("A note needs both the patient's name and ID.")
        if is_garbled(identifier):
            raise WardnoteError(
                "The keyboard's language has garbled this ID. Switch it, and enter the ID again."
            )
        return self._store.patients.ensure(name, identifier, tidy(bed))

    def with_id(self, typed: str) -> Patient | None:
        """An ID that is known only with other leading zeros is an error: it may be someone else's."""
        self._access.require("nurse")
        for identifier in filter(None, readings(typed)):
            if known := self._store.patients.resembling(identifier):
                if conflict := known.conflict(known.name, identifier):
                    raise WardnoteError(conflict)
                return known
        return None

    def recent(self) -> list[Patient]:
        self._access.require("nurse")
        return self._store.patients.recent()

    def correct_name(self, patient: Patient, name: str) -> Patient:
        """For a misspelling. Each of the patient's notes shows the new name, so each gets an audit row."""
        self._access.require("nurse", "administrator")
        if not (name := tidy(name)):
            raise WardnoteError("Enter the patient's name.")
        with self._store.transaction():
            corrected = self._store.patients.rename(patient.id, name)
            for note_id in self._store.patients.note_ids(patient.id) or (None,):
                self._access.log("edited", note_id, f"name of patient {patient.id}")
        self._announce(patient.id)
        return corrected

    def listed(self) -> list[Patient]:
        self._access.require("nurse", "administrator", even_locked=True)
        return self._store.patients.listed()

    def preview_list(self, path: Path) -> WardList:
        self._access.require("nurse", "administrator")
        return read_ward_list(path, self._store.patients)

    def import_list(self, ward_list: WardList) -> None:
        """Takes the place of the last list, whole or not at all."""
        self._access.require("nurse", "administrator")
        if ward_list.problems:
            raise WardnoteError(ward_list.problems[0])
        with self._store.transaction():
            self._store.patients.replace_list((p.name, p.identifier, p.bed) for p in ward_list.patients)
            self._access.log("imported ward list", detail=f"{len(ward_list.patients)} patients")
        for moved in (each for each in ward_list.patients if each.change == "moved"):
            if patient := self._store.patients.resembling(moved.identifier):
                self._announce(patient.id)

    def _announce(self, patient_id: int) -> None:
        for note_id in self._store.patients.note_ids(patient_id):
            self._changed(note_id)

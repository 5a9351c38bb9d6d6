"""Patients."""

from collections.abc import Iterable
from dataclasses import dataclass

from wardnote.errors import WardnoteError
from wardnote.store.database import Database

_LAST_NOTE = "(SELECT max(id) FROM notes WHERE patient_id = patients.id)"


@dataclass(frozen=True)
class Patient:
    id: int
    name: str
    identifier: str
    bed: str

    def has_id(self, identifier: str) -> bool:
        return self.identifier.lower() == identifier.lower()

    def conflict(self, name: str, identifier: str) -> str:
        """Why a name and an ID that resembles this patient's cannot be taken, or "" if they are theirs."""
        if not self.has_id(identifier):
            return (
                f"The ID {identifier} differs from {self.identifier}, which belongs to {self.name},"
                " only by leading zeros. Check the ID."
            )
        if _spelling(self.name) != _spelling(name):
            return f"The ID {identifier} belongs to {self.name}. Check the name and the ID."
        return ""


def _spelling(name: str) -> str:
    return name.casefold().replace("’", "'")


class Patients:
    def __init__(self, db: Database) -> None:
        self._db = db

    def ensure(self, name: str, identifier: str, bed: str) -> Patient:
        with self._db.transaction():
            if (known := self.resembling(identifier)) and (conflict := known.conflict(name, identifier)):
                raise WardnoteError(conflict)
            [row] = self._db.run(
                "INSERT INTO patients (name, identifier, bed) VALUES (?, ?, ?) ON CONFLICT (identifier)"
                " DO UPDATE SET bed = iif(excluded.bed = '', bed, excluded.bed)"
                " RETURNING id, name, identifier, bed",
                *(name, identifier, bed),
            )
        return Patient(*row)

    def resembling(self, identifier: str) -> Patient | None:
        """The patient with this ID, leading zeros and case aside."""
        found = self._patients("WHERE ltrim(identifier, '0') = ltrim(?, '0') COLLATE NOCASE", identifier)
        return found[0] if found else None

    def recent(self, most: int = 300) -> list[Patient]:
        """Those with the latest notes first. The ward list's patients are the last to be left out."""
        return self._patients(
            "WHERE id IN (SELECT id FROM patients ORDER BY is_listed DESC,"
            f" {_LAST_NOTE} DESC LIMIT ?) ORDER BY {_LAST_NOTE} DESC, bed, name",
            most,
        )

    def listed(self) -> list[Patient]:
        return self._patients("WHERE is_listed ORDER BY length(bed), bed, name")

    def replace_list(self, entries: Iterable[tuple[str, str, str]]) -> None:
        """Each is a name, an ID and a bed. Whoever leaves the list without a note is forgotten."""
        with self._db.transaction():
            leaving = self._db.run("UPDATE patients SET is_listed = 0 WHERE is_listed RETURNING id")
            for entry in entries:
                self._db.run("UPDATE patients SET is_listed = 1 WHERE id = ?", self.ensure(*entry).id)
            for [patient_id] in leaving:
                self.forget_unused(patient_id)

    def rename(self, patient_id: int, name: str) -> Patient:
        self._db.run("UPDATE patients SET name = ? WHERE id = ?", name, patient_id)
        if found := self._patients("WHERE id = ?", patient_id):
            return found[0]
        raise WardnoteError("This patient is no longer in Wardnote.")

    def note_ids(self, patient_id: int) -> list[int]:
        rows = self._db.run("SELECT id FROM notes WHERE patient_id = ? ORDER BY id", patient_id)
        return [note_id for [note_id] in rows]

    def forget_unused(self, patient_id: int) -> None:
        self._db.run(
            "DELETE FROM patients WHERE id = ?1 AND NOT is_listed"
            " AND NOT EXISTS (SELECT 1 FROM notes WHERE patient_id = ?1)",
            patient_id,
        )

    def _patients(self, condition: str, *values: object) -> list[Patient]:
        rows = self._db.run(f"SELECT id, name, identifier, bed FROM patients {condition}", *values)
        return [Patient(*row) for row in rows]

"""Patients."""

from dataclasses import dataclass

from wardnote.errors import WardnoteError
from wardnote.store.database import Database


@dataclass(frozen=True)
class Patient:
    id: int
    name: str
    identifier: str
    bed: str


class Patients:
    def __init__(self, db: Database) -> None:
        self._db = db

    def ensure(self, name: str, identifier: str, bed: str) -> Patient:
        with self._db.transaction():
            known = self._db.value("SELECT name FROM patients WHERE identifier = ?", identifier)
            if known is not None and known.casefold() != name.casefold():
                raise WardnoteError(f"The ID {identifier} belongs to {known}. Check the name and the ID.")
            [row] = self._db.run(
                "INSERT INTO patients (name, identifier, bed) VALUES (?, ?, ?) ON CONFLICT (identifier)"
                " DO UPDATE SET bed = iif(excluded.bed = '', bed, excluded.bed)"
                " RETURNING id, name, identifier, bed",
                *(name, identifier, bed),
            )
        return Patient(*row)

    def recent(self, most: int = 200) -> list[Patient]:
        rows = self._db.run(
            "SELECT id, name, identifier, bed FROM patients"
            " ORDER BY (SELECT max(id) FROM notes WHERE patient_id = patients.id) DESC LIMIT ?",
            most,
        )
        return [Patient(*row) for row in rows]

    def forget_unused(self, patient_id: int) -> None:
        self._db.run(
            "DELETE FROM patients WHERE id = ?1 AND NOT is_listed"
            " AND NOT EXISTS (SELECT 1 FROM notes WHERE patient_id = ?1)",
            patient_id,
        )

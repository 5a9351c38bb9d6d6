"""Accounts and patients."""

from dataclasses import dataclass

from wardnote.errors import WardnoteError
from wardnote.store.database import Database, now


@dataclass(frozen=True)
class Account:
    id: int
    name: str


@dataclass(frozen=True)
class Patient:
    id: int
    name: str
    identifier: str
    bed: str


class People:
    def __init__(self, db: Database) -> None:
        self._db = db

    def account(self, name: str) -> Account:
        """The account of that name, made on first use: the key file says who may sign in."""
        self._db.run("INSERT OR IGNORE INTO accounts (name, created_at) VALUES (?, ?)", name, now())
        return Account(self._db.value("SELECT id FROM accounts WHERE name = ?", name), name)

    def accounts(self) -> list[Account]:
        return [Account(*row) for row in self._db.run("SELECT id, name FROM accounts ORDER BY name")]

    def names(self) -> list[str]:
        """Of every patient and account."""
        return [name for [name] in self._db.run("SELECT name FROM patients UNION SELECT name FROM accounts")]

    def patient(self, name: str, identifier: str, bed: str) -> Patient:
        with self._db.transaction():
            known = self._db.value("SELECT name FROM patients WHERE identifier = ?", identifier)
            if known is not None and known.casefold() != name.casefold():
                raise WardnoteError(f"The ID {identifier} belongs to {known}. Check the name and the ID.")
            [row] = self._db.run(
                "INSERT INTO patients (name, identifier, bed) VALUES (?, ?, ?) ON CONFLICT (identifier)"
                " DO UPDATE SET bed = iif(excluded.bed = '', bed, excluded.bed) RETURNING *",
                name,
                identifier,
                bed,
            )
        return Patient(*row)

    def recent_patients(self, most: int = 200) -> list[Patient]:
        rows = self._db.run(
            "SELECT * FROM patients"
            " ORDER BY (SELECT max(id) FROM notes WHERE patient_id = patients.id) DESC LIMIT ?",
            most,
        )
        return [Patient(*row) for row in rows]

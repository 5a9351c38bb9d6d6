"""What is added to a note after it was signed."""

from dataclasses import dataclass
from datetime import datetime

from wardnote.store.database import Database, now
from wardnote.store.people import Account


@dataclass(frozen=True)
class Addendum:
    author: str
    at: datetime
    reason: str
    text: str


class Addenda:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, note_id: int, author: Account, reason: str, text: str) -> None:
        self._db.run(
            "INSERT INTO addenda VALUES (NULL, ?, ?, ?, ?, ?)", note_id, author.id, now(), reason, text
        )

    def of(self, note_id: int) -> list[Addendum]:
        rows = self._db.run(
            "SELECT name, at, reason, text FROM addenda JOIN accounts ON accounts.id = author_id"
            " WHERE note_id = ? ORDER BY addenda.id",
            note_id,
        )
        return [Addendum(name, datetime.fromisoformat(at), reason, text) for name, at, reason, text in rows]

"""terms.db: the ward's entries and their history. Plain SQLite, shareable, and never any patient text."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from wardnote.errors import WardnoteError
from wardnote.lexicon.entry import Entry
from wardnote.store.connections import applied_migrations
from wardnote.store.database import Database, now
from wardnote.store.migrations import TERMS

TERMS_FILE = "terms.db"
Action = Literal["approved", "added", "edited", "retired", "imported", "rolled back"]

_COLUMNS = "term, heard, language, category, ambiguous, trust"
_ENTRY: msgspec.json.Decoder[Entry | None] = msgspec.json.Decoder(Entry | None)


class Revision(NamedTuple):
    """None where the ward has no such entry."""

    before: Entry | None
    after: Entry | None

    @property
    def entry(self) -> Entry:
        entry = self.after or self.before
        assert entry
        return entry


@dataclass(frozen=True)
class Change:
    id: int
    action: Action
    author: str
    at: datetime
    # How many entries it changed, and the first of them.
    size: int
    first: Entry
    is_undone: bool


def entry_of(row: Sequence[Any]) -> Entry:
    term, heard, language, category, ambiguous, trust = row
    return Entry(term, heard, language, category, bool(ambiguous), trust)


class Terms:
    def __init__(self, folder: Path | None) -> None:
        self._db = Database(folder and folder / TERMS_FILE, TERMS)
        self.transaction = self._db.transaction

    def entries(self) -> list[Entry]:
        return [entry_of(row) for row in self._db.run(f"SELECT {_COLUMNS} FROM entries ORDER BY rowid")]

    def change(
        self, revisions: Sequence[Revision], action: Action, author: str, undoes: int | None = None
    ) -> int:
        with self._db.transaction():
            change_id: int = self._db.value(
                "INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id",
                *(action, author, now(), len(revisions), undoes),
            )
            self._db.run_many(
                "DELETE FROM entries WHERE (language, heard, term) = (?, ?, ?)",
                ((old.language, old.heard, old.term) for old, _ in revisions if old),
            )
            self._db.run_many(
                "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?)",
                (msgspec.structs.astuple(new) for _, new in revisions if new),
            )
            self._db.run_many(
                "INSERT INTO history VALUES (?, ?, ?, ?)",
                (
                    (change_id, each.entry.term, *(msgspec.json.encode(entry).decode() for entry in each))
                    for each in revisions
                ),
            )
        return change_id

    def changes(self, term: str | None = None, most: int = 1000) -> list[Change]:
        """The latest first: all, or those of one term."""
        rows = self._db.run(
            "SELECT id, action, author, at, size,"
            " id IN (SELECT undoes FROM changes WHERE undoes IS NOT NULL) FROM changes"
            " WHERE ?1 IS NULL OR id IN (SELECT change_id FROM history WHERE term = ?1)"
            " ORDER BY id DESC LIMIT ?2",
            *(term, most),
        )
        return [
            Change(
                n,
                action,
                author,
                datetime.fromisoformat(at),
                size,
                self.revisions(n, 1)[0].entry,
                bool(undone),
            )
            for n, action, author, at, size, undone in rows
        ]

    def last_change(self) -> int:
        return self._db.value("SELECT max(id) FROM changes") or 0

    def revisions(self, change_id: int, most: int = -1) -> list[Revision]:
        rows = self._db.run("SELECT before, after FROM history WHERE change_id = ? LIMIT ?", change_id, most)
        return [Revision(*map(_ENTRY.decode, row)) for row in rows]

    def close(self) -> None:
        self._db.close()


def entries_in(path: Path) -> list[Entry]:
    """Those of any terms.db, which is only read."""
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as db:
            applied_migrations(db, TERMS, path.name)
            rows = db.execute(f"SELECT {_COLUMNS} FROM entries ORDER BY rowid")
            return [msgspec.convert(msgspec.structs.asdict(entry_of(row)), Entry) for row in rows]
    except (sqlite3.Error, msgspec.ValidationError) as error:
        raise WardnoteError(f"{path.name} cannot be read as a Wardnote dictionary: {error}.") from error


def entries_at_face_value(folder: Path) -> list[Entry]:
    """For commands that have no account, and so cannot see which approvals are recorded."""
    return entries_in(folder / TERMS_FILE) if (folder / TERMS_FILE).exists() else []

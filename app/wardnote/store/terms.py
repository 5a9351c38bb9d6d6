"""terms.db: the ward's approved entries. Plain SQLite, shareable, and never any patient text."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wardnote.lexicon.entry import Entry, Trust
from wardnote.store.database import Database, now
from wardnote.store.migrations import TERMS

TERMS_FILE = "terms.db"


def entry_of(row: Sequence[Any], trust: Trust = "approved") -> Entry:
    term, heard, language, category, ambiguous = row
    return Entry(term, heard, language, category, bool(ambiguous), trust)


class Terms:
    def __init__(self, folder: Path | None) -> None:
        self._db = Database(folder and folder / TERMS_FILE, TERMS)

    def add(self, entry: Entry, author: str) -> None:
        with self._db.transaction():
            entry_id = self._db.value(
                "INSERT INTO entries (term, heard, language, category, ambiguous) VALUES (?, ?, ?, ?, ?)"
                " ON CONFLICT DO UPDATE SET category = excluded.category, ambiguous = excluded.ambiguous"
                " RETURNING id",
                entry.term,
                entry.heard,
                entry.language,
                entry.category,
                entry.ambiguous,
            )
            self._db.run(
                "INSERT INTO history (entry_id, action, author, at) VALUES (?, 'approved', ?, ?)",
                entry_id,
                author,
                now(),
            )

    def entries(self) -> list[Entry]:
        rows = self._db.run("SELECT term, heard, language, category, ambiguous FROM entries ORDER BY id")
        return [entry_of(row) for row in rows]

    def close(self) -> None:
        self._db.close()


def entries_at_face_value(folder: Path) -> list[Entry]:
    """For commands that have no account, and so cannot see which approvals are recorded."""
    if not (folder / TERMS_FILE).exists():
        return []
    terms = Terms(folder)
    try:
        return terms.entries()
    finally:
        terms.close()

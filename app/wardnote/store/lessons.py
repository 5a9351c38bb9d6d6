"""Corrections learned from signed notes, and annotators' verdicts on them."""

from dataclasses import dataclass

from wardnote.lexicon.entry import Entry
from wardnote.store.database import Database, now
from wardnote.store.people import Account
from wardnote.store.terms import entry_of


@dataclass(frozen=True)
class WaitingEntry:
    entry: Entry
    times: int


class Lessons:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, note_id: int, line: int, entry: Entry, typed: bool) -> None:
        self._db.run(
            "INSERT OR IGNORE INTO lessons (note_id, line, language, heard, term, category, ambiguous, typed)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            note_id,
            line,
            *_columns(entry),
            typed,
        )

    def waiting(self) -> list[WaitingEntry]:
        """The pairs that have no verdict yet, most often made first."""
        rows = self._db.run(
            "SELECT term, heard, language, max(category), max(ambiguous), count(*) AS times FROM lessons"
            " WHERE NOT EXISTS (SELECT 1 FROM verdicts WHERE (language, heard, term)"
            "   = (lessons.language, lessons.heard, lessons.term))"
            " GROUP BY language, heard, term ORDER BY times DESC, max(id) DESC"
        )
        return [WaitingEntry(entry_of(row, "learned"), times) for *row, times in rows]

    def add_verdict(self, entry: Entry, approved: bool, author: Account) -> None:
        self._db.run(
            "INSERT INTO verdicts VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *_columns(entry),
            approved,
            author.id,
            now(),
        )

    def approved(self) -> set[Entry]:
        rows = self._db.run("SELECT term, heard, language, category, ambiguous FROM verdicts WHERE approved")
        return {entry_of(row) for row in rows}


def _columns(entry: Entry) -> tuple[object, ...]:
    return entry.language, entry.heard, entry.term, entry.category, entry.ambiguous

"""Corrections learned from signed notes."""

from dataclasses import dataclass

from wardnote.lexicon.entry import Entry, form_key
from wardnote.store.database import Database
from wardnote.store.terms import entry_of


@dataclass(frozen=True)
class Tally:
    entry: Entry
    typed: int = 0
    accepted: int = 0
    people: int = 0


class Lessons:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, note_id: int, line: int, entry: Entry, typed: bool) -> None:
        self._db.run(
            "INSERT OR IGNORE INTO lessons SELECT NULL, id, ?, ?, ?, ?, ?, ?, ?, ?, signer_id FROM notes"
            " WHERE id = ?",
            *(line, entry.language, form_key(entry.heard), entry.heard, entry.term),
            *(entry.category, entry.ambiguous, typed, note_id),
        )

    def tallies(self) -> list[Tally]:
        """One for each heard form and term, however the form was spaced. The latest come first."""
        rows = self._db.run(
            "SELECT term, max(heard), language, max(category), max(ambiguous), 'learned',"
            " sum(typed), sum(NOT typed), count(DISTINCT author_id)"
            " FROM lessons GROUP BY form, term, language ORDER BY max(id) DESC"
        )
        return [Tally(entry_of(row[:6]), *row[6:]) for row in rows]

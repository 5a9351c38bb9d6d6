"""What reviewers made of each proposal in the notes that they signed."""

from collections.abc import Iterable
from dataclasses import dataclass

from wardnote.lexicon.entry import Entry, form_key
from wardnote.store.database import Database, now
from wardnote.terms.uses import Use

# An entry with no heard form answers for its term in any form, and one with no language for all languages.
OF_ENTRY = "uses.term = ?1 AND ?2 IN ('', uses.form) AND ?3 IN ('', uses.language)"


@dataclass(frozen=True)
class Record:
    accepted: int
    rejected: int

    @property
    def accept_rate(self) -> float | None:
        total = self.accepted + self.rejected
        return self.accepted / total if total else None


def keys_of(entry: Entry) -> tuple[str, str, str]:
    return entry.term.lower(), form_key(entry.heard), entry.language


class Uses:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, note_id: int, language: str, uses: Iterable[Use]) -> None:
        self._db.run_many(
            "INSERT OR IGNORE INTO uses VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            (
                (note_id, use.line, language, form_key(use.heard), use.term.lower(), use.accepted, now())
                for use in uses
            ),
        )

    def record(self, entry: Entry) -> Record:
        [row] = self._db.run(
            f"SELECT total(accepted), total(NOT accepted) FROM uses WHERE {OF_ENTRY}", *keys_of(entry)
        )
        return Record(*map(int, row))

    def recent_record(self, entry: Entry, since: str, notes: int) -> Record:
        """Counted in notes, so that one long note cannot outvote the rest."""
        rows = self._db.run(
            f"SELECT max(accepted) FROM uses WHERE {OF_ENTRY} AND at > ?4"
            " GROUP BY note_id ORDER BY max(id) DESC LIMIT ?5",
            *(*keys_of(entry), since, notes),
        )
        return Record(rows.count((1,)), rows.count((0,)))

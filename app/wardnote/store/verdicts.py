"""Who approved, dismissed or retired which entry. Kept here, so that editing terms.db forges nothing."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from wardnote.lexicon.entry import Entry, Pair
from wardnote.store.database import Database, now
from wardnote.store.people import Account
from wardnote.store.terms import entry_of

# "proposed" is the first of the two approvals that a drug needs.
Kind = Literal["proposed", "approved", "dismissed", "retired", "demoted"]


@dataclass(frozen=True)
class Verdict:
    entry: Entry
    kind: Kind
    author_id: int | None
    at: str

    def is_about(self, entry: Entry) -> bool:
        return (self.entry.category, self.entry.ambiguous) == (entry.category, entry.ambiguous)


class Verdicts:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(
        self, verdicts: Iterable[tuple[Entry, Kind]], author: Account | None, change_id: int | None = None
    ) -> list[Verdict]:
        """Gives them as `latest` would."""
        author_id, at, verdicts = author.id if author else None, now(), list(verdicts)
        shared = author_id, at, change_id
        self._db.run_many(
            "INSERT INTO verdicts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            ((e.term, e.heard, e.language, e.category, e.ambiguous, kind, *shared) for e, kind in verdicts),
        )
        return [Verdict(replace(entry, trust="approved"), kind, author_id, at) for entry, kind in verdicts]

    def latest(self) -> dict[Pair, Verdict]:
        rows = self._db.pages(
            "SELECT id, term, heard, language, category, ambiguous, 'approved', kind, author_id, at"
            " FROM verdicts WHERE id > ? ORDER BY id"
        )
        verdicts = (Verdict(entry_of(row[:6]), *row[6:]) for row in rows)
        return {verdict.entry.pair: verdict for verdict in verdicts}

    def take_back(self, change_id: int) -> None:
        self._db.run("DELETE FROM verdicts WHERE change_id = ?", change_id)

    def take_back_dismissal(self, entry: Entry) -> None:
        self._db.run(
            "DELETE FROM verdicts WHERE kind = 'dismissed' AND (language, heard, term) = (?, ?, ?)",
            *(entry.language, entry.heard, entry.term),
        )

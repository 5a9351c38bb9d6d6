"""Sentences of stored notes, as they were heard, for judging an entry."""

from collections.abc import Iterator
from dataclasses import dataclass

from wardnote.lexicon.entry import Entry, form_key
from wardnote.store.database import Database
from wardnote.store.uses import OF_ENTRY, keys_of

_COLUMNS = "lines.note_id, lines.line, lines.language, text, start_s, end_s"
_AT_A_TIME = 4000


@dataclass(frozen=True)
class Example:
    note_id: int
    line: int
    language: str
    text: str
    start_s: float | None
    end_s: float | None
    # Whether the signed note has the entry's term here. None in a draft.
    has_term: bool | None


class Examples:
    def __init__(self, db: Database) -> None:
        self._db = db

    def taught(self, entry: Entry, most: int) -> list[Example]:
        rows = self._db.run(
            f"SELECT {_COLUMNS} FROM lessons JOIN lines USING (note_id, line)"
            " WHERE (lessons.language, lessons.form, term) = (?, ?, ?) ORDER BY lessons.id DESC LIMIT ?",
            *(*entry.pair, most),
        )
        return [Example(*row, has_term=True) for row in rows]  # type: ignore[misc]

    def proposed(self, entry: Entry) -> list[Example]:
        rows = self._db.run(
            f"SELECT {_COLUMNS}, accepted FROM uses JOIN lines USING (note_id, line) WHERE {OF_ENTRY}"
            " ORDER BY uses.id DESC",
            *keys_of(entry),
        )
        return [Example(*row[:-1], has_term=bool(row[-1])) for row in rows]  # type: ignore[misc]

    def holding(self, entry: Entry) -> Iterator[Example]:
        """Those with the letters of the heard form, latest first, read so that others get the lock."""
        agreeing = {(e.note_id, e.line) for e in self.taught(entry, -1) + self.proposed(entry) if e.has_term}
        for top in range(self._db.value("SELECT max(id) FROM lines") or 0, 0, -_AT_A_TIME):
            for *row, is_signed in self._db.run(
                f"SELECT {_COLUMNS}, (SELECT signed_at FROM notes WHERE id = note_id) FROM lines"
                " WHERE id <= ? AND id > ? AND instr(form, ?) AND ? IN ('', language) ORDER BY id DESC",
                *(top, top - _AT_A_TIME, form_key(entry.heard), entry.language),
            ):
                yield Example(*row, has_term=(row[0], row[1]) in agreeing if is_signed else None)  # type: ignore[misc]

"""The full-text index. Triggers in the schema mark what has changed, and take out what is erased."""

from wardnote.language.folding import phrases, tokens
from wardnote.store.database import Database

# More would only slow the search: a pasted paragraph is told apart by its beginning.
_MOST_WORDS, _MOST_TOKENS = 20, 40


def expression(query: str) -> str:
    """For MATCH. A token holds only letters or digits and is quoted, so no query is read as syntax."""
    words = (
        " OR ".join(f'"{" ".join(row[:_MOST_TOKENS])}"{"*" * is_open}' for row, is_open in ways)
        for ways in phrases(query)[:_MOST_WORDS]
    )
    return " AND ".join(f"({word})" for word in words) or '""'


class Search:
    def __init__(self, db: Database) -> None:
        self._db = db

    def changed(self) -> list[int]:
        return [note_id for [note_id] in self._db.run("SELECT note_id FROM unindexed")]

    def put(self, note_id: int, text: str) -> None:
        """Indexes the note's text together with its addenda and its patient."""
        with self._db.transaction():
            others = self._db.run(
                "SELECT name || ' ' || identifier || ' ' || ltrim(identifier, '0')"
                " FROM notes JOIN patients ON patients.id = patient_id WHERE notes.id = ?1"
                " UNION ALL SELECT reason || ' ' || text FROM addenda WHERE note_id = ?1",
                note_id,
            )
            words = " ".join(tokens(" ".join([text, *(other for [other] in others)])))
            self._db.run("DELETE FROM note_words WHERE rowid = ?", note_id)
            if others:  # Otherwise it has just been erased.
                self._db.run("INSERT INTO note_words (rowid, words) VALUES (?, ?)", note_id, words)
            self._db.run("DELETE FROM unindexed WHERE note_id = ?", note_id)

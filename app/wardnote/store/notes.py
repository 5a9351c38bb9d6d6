"""Notes and their rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import uuid4

import msgspec

from wardnote.errors import WardnoteError
from wardnote.lexicon.entry import form_key
from wardnote.note.review import Review
from wardnote.note.rows import Consented, Heard, Row, Signed, Started
from wardnote.store.database import Database, now, stored_time
from wardnote.store.patients import Patient
from wardnote.store.people import Account
from wardnote.store.search import Search, expression

NOTES_FILE = "notes.db"
_ROWS: msgspec.json.Decoder[Row] = msgspec.json.Decoder(Row)
_SUMMARIES = """
    SELECT notes.id, author.name, notes.created_at, language, notice, signer.name, signed_at,
        is_conversation, uid, event_at, copied_at, is_held, audio_erased_at,
        patients.id, patients.name, identifier, bed
    FROM notes
    JOIN patients ON patients.id = patient_id
    JOIN accounts author ON author.id = author_id
    LEFT JOIN accounts signer ON signer.id = signer_id
"""


@dataclass(frozen=True)
class NoteSummary:
    id: int
    patient: Patient
    author: str
    created_at: datetime
    language: str
    # What the reviewer must know about the audio, such as that it ends early.
    notice: str
    signer: str | None
    signed_at: datetime | None
    is_conversation: bool
    # Random, and the same in every backup and export.
    uid: str
    # When what it describes happened. At first, the time of dictation.
    event_at: datetime
    copied_at: datetime | None
    is_held: bool
    audio_erased_at: datetime | None


@dataclass(frozen=True)
class Sieve:
    """Which notes to list. A note must pass all that is given."""

    words: str = ""
    # Who dictated or signed it.
    account_id: int | None = None
    unsigned: bool = False
    not_copied: bool = False
    patient_id: int | None = None
    # By the time of the event.
    since: datetime | None = None
    until: datetime | None = None


class Notes:
    def __init__(self, db: Database) -> None:
        self._db, self._search = db, Search(db)

    def create(self, patient: Patient, author: Account, started: Started) -> int:
        with self._db.transaction():
            note_id: int = self._db.value(
                "INSERT INTO notes (patient_id, author_id, created_at, language, event_at, uid)"
                " VALUES (?1, ?2, ?3, ?4, ?3, ?5) RETURNING id",
                patient.id,
                author.id,
                now(),
                started.language,
                str(uuid4()),
            )
            self.append(note_id, started, author)
        return note_id

    def append(self, note_id: int, row: Row, author: Account | None = None) -> None:
        """A row without an author is a machine's. The note's own columns mirror its rows, for listing."""
        at, author_id = now(), author and author.id
        with self._db.transaction():
            self._db.run(
                "INSERT INTO note_rows (note_id, author_id, at, body) VALUES (?, ?, ?, ?)",
                note_id,
                author_id,
                at,
                msgspec.json.encode(row),
            )
            if isinstance(row, Started):
                self._db.run("UPDATE notes SET language = ? WHERE id = ?", row.language, note_id)
                self._db.run("DELETE FROM lines WHERE note_id = ?", note_id)
            elif isinstance(row, Heard):
                said = row.passage.utterance
                self._db.run(
                    "INSERT OR IGNORE INTO lines SELECT NULL, id, ?, language, ?, ?, ?, ?"
                    " FROM notes WHERE id = ?",
                    *(row.line, said.text, form_key(said.text), said.start_s, said.end_s, note_id),
                )
            elif isinstance(row, Consented):
                self._db.run("UPDATE notes SET is_conversation = 1 WHERE id = ?", note_id)
            elif isinstance(row, Signed):
                self._db.run(
                    "UPDATE notes SET signed_at = ?, signer_id = ? WHERE id = ?", at, author_id, note_id
                )
                self._search.put(note_id, row.text)

    def rows(self, note_id: int, after: int = 0) -> dict[int, Row]:
        """The rows later than `after`, in order, by their ids."""
        found = self._db.run(
            "SELECT id, body FROM note_rows WHERE note_id = ? AND id > ? ORDER BY id", note_id, after
        )
        return {row_id: _ROWS.decode(body) for row_id, body in found}

    def add_notice(self, note_id: int, notice: str) -> None:
        self._db.run("UPDATE notes SET notice = trim(notice || ' ' || ?) WHERE id = ?", notice, note_id)

    def summary(self, note_id: int) -> NoteSummary:
        if found := self._summaries("WHERE notes.id = ?", note_id):
            return found[0]
        raise WardnoteError("This note has been erased.")

    def exists(self, note_id: int) -> bool:
        return self._db.value("SELECT 1 FROM notes WHERE id = ?", note_id) is not None

    def set(self, note_id: int, **columns: object) -> None:
        assignments = ", ".join(f"{column} = ?" for column in columns)
        self._db.run(f"UPDATE notes SET {assignments} WHERE id = ?", *columns.values(), note_id)

    def record(self, note_id: int) -> list[tuple[datetime, str | None, Row]]:
        """Every row with its time and author. A machine's has none."""
        found = self._db.run(
            "SELECT at, name, body FROM note_rows LEFT JOIN accounts ON accounts.id = author_id"
            " WHERE note_id = ? ORDER BY note_rows.id",
            note_id,
        )
        return [(datetime.fromisoformat(at), name, _ROWS.decode(body)) for at, name, body in found]

    def drafts(self) -> list[NoteSummary]:
        return self._summaries("WHERE signed_at IS NULL ORDER BY notes.id DESC")

    def signed_ids(self, language: str | None = None) -> list[int]:
        signed = "SELECT id, id, language FROM notes WHERE id > ? AND signed_at IS NOT NULL ORDER BY 1"
        return [note_id for note_id, spoken in self._db.pages(signed) if language in (None, spoken)]

    def list_version(self) -> int:
        return int(self._db.value("SELECT number FROM list_version"))

    def sift(self, sieve: Sieve, most: int) -> tuple[list[NoteSummary], list[NoteSummary]]:
        """The latest drafts and the latest signed notes that pass, at most `most` of each."""
        since, until = (at and stored_time(at) for at in (sieve.since, sieve.until))
        conditions = {
            "? IN (author_id, signer_id)": sieve.account_id,
            "? AND copied_at IS NULL": sieve.not_copied,
            "patient_id = ?": sieve.patient_id,
            "event_at >= ?": since,
            "event_at < ?": until,
            "+id IN (SELECT rowid FROM note_words(?))": sieve.words and expression(sieve.words),
        }
        given = {condition: value for condition, value in conditions.items() if value}

        def latest(state: str, order: str) -> list[NoteSummary]:
            return self._summaries(
                "WHERE notes.id IN (SELECT id FROM notes INDEXED BY notes_by_signing"
                f" WHERE {' AND '.join([state, *given])} ORDER BY {order} DESC LIMIT ?)"
                f" ORDER BY notes.{order} DESC, notes.id DESC",
                *(*given.values(), most),
            )

        with self._db.lock:  # A note that is signed meanwhile must not be in both.
            drafts = latest("signed_at IS NULL", "id")
            return drafts, [] if sieve.unsigned else latest("signed_at IS NOT NULL", "signed_at")

    def index_changed(self) -> None:
        """A draft changes with every key, so it is indexed only when someone searches."""
        changed = self._search.changed()
        for start in range(0, len(changed), 20):
            with self._db.transaction():
                for note_id in changed[start : start + 20]:
                    review = Review(self.rows(note_id).values())
                    proposed = (edit.after for _, edit in review.pending())
                    self._search.put(note_id, " ".join([review.text, *proposed]))

    def _summaries(self, condition: str, *values: object) -> list[NoteSummary]:
        return [_summary_of(row) for row in self._db.run(_SUMMARIES + condition, *values)]


def _summary_of(row: Sequence[Any]) -> NoteSummary:
    note_id, author, created_at, language, notice, signer, signed_at, is_conversation = row[:8]
    uid, event_at, copied_at, is_held, audio_erased_at, *patient = row[8:]
    return NoteSummary(
        note_id,
        Patient(*patient),
        author,
        datetime.fromisoformat(created_at),
        language,
        notice,
        signer,
        signed_at and datetime.fromisoformat(signed_at),
        bool(is_conversation),
        uid,
        datetime.fromisoformat(event_at),
        copied_at and datetime.fromisoformat(copied_at),
        bool(is_held),
        audio_erased_at and datetime.fromisoformat(audio_erased_at),
    )

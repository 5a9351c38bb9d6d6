"""Who did what and when. It holds ids only, and each row's hash covers the row before it."""

import hashlib
import json
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from wardnote.errors import WardnoteError
from wardnote.store.database import Database, now, stored_time

Deed = Literal[
    "signed in", "failed sign-in", "locked", "unlocked", "signed out", "recovered",
    "created", "viewed", "played", "decided", "edited", "signed", "added addendum",
    "copied", "exported", "moved", "changed event time", "held", "released", "searched",
    "erased audio", "erased note",
    "added account", "changed account", "changed password", "changed settings", "changed dictionary",
    "imported ward list", "exported audit", "backed up", "restored",
]  # fmt: skip
_STRETCH = 4000
_CHAINED = "id, at, account_id, deed, note_id, patient_id, detail"


@dataclass(frozen=True)
class Event:
    id: int
    at: datetime
    # None for what the program did by itself.
    account: str | None
    deed: Deed
    note_id: int | None
    patient_id: int | None
    # The patient's ID in the hospital, unless the patient has been erased.
    patient_identifier: str | None
    detail: str
    hash: str


@dataclass(frozen=True)
class Wanted:
    account_id: int | None = None
    note_id: int | None = None
    patient_identifier: str | None = None
    deeds: Sequence[Deed] = ()
    since: datetime | None = None
    until: datetime | None = None
    # For the next page.
    before_id: int | None = None


def chained_hash(previous: str, row: Sequence[object]) -> str:
    return hashlib.sha256(json.dumps([previous, *row], default=repr).encode()).hexdigest()


class Audit:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._waiting: list[tuple[Deed, int | None, int | None, str, str]] = []

    def add(
        self, deed: Deed, account_id: int | None, note_id: int | None = None, detail: str = "", at: str = ""
    ) -> None:
        """`detail` is a format, a count or an id: never words that a person said or typed."""
        with self._db.transaction():
            patient_id = self._db.value("SELECT patient_id FROM notes WHERE id = ?", note_id)
            previous = self._db.value("SELECT hash FROM audit ORDER BY id DESC LIMIT 1") or ""
            row = self._last_id() + 1, at or now(), account_id, deed, note_id, patient_id, detail
            self._db.run(
                "INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row, chained_hash(previous, row)
            )

    def add_when_possible(
        self, deed: Deed, account_id: int | None, note_id: int | None = None, detail: str = "", at: str = ""
    ) -> None:
        """A full disk must not keep a nurse from reading a note, so the row waits in memory for room."""
        with self._db.lock:
            self._waiting.append((deed, account_id, note_id, detail, at or now()))
            self.catch_up()

    def catch_up(self) -> None:
        with self._db.lock, suppress(WardnoteError):
            while self._waiting:
                self.add(*self._waiting[0])
                del self._waiting[0]

    def events(self, wanted: Wanted, most: int = 500) -> list[Event]:
        """The latest first."""
        since, until = (at and stored_time(at) for at in (wanted.since, wanted.until))
        conditions = {
            "account_id = ?": wanted.account_id,
            "note_id = ?": wanted.note_id,
            "identifier = ?": wanted.patient_identifier,
            "deed IN (SELECT value FROM json_each(?))": json.dumps(wanted.deeds) if wanted.deeds else None,
            "at >= ?": since,
            "at < ?": until,
        }
        given = {condition: value for condition, value in conditions.items() if value is not None}
        sql = (
            "SELECT audit.id, at, accounts.name, deed, note_id, patient_id, identifier, detail, hash"
            " FROM audit"
            " LEFT JOIN accounts ON accounts.id = account_id LEFT JOIN patients ON patients.id = patient_id"
            f" WHERE {' AND '.join(given) or 1} AND audit.id BETWEEN ? AND ? ORDER BY audit.id DESC LIMIT ?"
        )
        rows: list[Any] = []
        last = wanted.before_id - 1 if wanted.before_id else self._db.value("SELECT max(id) FROM audit") or 0
        # A stretch at a time, so that a search of years of rows never keeps the database from a recording.
        while last > 0 and len(rows) < most:
            rows += self._db.run(sql, *given.values(), last - _STRETCH + 1, last, most - len(rows))
            last -= _STRETCH
            time.sleep(0.001)  # Otherwise this thread takes the lock again before a waiting one wakes.
        return [Event(number, datetime.fromisoformat(at), *rest) for number, at, *rest in rows]

    def last_time_before(self, moment: datetime) -> datetime | None:
        at = self._db.value("SELECT at FROM audit WHERE at < ? ORDER BY id DESC LIMIT 1", stored_time(moment))
        return datetime.fromisoformat(at) if at else None

    def verify(self) -> tuple[int, str]:
        """How many rows there are and the last one's hash, or an error that names the first bad row."""
        expected, count, previous = self._last_id(), 0, ""
        for *row, stored in self._db.pages(
            f"SELECT id, {_CHAINED}, hash FROM audit WHERE id > ? ORDER BY id"
        ):
            count += 1
            if row[0] != count:
                raise WardnoteError(f"Row {count} of the audit log is missing.")
            if stored != chained_hash(previous, row):
                raise WardnoteError(f"Row {count} of the audit log has been changed.")
            previous = stored
        if count < expected:
            raise WardnoteError(f"Row {count + 1} of the audit log is missing.")
        return count, previous

    def _last_id(self) -> int:
        """SQLite remembers it even if the last rows were deleted."""
        return self._db.value("SELECT seq FROM sqlite_sequence WHERE name = 'audit'") or 0

"""Checking that a workspace's files are whole and that its record adds up."""

import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import msgspec

from wardnote.errors import WardnoteError
from wardnote.export.text import note_text
from wardnote.note.review import Review
from wardnote.note.rows import Row, Signed
from wardnote.store.audit import Audit
from wardnote.store.connections import BusyError, applied_migrations, connect, explained, has_content
from wardnote.store.copies import Told, untold
from wardnote.store.database import Database
from wardnote.store.migrations import NOTES, TERMS
from wardnote.store.notes import NOTES_FILE, Notes
from wardnote.store.terms import TERMS_FILE

_TRIES, _BETWEEN_TRIES_S = 50, 0.1


@dataclass(frozen=True)
class Verified:
    signed_notes: int
    audit_rows: int
    last_hash: str


def verify(folder: Path, key: bytes, told: Told = untold) -> Verified:
    """On connections of its own, so that the window and a recording go on."""
    _check_present(folder)
    with closing(Database(folder / TERMS_FILE, TERMS)) as terms:
        _check_structure(terms, TERMS_FILE)
    with closing(Database(folder / NOTES_FILE, NOTES, key)) as db:
        check_pages(folder, key)
        told(0.2)
        with db.snapshot():
            _check_structure(db, NOTES_FILE)
            told(0.4)
            audit_rows, last_hash = Audit(db).verify()
            signed = db.run("SELECT id FROM notes WHERE signed_at IS NOT NULL")
            for done, [note_id] in enumerate(signed):
                told(0.5 + done / len(signed) / 2)
                _check_note(Notes(db), note_id)
    return Verified(len(signed), audit_rows, last_hash)


def verify_without_key(folder: Path) -> None:
    """The little that shows before a sign-in. It changes nothing, so an older file is not upgraded."""
    _check_present(folder)
    path = folder / TERMS_FILE
    with explained(path), closing(connect(path, None, read_only=True)) as terms:
        applied_migrations(terms, TERMS, TERMS_FILE)
        _check_verdict(terms.execute("PRAGMA integrity_check(1)").fetchone()[0], TERMS_FILE)


def check_pages(folder: Path, key: bytes) -> None:
    with explained(folder / NOTES_FILE), closing(connect(folder / NOTES_FILE, key)) as connection:
        # This reads the file behind SQLite's back, so a page that is still in the log can fail.
        if faults := set(connection.execute("PRAGMA cipher_integrity_check")):
            _fold_log_in(connection)
            faults &= set(connection.execute("PRAGMA cipher_integrity_check"))
    if faults:
        raise WardnoteError(f"{NOTES_FILE} is damaged: {min(faults)[0]}.")


def _fold_log_in(connection: sqlite3.Connection) -> None:
    """Passively, since the other ways would stall a recording for as long as a backup reads."""
    for _ in range(_TRIES):
        [(is_busy, logged, folded)] = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
        if not is_busy and logged == folded:
            return
        time.sleep(_BETWEEN_TRIES_S)
    raise BusyError


def _check_present(folder: Path) -> None:
    for name in (NOTES_FILE, TERMS_FILE):
        if not has_content(folder / name):
            raise WardnoteError(f"{name} is missing or empty.")


def _check_verdict(verdict: str, name: str) -> None:
    if verdict != "ok":
        raise WardnoteError(f"{name} is damaged: {verdict.splitlines()[-1]}.")


def _check_structure(db: Database, name: str) -> None:
    _check_verdict(db.value("PRAGMA integrity_check(1)"), name)
    for table, _, parent, _ in db.run("PRAGMA foreign_key_check"):
        raise WardnoteError(f"{name} is damaged: a row of {table} refers to a missing row of {parent}.")


def _check_note(notes: Notes, note_id: int) -> None:
    fault = WardnoteError(f"The record of note {note_id} does not give the text that was signed.")
    try:
        is_sound = _replays(notes.rows(note_id).values())
    except (ValueError, LookupError, msgspec.DecodeError) as error:
        raise fault from error
    if not is_sound:
        raise fault


def _replays(rows: Iterable[Row]) -> bool:
    review = Review()
    for row in rows:
        if isinstance(row, Signed):
            return note_text(review) == row.text
        review.apply(row)
    return False

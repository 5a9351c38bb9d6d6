"""Erasing for good.

Each erasure is first written to a plain list of random ids beside the database. The database remembers how
much of that list it has carried out, so one that crashed halfway, or was restored, catches up.
"""

import os
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Literal

from wardnote.errors import WardnoteError
from wardnote.store.audit import Audit, Deed, Wanted
from wardnote.store.copies import AUTOMATIC_BACKUPS, RESTORING, remove
from wardnote.store.database import Database, now, stored_time
from wardnote.store.patients import Patients

ERASED_FILE = "erased.log"
Extent = Literal["audio", "note"]
_DEEDS: dict[str, Deed] = {"audio": "erased audio", "note": "erased note"}
# A note is no older than one that was made before it, whatever a clock that had fallen behind said.
_DUE = (
    "FROM notes WHERE signed_at < ?1 AND audio_erased_at IS NULL AND NOT is_held"
    " AND EXISTS (SELECT 1 FROM audio WHERE note_id = notes.id)"
    " AND id < coalesce((SELECT min(id) FROM notes INDEXED BY notes_by_signing"
    "  WHERE signed_at >= ?1 AND event_at BETWEEN ?1 AND ?2), id + 1)"
)


class Erasures:
    def __init__(self, db: Database, folder: Path | None) -> None:
        self._db, self._folder, self._audit = db, folder, Audit(db)

    def erase(self, note_ids: Sequence[int], extent: Extent, account_id: int | None, why: str) -> None:
        """Not inside a transaction, which would keep the log from being emptied."""
        with self._db.lock:
            # The audit rows are committed after the list has the ids, so they never claim too much.
            with self._db.transaction():
                lines = ""
                for note_id in note_ids:
                    self._audit.add(_DEEDS[extent], account_id, note_id, why)
                    uid = self._db.value("SELECT uid FROM notes WHERE id = ?", note_id)
                    # Each starts its own line, so that one torn by a crash spoils no other.
                    lines += f"\n{extent} {uid}"
                if self._folder is None:
                    self._carry_out(lines, 0)
                    return
                start = _append(self._folder / ERASED_FILE, lines)
            # If the list was lost and has begun again, the database believes that it is further on.
            self.catch_up(from_start=start < self._done())

    def catch_up(self, *, from_start: bool = False, sparing: Path | None = None) -> None:
        """`sparing` is the folder of a restore that is under way, which has caught up by itself."""
        if self._folder is None or not (self._folder / ERASED_FILE).exists():
            return
        with self._db.lock:
            try:
                with (self._folder / ERASED_FILE).open("rb") as file:
                    done, size = self._done(), file.seek(0, os.SEEK_END)
                    file.seek(0 if from_start or done > size else done)
                    lines = file.read().decode(errors="replace")
                if lines:
                    remove(*{self._folder / AUTOMATIC_BACKUPS, self._folder / RESTORING} - {sparing})
            except OSError as error:
                raise WardnoteError(
                    f"The erasure is not finished: {error.filename}: {error.strerror}."
                ) from error
            if lines:
                self._carry_out(lines, size)
            # Even with nothing new, since a crash may have come just before this.
            self._db.empty_log()

    def empty_log(self) -> None:
        self._db.empty_log()

    def audio_due(self, signed_before: datetime, most: int) -> list[int]:
        return self._ids(f"{_DUE} LIMIT ?3", stored_time(signed_before), now(), most)

    def count_due(self, signed_before: datetime) -> int:
        return int(self._db.value(f"SELECT count(*) {_DUE}", stored_time(signed_before), now()))

    def held(self) -> list[int]:
        return self._ids("FROM notes WHERE is_held ORDER BY id DESC")

    def conversations(self, note_id: int | None, patient_identifier: str) -> list[int]:
        return self._ids(
            "FROM notes WHERE is_conversation"
            " AND (id = ? OR patient_id = (SELECT id FROM patients WHERE identifier = ?)) ORDER BY id DESC",
            *(note_id, patient_identifier),
        )

    def _ids(self, source: str, *values: object) -> list[int]:
        return [note_id for [note_id] in self._db.run(f"SELECT id {source}", *values)]

    def _done(self) -> int:
        return int(self._db.value("SELECT bytes FROM erased_so_far"))

    def _carry_out(self, lines: str, size: int) -> None:
        with self._db.transaction():
            for extent, _, uid in (line.partition(" ") for line in lines.splitlines()):
                if extent not in _DEEDS:
                    continue
                for note_id, patient_id in self._db.run(
                    "SELECT id, patient_id FROM notes WHERE uid = ?", uid
                ):
                    if not self._audit.events(Wanted(note_id=note_id, deeds=[_DEEDS[extent]]), 1):
                        self._audit.add(_DEEDS[extent], None, note_id, "after a crash or a restore")
                    if extent == "note":
                        self._delete_note(note_id, patient_id)
                    else:
                        self._db.run("DELETE FROM audio WHERE note_id = ?", note_id)
                        self._db.run(
                            "UPDATE notes SET audio_erased_at = coalesce(audio_erased_at, ?) WHERE id = ?",
                            *(now(), note_id),
                        )
            self._db.run("UPDATE erased_so_far SET bytes = ?", size)

    def _delete_note(self, note_id: int, patient_id: int) -> None:
        # A lesson may have been dismissed for being somebody's name.
        self._db.run(
            "DELETE FROM verdicts WHERE kind = 'dismissed' AND (heard, term) IN"
            " (SELECT heard, term FROM lessons WHERE note_id = ?1"
            "  EXCEPT SELECT heard, term FROM lessons WHERE note_id != ?1)",
            note_id,
        )
        self._db.run("DELETE FROM notes WHERE id = ?", note_id)
        Patients(self._db).forget_unused(patient_id)


def _append(path: Path, lines: str) -> int:
    """Returns the size that the list had before."""
    try:
        with path.open("ab") as file:
            start = file.tell()
            file.write(lines.encode())
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise WardnoteError(f"Nothing was erased: {error.strerror}.") from error
    return start

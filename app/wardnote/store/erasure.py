"""Erasing for good.

Each erasure is first written to a plain list of random ids beside the database. The database remembers how
much of that list it has carried out, so one that crashed halfway, or was restored, catches up.
"""

import os
import shutil
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from wardnote.errors import WardnoteError
from wardnote.store.database import Database, now
from wardnote.store.patients import Patients

ERASED_FILE, AUTOMATIC_BACKUPS = "erased.log", "automatic-backups"
Extent = Literal["audio", "note"]


class Erasures:
    def __init__(self, db: Database, folder: Path | None) -> None:
        self._db, self._folder = db, folder

    def erase(self, note_ids: Sequence[int], extent: Extent) -> None:
        """Not inside a transaction, which would keep the log from being emptied."""
        with self._db.lock:
            uids = [self._db.value("SELECT uid FROM notes WHERE id = ?", note_id) for note_id in note_ids]
            # Each starts its own line, so that one torn by a crash spoils no other.
            lines = "".join(f"\n{extent} {uid}" for uid in uids if uid)
            if self._folder is None:
                self._carry_out(lines, 0)
                return
            try:
                with (self._folder / ERASED_FILE).open("ab") as file:
                    file.write(lines.encode())
                    file.flush()
                    os.fsync(file.fileno())
            except OSError as error:
                raise WardnoteError(f"Nothing was erased: {error.strerror}.") from error
            self.catch_up()

    def catch_up(self, *, from_start: bool = False) -> None:
        if self._folder is None or not (self._folder / ERASED_FILE).exists():
            return
        with self._db.lock, (self._folder / ERASED_FILE).open("rb") as file:
            done, size = self._db.value("SELECT bytes FROM erased_so_far"), file.seek(0, os.SEEK_END)
            file.seek(0 if from_start or done > size else done)
            if lines := file.read().decode(errors="replace"):
                self._remove_automatic_backups(self._folder / AUTOMATIC_BACKUPS)
                self._carry_out(lines, size)

    def audio_due(self, signed_before: datetime, most: int) -> list[int]:
        rows = self._db.run(
            "SELECT id FROM notes WHERE signed_at < ? AND audio_erased_at IS NULL AND NOT is_held"
            " AND EXISTS (SELECT 1 FROM audio WHERE note_id = notes.id) LIMIT ?",
            *(signed_before.astimezone(UTC).isoformat(), most),
        )
        return [note_id for [note_id] in rows]

    def _carry_out(self, lines: str, size: int) -> None:
        with self._db.transaction():
            for extent, _, uid in (line.partition(" ") for line in lines.splitlines()):
                for note_id, patient_id in self._db.run(
                    "SELECT id, patient_id FROM notes WHERE uid = ?", uid
                ):
                    if extent == "note":
                        self._delete_note(note_id, patient_id)
                    else:
                        self._db.run("DELETE FROM audio WHERE note_id = ?", note_id)
                        self._db.run(
                            "UPDATE notes SET audio_erased_at = coalesce(audio_erased_at, ?) WHERE id = ?",
                            *(now(), note_id),
                        )
            self._db.run("UPDATE erased_so_far SET bytes = ?", size)
        self._db.empty_log()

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

    @staticmethod
    def _remove_automatic_backups(folder: Path) -> None:
        try:
            if folder.exists():
                shutil.rmtree(folder)
        except OSError as error:
            raise WardnoteError(f"The erasure is not finished: {folder}: {error.strerror}.") from error

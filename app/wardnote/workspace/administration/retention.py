"""What is kept and for how long: the administrator's view, and the sweeper that erases old audio."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from wardnote.errors import WardnoteError
from wardnote.note.transcript import tidy
from wardnote.store.notes import NoteSummary
from wardnote.store.store import Store
from wardnote.store.unfinished import remove_abandoned
from wardnote.workspace.access import Access
from wardnote.workspace.jobs.sleeper import Sleeper

_EVERY_S = 3600
# Few, so that the window and the recorder get the database in between.
_AT_A_TIME = 5
_LONGEST_SILENCE, _TO_NOTICE_A_JUMP = timedelta(30), timedelta(7)


class Retention:
    def __init__(self, store: Store, access: Access) -> None:
        self._store, self._access = store, access

    def due_after(self, days: int) -> int:
        """How many recordings that period would erase at once."""
        self._access.require("administrator")
        return self._store.erasures.count_due(_cutoff(self._store, days))

    def held(self) -> list[NoteSummary]:
        self._access.require("administrator", even_locked=True)
        return self._summaries(self._store.erasures.held())

    def conversations(self, typed: str) -> list[NoteSummary]:
        """Those with that note number, and those of the patient with that ID."""
        self._access.require("administrator")
        typed = tidy(typed)
        # With a leading zero it is a patient's ID.
        note_id = int(typed.lstrip("#")) if re.fullmatch(r"#?[1-9][0-9]{0,15}", typed) else None
        self._access.log_reading("searched", detail="conversations")
        return self._summaries(self._store.erasures.conversations(note_id, typed))

    def _summaries(self, note_ids: list[int]) -> list[NoteSummary]:
        found = []
        for note_id in note_ids:
            with suppress(WardnoteError):  # Erased meanwhile.
                found.append(self._store.notes.summary(note_id))
        return found


def _cutoff(store: Store, days: int) -> datetime:
    """A long silence in the audit log may be a clock that jumped ahead, so for a while it does not count."""
    now = datetime.now(UTC)
    last_sure = store.audit.last_time_before(now - _TO_NOTICE_A_JUMP)
    if last_sure and now - last_sure > _TO_NOTICE_A_JUMP + _LONGEST_SILENCE:
        now = last_sure
    return now - timedelta(days)


class Sweeper(Sleeper):
    def __init__(self, store: Store, changed: Callable[[int], None]) -> None:
        super().__init__()
        self._store, self._changed = store, changed

    def _run(self) -> None:
        while not self._closing:
            self._wake.clear()
            if self._store.folder:
                remove_abandoned(self._store.folder)
            with suppress(WardnoteError):
                # One that a full disk or a file in use left unfinished.
                self._store.erasures.catch_up()
                while not self._closing and self._sweep():
                    self._wake.wait(0.05)
            if not self._closing:
                self._wake.wait(_EVERY_S)

    def _sweep(self) -> bool:
        # Under the lock, so that a hold cannot be placed between choosing a note and erasing it.
        with self._store.lock:
            days = self._store.settings.read().policy.audio_days
            if days is None:
                return False
            due = self._store.erasures.audio_due(_cutoff(self._store, days), _AT_A_TIME)
            if due:
                self._store.erasures.erase(due, "audio", None, f"after {days} days")
        for note_id in due:
            self._changed(note_id)
        return bool(due)

"""Erases the audio of signed notes once the ward's period is over."""

import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from wardnote.errors import WardnoteError
from wardnote.store.store import Store

_EVERY_S = 3600
# Few, so that the window and the recorder get the database in between.
_AT_A_TIME = 5


class Sweeper:
    def __init__(self, store: Store, changed: Callable[[int], None]) -> None:
        self._store, self._changed = store, changed
        self._wake, self._closing = threading.Event(), False
        self._thread = threading.Thread(target=self._run, name="sweeper", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._wake.set()

    def close(self) -> None:
        self._closing = True
        self.wake()
        if self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        while not self._closing:
            self._wake.clear()
            with suppress(WardnoteError):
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
            due = self._store.erasures.audio_due(datetime.now(UTC) - timedelta(days), _AT_A_TIME)
            with self._store.transaction():
                for note_id in due:
                    self._store.audit.add("erased audio", None, note_id, f"after {days} days")
            if due:
                self._store.erasures.erase(due, "audio")
        for note_id in due:
            self._changed(note_id)
        return bool(due)

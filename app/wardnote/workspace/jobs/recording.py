"""One dictation, from the microphone into the encrypted store as it is spoken."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import closing
from typing import Literal

import numpy as np

from wardnote.audio import RATE, Samples
from wardnote.audio.decode import LONGEST_HOURS
from wardnote.audio.record import Microphone
from wardnote.errors import WardnoteError, cause_of
from wardnote.store.patients import Patient
from wardnote.store.store import Store
from wardnote.workspace.jobs.endings import Endings, time_of

State = Literal["starting", "recording", "paused", "stopped"]

# With the device's own buffer, a crash then costs about half a second.
_SAVE_EVERY_S = 0.25
_LONGEST = LONGEST_HOURS * 3600 * RATE


class Recording:
    """Its own thread does the work. Any other may read it, and no method blocks."""

    def __init__(
        self,
        patient: Patient,
        microphone: Microphone,
        open_note: Callable[[], int],
        store: Store,
        endings: Endings,
        changed: Callable[[int], None],
        thread: Executor,
    ) -> None:
        self.patient, self.meter = patient, microphone.meter
        # The note is made when the first samples arrive, so a dead microphone leaves no empty one.
        self.note_id: int | None = None
        self._microphone, self._open_note = microphone, open_note
        self._store, self._endings, self._changed = store, endings, changed
        self._is_hearing = self._is_paused = self._is_stopped = False
        self._held: Samples = np.zeros(0, np.float32)
        self._length, self._saved_at = 0, 0.0
        self._notice = ""
        self._dropped_at: int | None = None
        self._interrupt, self._go_on = threading.Event(), threading.Event()
        # Gives what cut the recording short, or "". Raises if it never began.
        self.finished = thread.submit(self._run)

    @property
    def state(self) -> State:
        if self._is_stopped:
            return "stopped"
        if self._is_paused:
            return "paused"
        return "recording" if self._is_hearing else "starting"

    @property
    def seconds(self) -> float:
        return self._length / RATE

    def pause(self) -> None:
        self._is_paused = True
        self._interrupt.set()

    def resume(self) -> None:
        self._is_paused = False
        self._go_on.set()

    def stop(self, notice: str = "") -> None:
        """`notice` says why, if it was not the speaker who stopped it."""
        self._notice = self._notice if self._is_stopped else notice
        self._is_stopped = True
        self._interrupt.set()
        self._go_on.set()

    def _run(self) -> str:
        fault = ""
        try:
            while self._wait_for_turn():
                self._take()
        except Exception as error:
            if self.note_id is None:
                raise
            fault = f"Recording stopped at {time_of(self._length)}. {cause_of(error)} Check what is missing."
        finally:
            self._is_stopped = True
        fault = fault or self._notice
        if self.note_id is not None:
            self._endings.end(self.note_id, f"{self._gap_notice()} {fault}".strip(), self._held)
        return fault

    def _wait_for_turn(self) -> bool:
        """Sits out a pause, with the microphone closed. False once the recording is stopped."""
        while True:
            # Cleared before the flags are read, so that no key press falls in between.
            self._interrupt.clear()
            self._go_on.clear()
            if self._is_stopped or not self._is_paused:
                return not self._is_stopped
            if self.note_id is not None:
                self._save(self.note_id)
                self._store.jobs.set_feed(self.note_id, "paused")
                self._changed(self.note_id)
            self._go_on.wait()

    def _take(self) -> None:
        if self.note_id is not None:
            self._store.jobs.set_feed(self.note_id, "microphone")
        with closing(self._microphone.listen(self._interrupt)) as blocks:
            for block in blocks:
                if len(block):
                    self._hold(block)
                if self.note_id is not None and time.monotonic() - self._saved_at >= _SAVE_EVERY_S:
                    self._save(self.note_id)
        self._is_hearing = False

    def _hold(self, block: Samples) -> None:
        if self.note_id is None:
            note_id = self._open_note()
            self._length, self.note_id = self._store.recordings.length(note_id), note_id
        self._is_hearing = True
        self._held = np.concatenate([self._held, block])
        self._length += len(block)
        if self._microphone.overflows and self._dropped_at is None:
            self._dropped_at = self._length
        if self._length >= _LONGEST:
            raise WardnoteError(f"A note can hold {LONGEST_HOURS} hours at most.")

    def _save(self, note_id: int) -> None:
        self._saved_at = time.monotonic()
        if len(self._held):
            self._store.recordings.append(note_id, self._held)
            self._held = self._held[:0]
            self._changed(note_id)

    def _gap_notice(self) -> str:
        if self._dropped_at is None:
            return ""
        return f"The computer was too busy and missed some sound, first near {time_of(self._dropped_at)}."

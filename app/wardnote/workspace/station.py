"""What keeps running on the workstation whoever is signed in: the store, the recorder and the warm models."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from filelock import FileLock

from wardnote.audio.record import Microphone
from wardnote.errors import WardnoteError
from wardnote.folders import share_files
from wardnote.store.jobs import DICTATING
from wardnote.store.patients import Patient
from wardnote.store.store import Store
from wardnote.workspace.administration.retention import Sweeper
from wardnote.workspace.dictionary.standing import Standing
from wardnote.workspace.jobs.advising import Advising
from wardnote.workspace.jobs.diarizing import Diarizing
from wardnote.workspace.jobs.endings import Endings, time_of
from wardnote.workspace.jobs.importing import Importer
from wardnote.workspace.jobs.recording import Recording
from wardnote.workspace.jobs.runner import Runner


class Station:
    def __init__(self, store: Store, lock: FileLock | None = None, *, runs_jobs: bool = True) -> None:
        """Without `runs_jobs`, no model is loaded and the notes' jobs stay as they are."""
        self.store, self._lock = store, lock
        # Each is called with a note's id when that note changes other than by a reviewer's edit,
        # from any thread.
        self.listeners: list[Callable[[int], None]] = []
        # The text and reason of addenda that are not signed yet, by note and then by account. In memory only.
        self.unsigned_addenda: dict[int, dict[int, tuple[str, str]]] = {}
        self.standing = Standing(store)
        self.endings = Endings(store, self.changed)
        self.importer = Importer(store, self.endings, self.changed)
        # One thread, so that a recording has saved its tail before the next one opens the microphone.
        self._recorder = ThreadPoolExecutor(1, "recorder")
        self.recording: Recording | None = None
        self.diarizing = Diarizing(store, self.changed)
        self.sweeper = Sweeper(store, self.changed)
        self.runner = Runner(store, self.standing, self.changed)
        self._lanes = (self.runner, self.diarizing, Advising(store, self.changed))
        if runs_jobs:
            # On a full disk the notes can still be read. The sweeper tries again.
            with suppress(WardnoteError):
                store.erasures.catch_up()
            with suppress(WardnoteError):
                self._recover()
            for lane in (*self._lanes, self.sweeper):
                lane.start()

    def close(self) -> None:
        self.listeners.clear()
        self.stop_recording()
        self._recorder.shutdown()
        self.importer.close()
        self.endings.try_again()
        for lane in (*self._lanes, self.sweeper):
            lane.close()
        self.store.audit.catch_up()
        self.store.close()
        if self.store.folder:
            share_files(self.store.folder)
        if self._lock:
            self._lock.release()

    def record(self, patient: Patient, open_note: Callable[[], int]) -> Recording:
        if self.recording and self.recording.state != "stopped":
            raise WardnoteError("Stop the recording that is under way first.")
        self.endings.try_again()
        microphone = Microphone(self.store.settings.read().microphone)
        self.recording = Recording(
            patient, microphone, open_note, self.store, self.endings, self.changed, self._recorder
        )
        return self.recording

    def stop_recording(self, notice: str = "") -> None:
        if self.recording:
            self.recording.stop(notice)

    def wake(self) -> None:
        for lane in self._lanes:
            lane.wake()

    def changed(self, note_id: int) -> None:
        self.wake()
        for listener in list(self.listeners):
            listener(note_id)

    def _recover(self) -> None:
        """Picks up after the last run: faults get another try, and audio that was cut off says so."""
        jobs = self.store.jobs.all()
        for job in (job for job in jobs if job.feed):
            end = time_of(self.store.recordings.length(job.note_id))
            notice = (
                f"This recording was cut off at {end}, by a crash, a power cut or a full disk."
                " Check what is missing."
                if job.feed in DICTATING
                else f"Wardnote closed while this audio was coming in. It ends at {end}."
            )
            self.endings.end(job.note_id, notice)
        for job in (job for job in jobs if job.stopped):
            self.store.jobs.set_stopped(job, None)

"""A workspace that someone is signed in to."""

import unicodedata
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from wardnote.audio import RATE
from wardnote.audio.record import Microphone
from wardnote.errors import WardnoteError
from wardnote.note.rows import Consented, Started
from wardnote.note.transcript import Utterance, tidy
from wardnote.speech.folders import model_for
from wardnote.store.jobs import DICTATING, Feed
from wardnote.store.notes import NoteSummary
from wardnote.store.people import Patient
from wardnote.store.settings import Preferences
from wardnote.store.store import Store
from wardnote.workspace.advising import Advising
from wardnote.workspace.diarizing import Diarizing
from wardnote.workspace.dictionary.curation import Curation
from wardnote.workspace.dictionary.reference import Reference
from wardnote.workspace.dictionary.standing import Standing
from wardnote.workspace.endings import Endings, time_of
from wardnote.workspace.importing import Importer
from wardnote.workspace.open_note import OpenNote
from wardnote.workspace.recording import Recording
from wardnote.workspace.runner import Runner


@dataclass(frozen=True)
class Progress:
    done_s: float
    total_s: float
    # Why transcription is not running: a fault, or "" if a person stopped it. None while it runs.
    stopped: str | None
    feed: Feed = ""

    @property
    def is_dictating(self) -> bool:
        return self.feed in DICTATING and self.stopped is None

    @property
    def fraction(self) -> float:
        return min(1, self.done_s / self.total_s) if self.total_s else 0


class Workspace:
    def __init__(
        self, store: Store, account_name: str, lock: FileLock | None = None, *, runs_jobs: bool = True
    ) -> None:
        """Without `runs_jobs`, no model is loaded and the notes' jobs stay as they are."""
        self._store, self._lock = store, lock
        self.account = store.people.account(account_name)
        # Each is called with a note's id when that note changes other than by a reviewer's edit,
        # from any thread.
        self.listeners: list[Callable[[int], None]] = []
        standing = Standing(store)
        self.reference = Reference(store, standing)
        self.dictionary = Curation(store, self.account, standing, self.reference)
        self._endings = Endings(store, self._changed)
        self._importer = Importer(store, self._endings, self._changed)
        # One thread, so that a recording has saved its tail before the next one opens the microphone.
        self._recorder = ThreadPoolExecutor(1, "recorder")
        self._recording: Recording | None = None
        self._runner = Runner(store, standing, self._changed)
        self._diarizing = Diarizing(store, self._changed)
        self._lanes = self._runner, self._diarizing, Advising(store, self._changed)
        if runs_jobs:
            self._recover()
            for lane in self._lanes:
                lane.start()

    def close(self) -> None:
        self.listeners.clear()
        if self._recording:
            self._recording.stop()
        self._recorder.shutdown()
        self._importer.close()
        self._endings.try_again()
        for lane in self._lanes:
            lane.close()
        self.reference.close()
        self._store.close()
        if self._lock:
            self._lock.release()

    @property
    def preferences(self) -> Preferences:
        return self._store.settings.read()

    def set_preferences(self, preferences: Preferences) -> None:
        self._store.settings.write(preferences)
        for lane in self._lanes:
            lane.wake()

    def patient(self, name: str, identifier: str, bed: str = "") -> Patient:
        """The patient with these two identifiers, added if the ID is new."""
        name, identifier = tidy(name), tidy(identifier)
        if not name or not identifier:
            raise WardnoteError("A note needs both the patient's name and ID.")
        return self._store.people.patient(name, identifier, tidy(bed))

    def recent_patients(self) -> list[Patient]:
        return self._store.people.recent_patients()

    def drafts(self) -> list[NoteSummary]:
        return self._store.notes.drafts()

    def signed_notes(self, most: int = 500) -> list[NoteSummary]:
        return self._store.notes.signed(most)

    def open(self, note_id: int) -> OpenNote:
        return OpenNote(self._store, self.account, note_id, self._endings, self._changed)

    def import_audio(
        self, path: Path, patient: Patient, language: str, *, consented_conversation: bool = False
    ) -> Future[int]:
        """The new note's id, or a WardnoteError. What goes wrong later becomes the note's notice."""
        started = Started(language, model_for(language))
        return self._importer.start(
            path, lambda: self._create_note(patient, started, "file", is_conversation=consented_conversation)
        )

    def record(self, patient: Patient, language: str, *, consented_conversation: bool = False) -> Recording:
        """Dictates a new note. Earlier ones may still be finishing."""
        started = Started(language, model_for(language))
        return self._record(
            patient,
            lambda: self._create_note(patient, started, "microphone", is_conversation=consented_conversation),
        )

    def record_more(self, note_id: int) -> Recording:
        """Dictates at the end of a draft."""
        patient = self._store.notes.summary(note_id).patient
        return self._record(patient, lambda: self.open(note_id).take_dictation())

    def add_text(self, text: str, patient: Patient, language: str) -> int:
        return self._create_note(
            patient, Started(language), given=[Utterance(unicodedata.normalize("NFC", text))]
        )

    def progress(self, note_id: int) -> Progress | None:
        """None once the note is fully transcribed."""
        job = self._store.jobs.transcription(note_id)
        if job is None:
            return None
        stored_s = self._store.recordings.length(note_id) / RATE
        total_s = max(stored_s, self._importer.declared_s.get(note_id, 0))
        return Progress(job.position / RATE, total_s, self._endings.fault(note_id) or job.stopped, job.feed)

    def speaker_progress(self, note_id: int) -> float | None:
        """From 0 to 1 while a conversation's speakers are being told apart, and otherwise None."""
        return self._diarizing.done.get(note_id, 0) if self._store.jobs.of(note_id, "diarize") else None

    def skip_speakers(self, note_id: int) -> None:
        if job := self._store.jobs.of(note_id, "diarize"):
            self._diarizing.skip(job)
            self._changed(note_id)

    def is_asking_llm(self, note_id: int) -> bool:
        return self._store.jobs.of(note_id, "advise") is not None

    def stop_transcribing(self, note_id: int) -> None:
        """The audio and the text so far are kept, and the note cannot be signed until it is resumed."""
        self._set_stopped(note_id, "")

    def resume_transcribing(self, note_id: int) -> None:
        self._endings.try_again()
        self._set_stopped(note_id, None)

    def _record(self, patient: Patient, open_note: Callable[[], int]) -> Recording:
        if self._recording and self._recording.state != "stopped":
            raise WardnoteError("Stop the recording that is under way first.")
        self._endings.try_again()
        microphone = Microphone(self.preferences.microphone)
        self._recording = Recording(
            patient, microphone, open_note, self._store, self._endings, self._changed, self._recorder
        )
        return self._recording

    def _set_stopped(self, note_id: int, reason: str | None) -> None:
        if job := self._store.jobs.transcription(note_id):
            self._store.jobs.set_stopped(job, reason)
            self._changed(note_id)

    def _create_note(
        self,
        patient: Patient,
        started: Started,
        feed: Feed = "",
        given: Sequence[Utterance] = (),
        is_conversation: bool = False,
    ) -> int:
        with self._store.transaction():
            note_id = self._store.notes.create(patient, self.account, started)
            if is_conversation:
                self._store.notes.append(note_id, Consented(), self.account)
            self._store.jobs.add(note_id, "transcribe", feed, given)
        self._changed(note_id)
        return note_id

    def _recover(self) -> None:
        """Picks up after the last run: faults get another try, and audio that was cut off says so."""
        with self._store.transaction():
            for job in self._store.jobs.all():
                if job.stopped:
                    self._store.jobs.set_stopped(job, None)
                if job.feed:
                    end = time_of(self._store.recordings.length(job.note_id))
                    notice = (
                        f"This recording was cut off at {end}, by a crash, a power cut or a full disk."
                        " Check what is missing."
                        if job.feed in DICTATING
                        else f"Wardnote closed while this audio was coming in. It ends at {end}."
                    )
                    self._store.notes.add_notice(job.note_id, notice)
                    self._store.jobs.set_feed(job.note_id, "")

    def _changed(self, note_id: int) -> None:
        for lane in self._lanes:
            lane.wake()
        for listener in list(self.listeners):
            listener(note_id)

"""The workspace as one signed-in person has it."""

import threading
import unicodedata
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from wardnote.audio import RATE
from wardnote.note.length import check_length
from wardnote.note.rows import Consented, Started
from wardnote.note.transcript import Utterance
from wardnote.speech.folders import model_for
from wardnote.store.jobs import DICTATING, Feed
from wardnote.store.patients import Patient
from wardnote.store.people import Account, Right
from wardnote.store.settings import Preferences
from wardnote.workspace.access import Access
from wardnote.workspace.administration.oversight import Oversight
from wardnote.workspace.dictionary.curation import Curation
from wardnote.workspace.dictionary.reference import Reference
from wardnote.workspace.jobs.recording import Recording
from wardnote.workspace.notes.filing import Filing
from wardnote.workspace.notes.finding import Finding
from wardnote.workspace.notes.open_note import OpenNote
from wardnote.workspace.patients.roster import Roster
from wardnote.workspace.people.staff import Staff
from wardnote.workspace.station import Station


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
    def __init__(self, station: Station, account: Account) -> None:
        self.station, self._store, self.listeners = station, station.store, station.listeners
        self.access = access = Access(station.store, account)
        self.patients, self.notes = Roster(self._store, access, station.changed), Finding(self._store, access)
        self.reference = Reference(self._store, access, station.standing)
        self.dictionary = Curation(self._store, access, station.standing, self.reference)
        self.staff, self.audit = Staff(self._store, access), Oversight(self._store, access)
        self._unattended: threading.Timer | None = None

    @property
    def account(self) -> Account:
        return self.access.account

    @property
    def has_accounts(self) -> bool:
        """The demo has none, and so cannot be locked."""
        return self._store.folder is not None

    def may(self, right: Right) -> bool:
        return right in self.account.rights

    def lock(self) -> None:
        """Background work goes on, and so does a recording, for as long as the ward allows."""
        if self.access.state == "open":
            self.access.state = "locked"
            self.access.log_reading("locked")
            minutes = self.preferences.policy.locked_recording_min
            notice = f"The recording was stopped after {minutes:g} minutes behind the lock."
            self._unattended = threading.Timer(60 * minutes, self.station.stop_recording, [notice])
            self._unattended.daemon = True
            self._unattended.start()

    def resume(self) -> None:
        """For `accounts.unlock`, once the password is checked."""
        self._stop_timer()
        self.access.state = "open"
        self.access.log_reading("unlocked")

    def sign_out(self) -> None:
        """The station goes on, for the next person."""
        if self.access.state != "over":
            self.access.state = "over"
            self._stop_timer()
            self.listeners.clear()
            self.reference.close()
            self.access.log_reading("signed out")

    def close(self) -> None:
        self.sign_out()
        self.station.close()

    @property
    def preferences(self) -> Preferences:
        return self._store.settings.read()

    def set_preferences(self, preferences: Preferences) -> None:
        old = self.preferences
        ruled = [name for name in ("llm", "policy") if getattr(old, name) != getattr(preferences, name)]
        self.access.require()
        if ruled:
            self.access.require("administrator")
        if "policy" in ruled:
            preferences.policy.check()
        with self._store.transaction():
            self._store.settings.write(preferences)
            for name in ruled:
                self.access.log("changed settings", detail=repr(getattr(preferences, name)))
        self.station.wake()
        self.station.sweeper.wake()

    def open(self, note_id: int) -> OpenNote:
        self.access.require("nurse")
        note = OpenNote(self.station, self.access, note_id, self._started)
        self.access.log_reading("viewed", note_id)
        return note

    def filing(self, note_id: int) -> Filing:
        return Filing(self.station, self.access, note_id)

    def notes_with_unsigned_addendum(self) -> list[int]:
        kept = list(self.station.unsigned_addenda.items())
        return [note_id for note_id, authors in kept if self.account.id in authors]

    def import_audio(
        self, path: Path, patient: Patient, language: str, *, consented_conversation: bool = False
    ) -> Future[int]:
        """The new note's id, or a WardnoteError. What goes wrong later becomes the note's notice."""
        return self.station.importer.start(
            path, self._maker(patient, language, "file", consented_conversation)
        )

    def record(self, patient: Patient, language: str, *, consented_conversation: bool = False) -> Recording:
        """Dictates a new note. Earlier ones may still be finishing."""
        return self.station.record(
            patient, self._maker(patient, language, "microphone", consented_conversation)
        )

    def record_more(self, note_id: int) -> Recording:
        """Dictates at the end of a draft."""
        self.access.require("nurse")
        patient = self._store.notes.summary(note_id).patient
        return self.station.record(patient, lambda: self.open(note_id).take_dictation())

    def add_text(self, text: str, patient: Patient, language: str) -> int:
        check_length(len(text))
        return self._maker(patient, language, given=[Utterance(unicodedata.normalize("NFC", text))])()

    def progress(self, note_id: int) -> Progress | None:
        """None once the note is fully transcribed."""
        job = self._store.jobs.transcription(note_id)
        if job is None:
            return None
        stored_s = self._store.recordings.length(note_id) / RATE
        total_s = max(stored_s, self.station.importer.declared_s.get(note_id, 0))
        return Progress(
            job.position / RATE, total_s, self.station.endings.fault(note_id) or job.stopped, job.feed
        )

    def speaker_progress(self, note_id: int) -> float | None:
        """From 0 to 1 while a conversation's speakers are being told apart, and otherwise None."""
        return (
            self.station.diarizing.done.get(note_id, 0) if self._store.jobs.of(note_id, "diarize") else None
        )

    def skip_speakers(self, note_id: int) -> None:
        self.access.require("nurse")
        if job := self._store.jobs.of(note_id, "diarize"):
            self.station.diarizing.skip(job)
            self.station.changed(note_id)

    def is_asking_llm(self, note_id: int) -> bool:
        return self._store.jobs.of(note_id, "advise") is not None

    def stop_transcribing(self, note_id: int) -> None:
        """The audio and the text so far are kept, and the note cannot be signed until it is resumed."""
        self._set_stopped(note_id, "")

    def resume_transcribing(self, note_id: int) -> None:
        self.station.endings.try_again()
        self._set_stopped(note_id, None)

    def _set_stopped(self, note_id: int, reason: str | None) -> None:
        self.access.require("nurse")
        if job := self._store.jobs.transcription(note_id):
            self._store.jobs.set_stopped(job, reason)
            self.station.changed(note_id)

    def _stop_timer(self) -> None:
        if self._unattended:
            self._unattended.cancel()

    def _started(self, language: str, has_audio: bool = True) -> Started:
        model = model_for(language) if has_audio else ""
        return Started(language, model, version("wardnote"), self._store.terms.last_change())

    def _maker(
        self,
        patient: Patient,
        language: str,
        feed: Feed = "",
        is_conversation: bool = False,
        given: Sequence[Utterance] = (),
    ) -> Callable[[], int]:
        """The right is checked now, and the note is made when its first samples arrive."""
        author, started = self.access.require("nurse"), self._started(language, bool(feed))

        def make() -> int:
            with self._store.transaction():
                note_id = self._store.notes.create(patient, author, started)
                if is_conversation:
                    self._store.notes.append(note_id, Consented(), author)
                self._store.jobs.add(note_id, "transcribe", feed, given)
                self.access.log("created", note_id)
            self.station.changed(note_id)
            return note_id

        return make

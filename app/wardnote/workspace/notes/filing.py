"""What can be done to a note as a whole: amend it, refile it, hold it or erase it."""

import unicodedata
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from wardnote.errors import WardnoteError
from wardnote.export.captions import captions_for
from wardnote.note.length import check_length
from wardnote.note.transcript import tidy
from wardnote.store.addenda import Addendum
from wardnote.store.audit import Event, Wanted
from wardnote.store.database import stored_time
from wardnote.store.notes import NoteSummary
from wardnote.store.patients import Patient
from wardnote.workspace.access import Access
from wardnote.workspace.notes.history import Transcription, history_of
from wardnote.workspace.station import Station


class Filing:
    def __init__(self, station: Station, access: Access, note_id: int) -> None:
        self._station, self._store, self._access, self._id = station, station.store, access, note_id

    @property
    def _summary(self) -> NoteSummary:
        return self._store.notes.summary(self._id)

    def addenda(self) -> list[Addendum]:
        self._access.require("nurse", even_locked=True)
        return self._store.addenda.of(self._id)

    def history(self) -> list[Transcription]:
        self._access.require("nurse")
        record = self._store.notes.record(self._summary.id)
        self._access.log_reading("viewed", self._id, "history")
        return history_of(record)

    def unsigned_addendum(self) -> tuple[str, str]:
        """The text and the reason that this person began to type. Nobody else gets them."""
        account = self._access.require("nurse")
        return self._station.unsigned_addenda.get(self._id, {}).get(account.id, ("", ""))

    def keep_unsigned_addendum(self, text: str, reason: str) -> None:
        """Until Wardnote closes. With no text and no reason, it is forgotten."""
        account = self._access.require("nurse", even_locked=True)
        kept = self._station.unsigned_addenda.setdefault(self._id, {})
        kept.pop(account.id, None)
        if text.strip() or reason.strip():
            kept[account.id] = text, reason

    def add_addendum(self, text: str, reason: str) -> None:
        """The note counts as not copied again, since the chart lacks this."""
        account, text = self._access.require("nurse"), unicodedata.normalize("NFC", text).strip()
        if not self._summary.signed_at:
            raise WardnoteError("A draft needs no addendum. Change its text.")
        if not text or not tidy(reason):
            raise WardnoteError("An addendum needs its text and a reason.")
        check_length(len(text) + len(reason))
        with self._store.transaction():
            self._store.addenda.add(self._id, account, tidy(reason), text)
            self._store.notes.set(self._id, copied_at=None)
            self._access.log("added addendum", self._id)
        self.keep_unsigned_addendum("", "")
        self._station.changed(self._id)

    def move_to(self, patient: Patient, reason: str = "") -> None:
        """A signed note needs a reason, which becomes an addendum. That never names the other patient."""
        account, old = self._access.require("nurse"), self._summary
        if patient.id == old.patient.id:
            raise WardnoteError("The note is already under this patient.")
        self._refuse_while_recording()
        if old.signed_at and not tidy(reason):
            raise WardnoteError("Give the reason for moving a signed note.")
        with self._store.transaction():
            self._access.log("moved", self._id, f"to patient {patient.id}")
            self._store.notes.set(self._id, patient_id=patient.id, copied_at=None)
            self._access.log("moved", self._id, f"from patient {old.patient.id}")
            if old.signed_at:
                self._store.addenda.add(self._id, account, tidy(reason), captions_for(old.language).moved)
        self._station.changed(self._id)

    def set_event_time(self, moment: datetime) -> None:
        self._access.require("nurse")
        if self._summary.signed_at:
            raise WardnoteError("A signed note cannot be changed.")
        if moment.astimezone(UTC) > datetime.now(UTC) + timedelta(minutes=5):
            raise WardnoteError("The time of the event is in the future.")
        with self._store.transaction():
            self._store.notes.set(self._id, event_at=stored_time(moment))
            self._access.log("changed event time", self._id)
        self._station.changed(self._id)

    def set_hold(self, is_held: bool) -> None:
        """Nothing of a held note is erased. A nurse can place a hold, and only an administrator lifts it."""
        self._access.require(*(("administrator", "nurse") if is_held else ("administrator",)))
        with self._store.transaction():
            self._store.notes.set(self._summary.id, is_held=is_held)
            self._access.log("held" if is_held else "released", self._id)
        self._station.sweeper.wake()
        self._station.changed(self._id)

    def copies(self) -> list[Event]:
        """What has left Wardnote, and which no erasure here can reach: copies, exports and backups."""
        self._access.require("nurse", "administrator")
        own = self._store.audit.events(Wanted(note_id=self._id, deeds=("copied", "exported")))
        return own + self._store.audit.events(Wanted(deeds=("backed up",), since=self._summary.created_at))

    def check_erasable(self) -> None:
        """Says why this person can erase the note on neither ground, if so."""
        if not self._summary.is_conversation:
            self._refuse_unless_own_draft()
        self._refuse_if_in_use()

    def discard(self) -> list[Event]:
        """Like `withdraw_consent`, returns the copies that remain."""
        return self._erase("discarded", self._refuse_unless_own_draft)

    def withdraw_consent(self) -> list[Event]:
        return self._erase("consent withdrawn", self._refuse_unless_conversation)

    def _erase(self, why: str, check: Callable[[], None]) -> list[Event]:
        # Under the lock, so that the note is not signed, held or copied between the checks and the erasure.
        with self._store.lock:
            check()
            self._refuse_if_in_use()
            copies = self.copies()
            self._store.erasures.erase([self._id], "note", self._access.account.id, why)
        self._station.unsigned_addenda.pop(self._id, None)
        self._station.standing.forget_verdicts()
        self._station.changed(self._id)
        return copies

    def _refuse_unless_conversation(self) -> None:
        self._access.require("nurse", "administrator")
        if not self._summary.is_conversation:
            raise WardnoteError("Only a conversation has consent to withdraw.")

    def _refuse_unless_own_draft(self) -> None:
        account, summary = self._access.require("nurse"), self._summary
        if summary.signed_at:
            raise WardnoteError("A signed note cannot be discarded. Add an addendum.")
        if summary.author != account.name:
            raise WardnoteError("Only its author can discard a draft.")

    def _refuse_if_in_use(self) -> None:
        self._refuse_while_recording()
        if self._summary.is_held:
            raise WardnoteError("This note is on hold. An administrator must release it first.")

    def _refuse_while_recording(self) -> None:
        recording = self._station.recording
        if recording and recording.note_id == self._id and not recording.finished.done():
            raise WardnoteError("Stop the recording first.")

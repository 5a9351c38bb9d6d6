"""What a reviewer can do with one note. Every action is saved before it returns."""

import math
import time
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import starmap

import numpy as np
from numpy.typing import NDArray

from wardnote.audio import RATE, Samples
from wardnote.conversation import role_suggestion
from wardnote.errors import WardnoteError
from wardnote.export.text import note_text
from wardnote.note.keystrokes import change_for
from wardnote.note.length import check_length
from wardnote.note.review import Review, choose
from wardnote.note.rows import (
    Acknowledged,
    Action,
    Decided,
    Reassigned,
    Redone,
    RolesConfirmed,
    RolesSuggested,
    Row,
    Signed,
    Started,
    Typed,
    Undone,
)
from wardnote.note.speakers import Part
from wardnote.note.transcript import Edit, Span, tidy
from wardnote.note.turns import given_to
from wardnote.store.audit import Deed
from wardnote.store.jobs import DICTATING
from wardnote.store.notes import NoteSummary
from wardnote.workspace.access import Access
from wardnote.workspace.notes.exporting import Exporting
from wardnote.workspace.station import Station

# Playback is audited once in this time.
_ONE_HEARING_S = 60


class OpenNote:
    """Belongs to one thread. Its review changes only in its own methods, so it is safe to draw from."""

    def __init__(
        self, station: Station, access: Access, note_id: int, started: Callable[[str], Started]
    ) -> None:
        self._store, self._endings, self._changed = station.store, station.endings, station.changed
        self._access, self._started = access, started
        self._peaks, self._played_at, self._is_typing = b"", -math.inf, False
        self.id = note_id
        self.review = Review()
        self._last_row = 0
        self.out = Exporting(station, access, note_id, self._current)
        self.catch_up()

    def catch_up(self) -> None:
        """Takes in the rows stored since the last call, such as newly recognised lines."""
        for self._last_row, row in self._store.notes.rows(self.id, after=self._last_row).items():  # noqa: B020
            self.review.apply(row)

    @property
    def is_erased(self) -> bool:
        return not self._store.notes.exists(self.id)

    @property
    def summary(self) -> NoteSummary:
        stored = self._store.notes.summary(self.id)
        # A full disk cannot store the notice that says so.
        return replace(stored, notice=f"{stored.notice} {self._endings.notice(self.id)}".strip())

    @property
    def duration_s(self) -> float:
        return self._store.recordings.length(self.id) / RATE

    def peaks(self) -> NDArray[np.uint8]:
        self._peaks = self._store.recordings.peaks(self.id, self._peaks)
        return np.frombuffer(self._peaks, np.uint8)

    def samples(self, start: int, most: int) -> Samples:
        """Unlike the rest, safe from any thread."""
        self._access.require("nurse")
        if time.monotonic() - self._played_at > _ONE_HEARING_S:
            self._played_at = time.monotonic()
            self._access.log_reading("played", self.id)
        return self._store.recordings.read(self.id, start, most)

    def accept(self, line: int, edit: Edit, choice: int = 0) -> None:
        self._decide([(line, edit, edit.choices[choice])])

    def reject(self, line: int, edit: Edit) -> None:
        self._decide([(line, edit, None)])

    def accept_sure(self) -> None:
        self._decide((line, edit, edit.after) for line, edit in self.review.pending("sure"))

    def leave_the_rest_as_heard(self) -> None:
        self._decide((line, edit, None) for line, edit in self.review.pending("check"))

    def type(self, selection: Mapping[int, Span], text: str) -> int:
        """Puts text in place of the selection, given by line in shown offsets.

        Returns the caret's offset in the selection's first line.
        """
        text = unicodedata.normalize("NFC", text)
        if (growth := len(text) - sum(span.end - span.start for span in selection.values())) > 0:
            check_length(growth + sum(len(line.text) for line in self.review.lines))
        typed = [
            change_for(self.review.lines[line], line, span, "" if index else text)
            for index, (line, span) in enumerate(sorted(selection.items()))
        ]
        self._act(Typed(tuple(change for change, _ in typed)))
        return typed[0][1]

    def type_over(self, line: int, heard: Span, text: str) -> None:
        """Puts text in place of a heard span, as the person's own edit. At a point, it adds the words."""
        shown = self.review.lines[line].shown_span(heard)
        if heard.start == heard.end:
            shown, text = Span(shown.end, shown.end), f" {text.strip()}" if shown.end else text
        self.type({line: shown}, text)

    def acknowledge(self, line: int, mark: int) -> None:
        self._act(Acknowledged(line, mark))

    def reassign(self, spans: Iterable[tuple[int, Span]], speaker: str) -> None:
        """Gives heard spans, by line, to a speaker. That is also how turns are split and merged."""
        if voices := given_to(self.review.lines, spans, speaker):
            self._act(Reassigned(voices))
            if any(part.role == "unknown" and not part.confirmed for part in self.review.cast.values()):
                known = {who for who, part in self.review.cast.items() if part.role != "unknown"}
                roles = {who: r for who, r in role_suggestion(self.review).roles.items() if who not in known}
                self._store.notes.append(self.id, RolesSuggested(roles))
                self.catch_up()

    def confirm_roles(self, parts: Mapping[str, Part]) -> None:
        confirmed = {who: Part(part.role, tidy(part.detail), confirmed=True) for who, part in parts.items()}
        if confirmed:
            self._act(RolesConfirmed(confirmed))

    def undo(self) -> None:
        if self.review.can_undo:
            self._act(Undone())

    def redo(self) -> None:
        if self.review.can_redo:
            self._act(Redone())

    def transcribe_again(self, language: str) -> None:
        """Starts the review afresh in another language. The earlier one stays in the record."""
        self._refuse_if_signed()
        if not self.duration_s:
            raise WardnoteError("This note has no audio to transcribe.")
        # Not in the transaction: this reads terms.db, whose writers wait for notes.db while they hold it.
        started = self._started(language)
        with self._store.transaction():
            running = self._store.jobs.transcription(self.id)
            self._store.jobs.cancel(self.id)
            self._append(started, "edited")
            self._store.jobs.add(self.id, "transcribe", running.feed if running else "")
        self.catch_up()
        self._changed(self.id)

    def take_dictation(self) -> int:
        """Opens the note to more audio, whose lines will follow those that it has. Returns its id."""
        self._access.require("nurse")
        with self._store.transaction():
            self.catch_up()
            self._refuse_if_signed()
            self._access.log("edited", self.id, "dictated more")
            job = self._store.jobs.transcription(self.id)
            if job is None:
                position, lines = self._store.recordings.length(self.id), len(self.review.lines)
                self._store.jobs.add(self.id, "transcribe", "microphone", position=position, lines=lines)
            elif job.feed or job.text:
                raise WardnoteError("This note is still coming in. Try again when it has finished.")
            else:
                self._store.jobs.set_feed(self.id, "microphone")
                self._store.jobs.set_stopped(job, None)
        self._changed(self.id)
        return self.id

    def sign(self) -> str:
        """Freezes the note and returns its text, or says what stands in the way."""
        seen = note_text(self.review)
        with self._store.transaction():
            self.catch_up()
            self._refuse_if_signed()
            if job := self._store.jobs.transcription(self.id):
                if job.feed in DICTATING:
                    raise WardnoteError("Stop the recording first.")
                raise WardnoteError("The audio is not fully transcribed yet.")
            if pending := len(list(self.review.pending())):
                raise WardnoteError(f"Suggestions still to accept or reject: {pending}.")
            if doubts := len(list(self.review.doubts())):
                raise WardnoteError(f"Doubtful places still to check: {doubts}.")
            if self._store.jobs.of(self.id, "diarize"):
                raise WardnoteError("The speakers are still being told apart. Wait, or skip that.")
            if self.review.is_conversation and not all(part.confirmed for part in self.review.cast.values()):
                raise WardnoteError("Confirm who is speaking first.")
            if note_text(self.review) != seen:
                raise WardnoteError("More text has just arrived. Read it, then sign.")
            if not seen:
                raise WardnoteError("The note is empty.")
            self._append(Signed(seen), "signed")
            self._store.jobs.cancel(self.id)
            self._store.jobs.add(self.id, "learn")
        self.catch_up()
        self._changed(self.id)
        return seen

    def _current(self) -> Review:
        self.catch_up()
        return self.review

    def _decide(self, decisions: Iterable[tuple[int, Edit, str | None]]) -> None:
        self._refuse_if_signed()
        if not (chosen := list(decisions)):
            return
        with self._store.transaction():
            # The screen runs a moment behind, and a rival may have widened the suggestion since.
            self.catch_up()
            for line, edit, _ in chosen:
                spans = (s.edit for each in self.review.lines[line : line + 1] for s in each.standings)
                if not any((span.start, span.end) == (edit.start, edit.end) for span in spans):
                    raise WardnoteError("This suggestion has just changed. Look at it again.")
            self._append(Decided(tuple(starmap(choose, chosen))), "decided")
        self.catch_up()

    def _act(self, action: Action) -> None:
        self._refuse_if_signed()
        self._append(action, "edited" if isinstance(action, Typed) else "decided")
        self.catch_up()

    def _append(self, row: Row, deed: Deed) -> None:
        with self._store.transaction():
            # The review may be behind the store, and would not know.
            if self._store.notes.summary(self.id).signed_at:
                raise WardnoteError("A signed note cannot be changed.")
            self._store.notes.append(self.id, row, self._access.require("nurse"))
            # A run of keystrokes is audited once. The note's own rows have each of them.
            if not (self._is_typing and isinstance(row, Typed)):
                self._access.log(deed, self.id)
        self._is_typing = isinstance(row, Typed)

    def _refuse_if_signed(self) -> None:
        if self.review.is_signed:
            raise WardnoteError("A signed note cannot be changed.")

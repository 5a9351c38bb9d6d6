"""A note as it leaves Wardnote, whatever the format. Undecided suggestions stand as they were heard."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from wardnote.export.captions import Captions, captions_for
from wardnote.export.text import note_text, speaker_labels
from wardnote.note.line import Line
from wardnote.note.review import Review
from wardnote.note.speakers import Part
from wardnote.store.addenda import Addendum
from wardnote.store.notes import NoteSummary


@dataclass(frozen=True)
class Sheet:
    """Nothing in it changes, so another thread can write it out."""

    note: NoteSummary
    text: str
    addenda: Sequence[Addendum]
    lines: Sequence[Line]
    cast: Mapping[str, Part]

    @classmethod
    def of(cls, note: NoteSummary, review: Review, addenda: Sequence[Addendum]) -> "Sheet":
        return cls(note, note_text(review), tuple(addenda), tuple(review.lines), review.cast)

    @property
    def captions(self) -> Captions:
        return captions_for(self.note.language)

    @property
    def draft_mark(self) -> str:
        return "" if self.note.signed_at else f"[{self.captions.draft}]"

    @property
    def labels(self) -> dict[str, str]:
        return speaker_labels(self.cast, self.note.language) if self.note.is_conversation else {}

    @property
    def identifiers(self) -> str:
        patient = self.note.patient
        bed = f" | {self.captions.bed} {patient.bed}" if patient.bed else ""
        return f"{patient.name} | ID {patient.identifier}{bed}"

    @property
    def event(self) -> str:
        return f"{self.captions.event}: {stamp(self.note.event_at)}"

    @property
    def bylines(self) -> list[str]:
        note, captions = self.note, self.captions
        signed = [f"{captions.signed}: {stamp(note.signed_at)} | {note.signer}"] if note.signed_at else []
        return [self.event, f"{captions.dictated}: {stamp(note.created_at)} | {note.author}", *signed]

    def heading_of(self, addendum: Addendum) -> str:
        title, reason = self.captions.addendum, self.captions.reason
        return f"{title}: {stamp(addendum.at)} | {addendum.author} | {reason}: {addendum.reason}"

    def framed(self, text: str, *heading: str) -> str:
        """Plain text under the draft mark and a heading."""
        addenda = [f"{self.heading_of(each)}\n{each.text}" for each in self.addenda]
        head = "\n".join(filter(None, (self.draft_mark, *heading)))
        return "\n\n".join(filter(None, (head, text, *addenda)))


def stamp(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"

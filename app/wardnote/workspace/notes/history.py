"""A note's record retold for people: what was heard, and who changed what."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal

from wardnote.export.text import speaker_labels
from wardnote.note import rows
from wardnote.note.line import Line
from wardnote.note.review import Review
from wardnote.note.shared_ends import shared_ends

Kind = Literal[
    "consented", "accepted", "rejected", "typed", "checked", "reassigned", "roles",
    "undone", "redone", "signed",
]  # fmt: skip
_PAUSE = timedelta(minutes=1)


@dataclass(frozen=True)
class Step:
    at: datetime
    who: str
    kind: Kind
    before: str = ""
    after: str = ""


@dataclass
class Transcription:
    at: datetime
    who: str
    started: rows.Started
    heard: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)


@dataclass(frozen=True)
class _Typing:
    """A run of keystrokes in one place, and the lines as they were before it."""

    at: datetime
    who: str
    change: rows.Change
    before: Sequence[Line]


def history_of(record: Iterable[tuple[datetime, str | None, rows.Row]]) -> list[Transcription]:
    """The earliest first. Only the last one is the note."""
    review, typing = Review(), None
    told: list[Transcription] = []
    for at, who, row in record:
        if review.is_signed:
            break
        before = list(review.lines) if who else []
        review.apply(row)
        if isinstance(row, rows.Started):
            told.append(Transcription(at, who or "", row))
            typing = None
        elif isinstance(row, rows.Heard) and row.line == len(told[-1].heard):
            told[-1].heard.append(row.passage.utterance.text)
        elif who and isinstance(row, rows.Typed):
            if typing and _carries_on(typing, at, who, row):
                before = list(typing.before)
                told[-1].steps.pop()
            typing = _Typing(at, who, row.changes[0], before)
            told[-1].steps.append(Step(at, who, "typed", *_difference(before, review.lines)))
        elif who:
            typing = None
            told[-1].steps += [Step(at, who, *each) for each in _deeds(row, before, review)]
    return told


def _carries_on(typing: _Typing, at: datetime, who: str, row: rows.Typed) -> bool:
    last, [change, *others] = typing.change, row.changes
    is_same_place = not others and last.line == change.line and last.touches(change)
    return is_same_place and who == typing.who and at - typing.at < _PAUSE


def _deeds(row: rows.Row, before: Sequence[Line], review: Review) -> list[tuple[Kind, str, str]]:
    match row:
        case rows.Consented():
            return [("consented", "", "")]
        case rows.Decided():
            return [_decision(before[choice.line], choice) for choice in row.choices]
        case rows.Acknowledged():
            line = before[row.line]
            mark = line.marks[row.mark]
            return [("checked", line.utterance.text[mark.start : mark.end], "")]
        case rows.Reassigned():
            return [("reassigned", _voiced(before[n]), _voiced(review.lines[n])) for n in row.voices]
        case rows.RolesConfirmed():
            labels = speaker_labels(row.parts, review.language)
            return [("roles", ", ".join(f"{who}: {label}" for who, label in labels.items()), "")]
        case rows.Undone() | rows.Redone():
            kind: Kind = "undone" if isinstance(row, rows.Undone) else "redone"
            return [(kind, *_difference(before, review.lines))]
        case rows.Signed():
            return [("signed", "", "")]
    return []


def _decision(line: Line, choice: rows.Choice) -> tuple[Kind, str, str]:
    heard = line.utterance.text[choice.start : choice.end]
    if choice.text is not None:
        return "accepted", heard, choice.text
    return "rejected", heard, next((s.edit.after for s in line.within(choice)), "")


def _voiced(line: Line) -> str:
    return " ".join(f"{part.speaker}: {part.text.strip()}" for part in line.parts)


def _difference(before: Sequence[Line], after: Sequence[Line]) -> tuple[str, str]:
    """In whole words, since "5" to "50" says less than "5mg" to "50mg"."""
    changed = [(old.text, new.text) for old, new in zip(before, after, strict=False) if old is not new]
    old, new = ([word for pair in changed for word in pair[side].split()] for side in (0, 1))
    head, tail = shared_ends(old, new)
    return " ".join(old[head : len(old) - tail]), " ".join(new[head : len(new) - tail])

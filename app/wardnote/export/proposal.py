"""A transcript that nobody has reviewed, for programs and for people."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from wardnote.export.text import speaker_labels
from wardnote.note.line import Line
from wardnote.note.review import Review
from wardnote.note.transcript import Edit, Mark, Span
from wardnote.note.turns import Turn

Wording = Callable[[Edit], str]


@dataclass(frozen=True)
class Proposal:
    id: str | int
    review: Review
    turns: Sequence[Turn]
    warnings: list[str] = field(default_factory=list)
    # Some of the input could not be read.
    is_incomplete: bool = False


def as_json(proposal: Proposal) -> dict[str, Any]:
    lines, cast = proposal.review.lines, proposal.review.cast
    turns: list[dict[str, Any]] = []
    edits, marks, offset = [], [], 0
    for turn in proposal.turns:
        text = ""
        for line, span in _shares(lines, turn):
            text += " " if text and span.end > span.start else ""
            shift, is_last = offset + len(text) - span.start, span.end == len(line.utterance.text)
            edits += [_moved(edit, shift, span) for edit in line.pending if edit.overlaps(span)]
            marks += [
                _moved(m, shift, span) for m in line.marks if span.start <= m.start < span.end + is_last
            ]
            text += line.utterance.text[span.start : span.end]
        start_s, end_s = turn.times_s(lines)
        role = cast[turn.speaker].role if turn.speaker in cast else "unknown"
        turns.append({"speaker": turn.speaker, "role": role, "start": start_s, "end": end_s, "text": text})
        offset += len(text) + 1
    return {
        "id": proposal.id,
        "raw": "\n".join(turn["text"] for turn in turns),
        "text": "\n".join(_joined(lines, turn, first_choice) for turn in proposal.turns),
        "reviewed": False,
        "turns": turns,
        "edits": edits,
        "marks": marks,
        "warnings": proposal.warnings,
        "refused": [
            {"before": row.edit.before, "after": row.edit.after, "reason": row.edit.reason}
            for row in proposal.review.refused
        ],
    }


def as_text(proposal: Proposal) -> str:
    """Only `sure` edits are applied. The others stand as questions."""
    review = proposal.review
    labels = speaker_labels(review.cast, review.language) if len(review.cast) > 1 else {}
    said = ((labels.get(turn.speaker), _joined(review.lines, turn, for_reading)) for turn in proposal.turns)
    return "\n".join(f"{label}: {text}" if label else text for label, text in said)


def first_choice(edit: Edit) -> str:
    return edit.after


def for_reading(edit: Edit) -> str:
    return edit.after if edit.tier == "sure" else f"[{edit.before}→{'|'.join(edit.choices)}?]"


def worded(line: Line, wording: Wording = first_choice, span: Span | None = None) -> str:
    text = line.utterance.text
    span = span or Span(0, len(text))
    position, parts = span.start, []
    for edit in filter(span.overlaps, line.pending):
        parts += [text[position : edit.start], wording(edit)]
        position = edit.end
    return "".join([*parts, text[position : span.end]])


def _shares(lines: Sequence[Line], turn: Turn) -> list[tuple[Line, Span]]:
    """Without the space at which the next speaker takes over."""
    shares = []
    for number, span in turn.spans:
        text = lines[number].utterance.text
        end = span.end if span.end == len(text) else max(span.start, len(text[: span.end].rstrip()))
        shares.append((lines[number], Span(span.start, end)))
    return shares


def _joined(lines: Sequence[Line], turn: Turn, wording: Wording) -> str:
    return " ".join(
        worded(line, wording, span) for line, span in _shares(lines, turn) if span.end > span.start
    )


def _moved(item: Edit | Mark, shift: int, within: Span) -> dict[str, Any]:
    fields = {name: getattr(item, name) for name in item.__struct_fields__}
    return fields | {"start": item.start + shift, "end": min(item.end, within.end) + shift}

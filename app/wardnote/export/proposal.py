"""A transcript that nobody has reviewed, for programs and for people."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from wardnote.note.transcript import Edit, Passage


@dataclass(frozen=True)
class Proposal:
    id: str | int
    turns: Sequence[Sequence[Passage]]
    warnings: list[str] = field(default_factory=list)


def by_speaker(passages: Sequence[Passage]) -> list[list[Passage]]:
    return [list(turn) for _, turn in groupby(passages, lambda passage: passage.utterance.speaker)]


def as_json(proposal: Proposal) -> dict[str, Any]:
    turns, edits, marks, offset = [], [], [], 0
    for turn in proposal.turns:
        text = ""
        for passage in turn:
            text += " " if text and passage.utterance.text else ""
            shift = offset + len(text)
            edits += [_moved(edit, shift) for edit in passage.edits]
            marks += [_moved(mark, shift) for mark in passage.marks]
            text += passage.utterance.text
        first, last = turn[0].utterance, turn[-1].utterance
        turns.append(
            {
                "speaker": first.speaker,
                "role": "unknown",
                "start": first.start_s,
                "end": last.end_s,
                "text": text,
            }
        )
        offset += len(text) + 1
    return {
        "id": proposal.id,
        "raw": "\n".join(str(turn["text"]) for turn in turns),
        "text": "\n".join(_joined(turn, lambda edit: edit.after) for turn in proposal.turns),
        "reviewed": False,
        "turns": turns,
        "edits": edits,
        "marks": marks,
        "warnings": proposal.warnings,
    }


def as_text(proposal: Proposal) -> str:
    """Only `sure` edits are applied. The others stand as questions."""
    is_dialogue = len({turn[0].utterance.speaker for turn in proposal.turns}) > 1
    return "\n".join(
        f"{turn[0].utterance.speaker}: " * is_dialogue + _joined(turn, for_reading) for turn in proposal.turns
    )


def for_reading(edit: Edit) -> str:
    return edit.after if edit.tier == "sure" else f"[{edit.before}→{'|'.join(edit.choices)}?]"


def worded(passage: Passage, wording: Callable[[Edit], str]) -> str:
    text, position, parts = passage.utterance.text, 0, []
    for edit in passage.edits:
        parts += [text[position : edit.start], wording(edit)]
        position = edit.end
    return "".join([*parts, text[position:]])


def _joined(turn: Sequence[Passage], wording: Callable[[Edit], str]) -> str:
    return " ".join(worded(passage, wording) for passage in turn if passage.utterance.text)


def _moved(span: Any, shift: int) -> dict[str, Any]:
    fields = {name: getattr(span, name) for name in span.__struct_fields__}
    return fields | {"start": span.start + shift, "end": span.end + shift}

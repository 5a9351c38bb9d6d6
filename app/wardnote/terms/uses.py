"""What became of each term that a machine proposed in a note."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wardnote.note.line import Line, Standing
from wardnote.note.rows import Heard, Proposed, Row, Started
from wardnote.note.transcript import Edit


@dataclass(frozen=True)
class Use:
    line: int
    heard: str
    term: str
    accepted: bool
    # It came from an entry or from spelled-out letters, and not from a guess.
    is_listed: bool


def uses_in(rows: Sequence[Row], lines: Sequence[Line]) -> Iterator[Use]:
    """Read from the rows, because a proposal that was typed over is no longer in its line."""
    proposed: list[tuple[int, Edit]] = []
    for row in rows:
        match row:
            case Started():
                proposed.clear()
            case Heard():
                proposed += ((row.line, edit) for edit in row.passage.edits)
            case Proposed() if any(
                s.edit.overlaps(row.edit) and not s.is_typed for s in _of(lines, row.line)
            ):
                proposed.append((row.line, row.edit))
    for number, edit in proposed:
        if edit.source == "llm" or edit.step == "unit":
            continue
        texts = [s.text for s in _of(lines, number) if s.edit.overlaps(edit) and s.verdict == "accepted"]
        terms = [choice.strip() for choice in edit.choices]
        taken = max((term for term in terms if any(term in text for text in texts)), key=len, default=None)
        for term in dict.fromkeys([terms[0], taken or terms[0]]):
            yield Use(number, edit.before, term, term == taken, edit.source in ("dictionary", "rule"))


def _of(lines: Sequence[Line], number: int) -> Sequence[Standing]:
    return lines[number].standings if number < len(lines) else ()

"""The state of a note, derived by replaying its rows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from wardnote.note.line import Line, Standing
from wardnote.note.rivals import merge_rivals
from wardnote.note.rows import (
    Acknowledged,
    Anchor,
    Change,
    Choice,
    Decided,
    Heard,
    Proposed,
    Redone,
    Row,
    Signed,
    Started,
    Typed,
    Undone,
)
from wardnote.note.transcript import Edit, Tier
from wardnote.note.turns import Turn, turns_of


@dataclass
class _Step:
    """One undoable step: the lines that it changed, as they were and as they became."""

    before: dict[int, Line]
    after: dict[int, Line]
    # The edit being typed, while more keystrokes may still join this step.
    typing: Anchor | None = None


class Review:
    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.language = ""
        self.lines: list[Line] = []
        self.signed_text: str | None = None
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        for row in rows:
            self.apply(row)

    def apply(self, row: Row) -> None:
        if self.is_signed:
            return
        match row:
            case Started():
                self.language, self.lines, self._done, self._undone = row.language, [], [], []
            case Heard() if row.line == len(self.lines):
                self.lines.append(Line.of(row.passage))
            case Proposed():
                self._propose(row.line, row.edit)
            case Decided():
                lines = {choice.line: self.lines[choice.line] for choice in row.choices}
                for choice in row.choices:
                    lines[choice.line] = _decide(lines[choice.line], choice)
                self._do(lines)
            case Typed():
                lines = {change.line: _type(self.lines[change.line], change) for change in row.changes}
                self._do(lines, row.changes[0] if len(row.changes) == 1 else None)
            case Acknowledged():
                line = self.lines[row.line]
                self._do({row.line: replace(line, acknowledged=line.acknowledged | {row.mark})})
            case Undone() if self._done:
                self._undone.append(self._done.pop())
                self._put(self._undone[-1].before)
            case Redone() if self._undone:
                self._done.append(self._undone.pop())
                self._put(self._done[-1].after)
            case Signed():
                self.signed_text = row.text

    def _propose(self, number: int, edit: Edit) -> None:
        # The proposal joins every state that undo and redo can reach, or none.
        now = {number: self.lines[number]}
        past = (lines for step in self._done + self._undone for lines in (step.before, step.after))
        states = [now, *(lines for lines in past if number in lines)]
        standings = (standing for lines in states for standing in lines[number].standings)
        if not any(standing.verdict != "pending" and standing.edit.touches(edit) for standing in standings):
            for lines in states:
                lines[number] = _add_rival(lines[number], edit)
            self._put(now)

    def _do(self, lines: dict[int, Line], change: Change | None = None) -> None:
        step = _Step({number: self.lines[number] for number in lines}, lines, change)
        last = self._done[-1].typing if self._done and not self._undone else None
        # Keystrokes join up, so that undo takes back a word at a time.
        if (
            change
            and last
            and last.line == change.line
            and last.touches(change)
            and not change.text.isspace()
        ):
            step.before = self._done.pop().before
        self._done.append(step)
        self._undone.clear()
        self._put(lines)

    def _put(self, lines: dict[int, Line]) -> None:
        for number, line in lines.items():
            self.lines[number] = line

    @property
    def is_signed(self) -> bool:
        return self.signed_text is not None

    @property
    def can_undo(self) -> bool:
        return bool(self._done) and not self.is_signed

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self.is_signed

    @property
    def turns(self) -> list[Turn]:
        return turns_of(self.lines)

    @property
    def text(self) -> str:
        if self.signed_text is not None:
            return self.signed_text
        return "\n".join(turn.text for turn in self.turns if turn.text)

    def pending(self, tier: Tier | None = None) -> Iterator[tuple[int, Edit]]:
        for number, line in enumerate(self.lines):
            yield from ((number, edit) for edit in line.pending if tier in (None, edit.tier))

    def doubts(self) -> Iterator[tuple[int, int]]:
        """Line and mark numbers of what must still be acknowledged."""
        for number, line in enumerate(self.lines):
            yield from ((number, mark) for mark in line.doubts)


def choose(line: int, edit: Edit, text: str | None) -> Choice:
    return Choice(edit.start, edit.end, line, text)


def _decide(line: Line, choice: Choice) -> Line:
    def decided(standing: Standing) -> Standing:
        edit = standing.edit
        if standing.is_typed or (edit.start, edit.end) != (choice.start, choice.end):
            return standing
        if choice.text is None:
            return Standing(edit, "rejected", edit.before)
        return Standing(edit, "accepted", choice.text)

    return replace(line, standings=tuple(map(decided, line.standings)))


def _type(line: Line, change: Change) -> Line:
    reading = line.reading(change)
    text = reading[: change.head] + change.text + reading[len(reading) - change.tail :]
    edit = Edit(change.start, change.end, line.utterance.text[change.start : change.end], text, "typed")
    return _supersede(line, Standing(edit, "accepted", text))


def _add_rival(line: Line, edit: Edit) -> Line:
    rivals = [rival for rival in line.pending if rival.overlaps(edit)]
    # What a person taught outranks what a machine guessed.
    ranked = [edit, *rivals] if edit.source == "learned" else [*rivals, edit]
    return _supersede(line, Standing.pending(merge_rivals(line.utterance.text, ranked)))


def _supersede(line: Line, new: Standing) -> Line:
    inside = line.within(new.edit)
    kept = [old for old in line.standings if old not in inside and not old.edit.overlaps(new.edit)]
    return replace(line, standings=tuple(sorted([*kept, new], key=lambda s: (s.edit.start, s.edit.end))))

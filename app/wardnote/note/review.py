"""The state of a note, derived by replaying its rows."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from string import ascii_uppercase

from wardnote.note.line import Line, Standing
from wardnote.note.rivals import merge_rivals
from wardnote.note.rows import (
    Acknowledged,
    Anchor,
    Attributed,
    Change,
    Choice,
    Consented,
    Decided,
    Heard,
    Moved,
    Proposed,
    Reassigned,
    Redone,
    Refused,
    RolesConfirmed,
    RolesSuggested,
    Row,
    Signed,
    Started,
    Typed,
    Undone,
)
from wardnote.note.speakers import Part, Role, Voice
from wardnote.note.transcript import Edit, Mark, Tier
from wardnote.note.turns import Turn, turns_of


@dataclass
class _Step:
    """One undoable step: the lines that it changed, as they were and as they became."""

    before: dict[int, Line]
    after: dict[int, Line]
    # The confirmed roles, before and after.
    parts: tuple[dict[str, Part], dict[str, Part]]
    # The edit being typed, while more keystrokes may still join this step.
    typing: Anchor | None = None


class Review:
    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.is_conversation = False
        self.signed_text: str | None = None
        self._start("")
        for row in rows:
            self.apply(row)

    def _start(self, language: str) -> None:
        self.language = language
        self.lines: list[Line] = []
        self.refused: list[Refused] = []
        self._suggested: dict[str, Role] = {}
        self._confirmed: dict[str, Part] = {}
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    def apply(self, row: Row) -> None:
        if self.is_signed:
            return
        match row:
            case Started():
                self._start(row.language)
            case Consented():
                self.is_conversation = True
            case Heard() if row.line == len(self.lines):
                self.lines.append(Line.of(row.passage))
            case Proposed():
                self._arrive(
                    row.line, partial(_add_rival, edit=row.edit), partial(_is_settled_at, edit=row.edit)
                )
            case Refused() if row not in self.refused:
                self.refused.append(row)
            case Attributed():
                for number, voices in row.voices.items():
                    self._arrive(number, partial(replace, voices=voices), lambda line: line.is_reassigned)
            case Moved() if not self._confirmed:
                for number, voices in row.voices.items():
                    self._arrive(number, partial(_move, voices=voices), lambda line: line.is_reassigned)
            case RolesSuggested():
                self._suggested |= row.roles
            case Signed():
                self.signed_text = row.text
            case _:
                self._act(row)

    def _act(self, row: Row) -> None:
        match row:
            case Decided():
                lines = {choice.line: self.lines[choice.line] for choice in row.choices}
                for choice in row.choices:
                    lines[choice.line] = _decide(lines[choice.line], choice)
                self._do(lines)
            case Typed():
                lines = {change.line: _type(self.lines[change.line], change) for change in row.changes}
                self._do(lines, change=row.changes[0] if len(row.changes) == 1 else None)
            case Acknowledged():
                line = self.lines[row.line]
                self._do({row.line: replace(line, acknowledged=line.acknowledged | {row.mark})})
            case Reassigned():
                self._do(
                    {n: replace(self.lines[n], voices=v, is_reassigned=True) for n, v in row.voices.items()}
                )
            case RolesConfirmed():
                self._do({}, row.parts)
            case Undone() if self._done:
                self._undone.append(step := self._done.pop())
                self._put(step.before, step.parts[0])
            case Redone() if self._undone:
                self._done.append(step := self._undone.pop())
                self._put(step.after, step.parts[1])

    def _arrive(
        self, number: int, change: Callable[[Line], Line], is_settled: Callable[[Line], bool]
    ) -> None:
        """A machine's late result joins every state that undo and redo can reach, or else none."""
        now = {number: self.lines[number]}
        past = (lines for step in self._done + self._undone for lines in (step.before, step.after))
        states = [now, *(lines for lines in past if number in lines)]
        if not any(is_settled(lines[number]) for lines in states):
            for lines in states:
                lines[number] = change(lines[number])
            self.lines[number] = now[number]

    def _do(
        self, lines: dict[int, Line], parts: dict[str, Part] | None = None, change: Change | None = None
    ) -> None:
        confirmed = self._confirmed | parts if parts else self._confirmed
        step = _Step(
            {number: self.lines[number] for number in lines}, lines, (self._confirmed, confirmed), change
        )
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
        self._put(lines, confirmed)

    def _put(self, lines: dict[int, Line], confirmed: dict[str, Part]) -> None:
        self._confirmed = confirmed
        for number, line in lines.items():
            self.lines[number] = line

    @property
    def cast(self) -> dict[str, Part]:
        """Everyone who says something, in order of first speech, with their confirmed or suggested role."""
        speakers = dict.fromkeys(
            part.speaker for line in self.lines for part in line.parts if part.text.strip()
        )
        return {
            who: self._confirmed.get(who) or Part(self._suggested.get(who, "unknown")) for who in speakers
        }

    def new_speakers(self) -> Iterator[str]:
        """Letters that nobody has had, so that a new speaker inherits no role."""
        taken = {turn.speaker for turn in self.turns} | self._confirmed.keys() | self._suggested.keys()
        names = (letter + str(lap or "") for lap in count() for letter in ascii_uppercase)
        return (name for name in names if name not in taken)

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


def _is_settled_at(line: Line, edit: Edit) -> bool:
    if edit.source == "llm" and any(sure.tier == "sure" and sure.overlaps(edit) for sure in line.pending):
        return True
    return any(standing.verdict != "pending" and standing.edit.touches(edit) for standing in line.standings)


def _add_rival(line: Line, edit: Edit) -> Line:
    standing = [rival for rival in line.pending if rival.overlaps(edit)]
    return _supersede(line, Standing.pending(merge_rivals(line.utterance.text, standing, edit)))


def _move(line: Line, voices: tuple[Voice, ...]) -> Line:
    if voices == line.voices:
        return line
    reason = "The language model gave this to another speaker. Check who said it."
    doubt = Mark(0, len(line.utterance.text), "moved-turn", reason, doubtful=True)
    return replace(line, voices=voices, marks=(*line.marks, doubt))


def _supersede(line: Line, new: Standing) -> Line:
    inside = line.within(new.edit)
    kept = [old for old in line.standings if old not in inside and not old.edit.overlaps(new.edit)]
    return replace(line, standings=tuple(sorted([*kept, new], key=lambda s: (s.edit.start, s.edit.end))))

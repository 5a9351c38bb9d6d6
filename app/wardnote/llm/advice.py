"""Runs the passes over a note. All bad replies together cost one notice, and a failed server another."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace

from msgspec import Struct, structs

from wardnote.errors import cause_of
from wardnote.language import language_for
from wardnote.llm.client import BadReplyError, Chat
from wardnote.llm.roles import RolePass, role_chunks
from wardnote.llm.settings import LlmSettings
from wardnote.llm.words import Numbered, ask_for_edits, word_chunks
from wardnote.note.line import Line, Standing
from wardnote.note.speakers import Role, Said
from wardnote.note.transcript import Edit


class Advice(Struct, frozen=True):
    # By line number. An edit may overlap a pending one, as its rival.
    edits: tuple[tuple[int, Edit], ...] = ()
    refused: tuple[tuple[int, Edit], ...] = ()
    # Only those that differ from the roles so far.
    roles: dict[str, Role] = {}
    # From a turn's index to the speaker who really said it.
    moves: dict[int, str] = {}
    notice: str = ""
    unparseable: int = 0


def advise(
    lines: Sequence[Line],
    turns: Sequence[Said] | None,
    roles: Mapping[str, Role],
    language: str,
    settings: LlmSettings,
) -> Iterator[Advice]:
    """One advice for each chunk of each pass, asked for only when it is wanted. A dictation has no turns."""
    passes = [name for name in settings.passes if name == "words" or turns]
    if not (settings.model and passes and any(line.text.strip() for line in lines)):
        return
    has_told = False
    try:
        with closing(Chat(settings)) as chat:
            draft = _Draft(chat, lines, turns or (), roles, language)
            for name in passes:
                for advice in draft.word_pass() if name == "words" else draft.role_pass():
                    yield structs.replace(advice, notice="") if has_told else advice
                    has_told = has_told or bool(advice.notice)
    except Exception as error:
        yield Advice(notice=cause_of(error))


class _Draft:
    """The note as it would be if all advice so far were taken, which is what the next pass reads."""

    def __init__(
        self,
        chat: Chat,
        lines: Sequence[Line],
        turns: Sequence[Said],
        roles: Mapping[str, Role],
        language: str,
    ) -> None:
        self._chat, self._language = chat, language_for(language)
        self._lines, self._turns, self._roles = list(lines), list(turns), dict(roles)
        self._turn_of = _turns_by_line(lines, turns)
        self._answered: dict[str, Role] = {}
        self._moved: set[int] = set()
        self._told: set[tuple[int, int, int, str]] = set()

    def word_pass(self) -> Iterator[Advice]:
        roles: list[Role] = ["unknown"] * len(self._lines)
        for number, turn in self._turn_of.items():
            roles[number] = self._roles.get(self._turns[turn].speaker, "unknown")
        for chunk in word_chunks(tuple(self._lines), roles):
            try:
                edits, refused = map(self._untold, ask_for_edits(self._chat, chunk, self._language))
            except BadReplyError as error:
                yield Advice(notice=str(error), unparseable=1)
                continue
            for number, edit in edits:
                self._take(number, edit)
            yield Advice(edits, refused)

    def role_pass(self) -> Iterator[Advice]:
        """The result comes with the last chunk."""
        reading = RolePass(tuple(self._turns), self._language, self._answered)
        chunks = role_chunks(self._turns)
        for chunk in chunks:
            try:
                reading.read(self._chat, chunk)
            except BadReplyError as error:
                yield Advice(notice=str(error), unparseable=1)
                return
            if reading.is_discredited or chunk is chunks[-1]:
                yield self._adopt(*reading.result())
                return
            yield Advice()

    def _adopt(self, roles: dict[str, Role], moves: dict[int, str]) -> Advice:
        news = {speaker: role for speaker, role in roles.items() if self._roles.get(speaker) != role}
        moves = {turn: speaker for turn, speaker in moves.items() if turn not in self._moved}
        self._answered |= roles
        self._roles |= roles
        self._moved |= moves.keys()
        for turn, speaker in moves.items():
            self._turns[turn] = Said(speaker, self._turns[turn].text)
        return Advice(roles=news, moves=moves)

    def _untold(self, edits: Sequence[Numbered]) -> tuple[Numbered, ...]:
        keyed = {(number, edit.start, edit.end, edit.after): (number, edit) for number, edit in edits}
        untold = tuple(each for key, each in keyed.items() if key not in self._told)
        self._told |= keyed.keys()
        return untold

    def _take(self, number: int, edit: Edit) -> None:
        line = self._lines[number]
        if any(map(edit.overlaps, line.pending)):
            return
        standings = sorted([*line.standings, Standing.pending(edit)], key=lambda each: each.edit.start)
        self._lines[number] = replace(line, standings=tuple(standings))
        turn = self._turn_of.get(number)
        if turn is not None and (said := self._turns[turn]).text.count(edit.before) == 1:
            self._turns[turn] = Said(said.speaker, said.text.replace(edit.before, edit.after))


def _turns_by_line(lines: Sequence[Line], turns: Sequence[Said]) -> dict[int, int]:
    """Only for the lines whose words are in exactly one turn."""
    holders = ([at for at, turn in enumerate(turns) if line.text.strip() in turn.text] for line in lines)
    return {number: found[0] for number, found in enumerate(holders) if len(found) == 1}

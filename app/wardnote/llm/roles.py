"""The role pass. No guard can prove a role, so the model must agree with itself to be heard at all."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, get_args

from msgspec import Struct

from wardnote.language import Language
from wardnote.llm.chunks import chunked, split
from wardnote.llm.client import BadReplyError, Chat, object_of
from wardnote.llm.prompts import prompts_for
from wardnote.llm.views import occurrences
from wardnote.note.speakers import Role, Said
from wardnote.note.transcript import Span

_TURNS_A_MOVE, _MOST_MOVES_A_CHUNK = 10, 5


class _Move(Struct):
    words: str
    speaker: str


class _Reply(Struct):
    roles: dict[str, Role]
    moves: list[_Move] = []


class Excerpt(NamedTuple):
    """A turn, or a part of a long one."""

    turn: int
    speaker: str
    text: str
    is_whole: bool


def role_chunks(turns: Sequence[Said]) -> list[list[Excerpt]]:
    excerpts = (
        Excerpt(index, turn.speaker, turn.text[span.start : span.end], span == Span(0, len(turn.text)))
        for index, turn in enumerate(turns)
        for span in split(turn.text, partial(_shown_span, turn.text))
    )
    return list(chunked(excerpts, lambda excerpt: _shown("S99", excerpt.text)))


def _shown(label: str, text: str) -> dict[str, str]:
    return {"speaker": label, "text": text}


def _shown_span(text: str, span: Span) -> object:
    return _shown("S99", text[span.start : span.end])


@dataclass
class RolePass:
    """Gathers the answers on every chunk, because a late one can discredit the first."""

    turns: Sequence[Said]
    language: Language
    # What earlier passes answered, which this one must not contradict either.
    earlier: Mapping[str, Role]
    is_discredited: bool = False
    _roles: dict[str, Role] = field(default_factory=dict)
    _moves: dict[int, str] = field(default_factory=dict)

    def read(self, chat: Chat, chunk: Sequence[Excerpt]) -> None:
        """Asks twice with the labels exchanged, to catch answers that follow a label and not the talk."""
        speakers = list(dict.fromkeys(excerpt.speaker for excerpt in chunk))
        roles, moves = self._ask(chat, chunk, speakers)
        roles_again, moves_again = self._ask(chat, chunk, [*speakers[1:], speakers[0]])
        named = {speaker: role for speaker, role in roles.items() if role != "unknown"}
        so_far = {**self.earlier, **self._roles}
        if roles != roles_again or any(so_far.get(speaker, role) != role for speaker, role in named.items()):
            self.is_discredited = True
        self._roles |= named
        self._moves |= dict(moves.items() & moves_again.items())

    def result(self) -> tuple[dict[str, Role], dict[int, str]]:
        # One role for everybody is also what a model says that has understood nothing.
        if self.is_discredited or len(set(self._roles.values())) < 2:
            return {}, {}
        moves = {
            turn: speaker
            for turn, speaker in sorted(self._moves.items())
            if self._roles.get(speaker) not in (None, self._roles.get(self.turns[turn].speaker))
        }
        left = Counter(moves.get(index, turn.speaker) for index, turn in enumerate(self.turns))
        silences_someone = any(not left[turn.speaker] for turn in self.turns)
        is_many = len(moves) > max(1, len(self.turns) // _TURNS_A_MOVE)
        return self._roles, {} if silences_someone or is_many else moves

    def _ask(
        self, chat: Chat, chunk: Sequence[Excerpt], speakers: Sequence[str]
    ) -> tuple[dict[str, Role], dict[int, str]]:
        labels = {speaker: f"S{number}" for number, speaker in enumerate(speakers, 1)}
        behind = {label: speaker for speaker, label in labels.items()}
        most = min(_MOST_MOVES_A_CHUNK, 1 + len(chunk) // _TURNS_A_MOVE)
        move = object_of(
            words={"type": "string", "maxLength": 60}, speaker={"type": "string", "enum": [*behind]}
        )
        schema = object_of(
            roles=object_of(**{label: {"type": "string", "enum": get_args(Role)} for label in behind}),
            moves={"type": "array", "items": move, "maxItems": most},
        )
        data = {"turns": [_shown(labels[excerpt.speaker], excerpt.text) for excerpt in chunk]}
        instructions = prompts_for(self.language.code).roles
        reply = chat.ask(instructions, data, schema, _Reply, 40 + 20 * len(speakers) + 100 * most)
        if reply.roles.keys() != behind.keys() or any(each.speaker not in behind for each in reply.moves):
            raise BadReplyError("The LLM answered about the wrong speakers.")

        moves: dict[int, str] = {}
        for each in reply.moves:
            places = [e for e in chunk if any(occurrences(each.words.strip(), e.text, self.language))]
            if len(places) == 1 and places[0].is_whole:
                speaker = behind[each.speaker]
                self.is_discredited |= moves.setdefault(places[0].turn, speaker) != speaker
        return {behind[label]: role for label, role in reply.roles.items()}, moves

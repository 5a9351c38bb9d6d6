"""The word pass. The model only quotes words: small ones misnumber lines and miscount offsets."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wardnote.language import Language
from wardnote.language.base import is_latin
from wardnote.llm.chunks import chunked, split
from wardnote.llm.client import Chat, object_of
from wardnote.llm.prompts import prompts_for
from wardnote.llm.vetting import objection, repeats_pending, touches_decided
from wardnote.llm.views import View, occurrences
from wardnote.note.line import Line
from wardnote.note.shared_ends import shared_head, shared_tail
from wardnote.note.speakers import Role
from wardnote.note.transcript import Edit, Span

Numbered = tuple[int, Edit]

_LONGEST_QUOTE, _LONGEST_REASON, _MOST_EDITS = 60, 60, 12
_TOKENS_AN_EDIT = 100
_PLAIN_REASON = "The LLM takes this for a mishearing."


class _Pair(Struct):
    heard: Annotated[str, Meta(max_length=500)]
    replacement: Annotated[str, Meta(max_length=500)]
    reason: str = ""


class _Reply(Struct):
    edits: Annotated[list[_Pair], Meta(max_length=100)]


@dataclass(frozen=True)
class Stretch:
    """A line, or a part of a long one."""

    number: int
    line: Line
    span: Span
    role: Role

    def view(self, with_proposals: bool) -> View:
        return View.of(self.line, self.span, with_proposals=with_proposals)

    def shown(self) -> dict[str, object]:
        shown: dict[str, object] = {} if self.role == "unknown" else {"role": self.role}
        shown["heard"] = self.view(with_proposals=False).text
        if pending := [each.edit for each in self.line.within(self.span) if each.verdict == "pending"]:
            shown["dictionary"] = self.view(with_proposals=True).text
            shown["candidates"] = {edit.before: edit.choices for edit in pending if edit.tier == "check"}
        return shown


def word_chunks(lines: Sequence[Line], roles: Sequence[Role]) -> Iterator[list[Stretch]]:
    """`roles` has one role a line."""
    stretches = (
        Stretch(number, line, span, role)
        for number, (line, role) in enumerate(zip(lines, roles, strict=True))
        for span in split(line.utterance.text, partial(_shown, line, role))
    )
    return chunked(stretches, Stretch.shown)


def _shown(line: Line, role: Role, span: Span) -> object:
    return Stretch(0, line, span, role).shown()


def ask_for_edits(
    chat: Chat, chunk: Sequence[Stretch], language: Language
) -> tuple[list[Numbered], list[Numbered]]:
    """The edits that may be shown, and the refused ones."""
    most = min(_MOST_EDITS, 2 + sum(each.span.end - each.span.start for each in chunk) // 60)
    quote = {"type": "string", "minLength": 1, "maxLength": _LONGEST_QUOTE}
    pair = object_of(heard=quote, replacement=quote, reason={"type": "string", "maxLength": _LONGEST_REASON})
    schema = object_of(edits={"type": "array", "items": pair, "maxItems": most})
    data = {"lines": [stretch.shown() for stretch in chunk]}
    reply = chat.ask(prompts_for(language.code).words, data, schema, _Reply, most * _TOKENS_AN_EDIT)

    allowed: list[Numbered] = []
    refused: list[Numbered] = []
    for stretch, edit in (place for pair in reply.edits for place in _located(pair, chunk, language)):
        line = stretch.line
        if touches_decided(line, edit) or repeats_pending(line, edit):
            continue
        if reason := objection(line.utterance.text, edit, language):
            refused.append((stretch.number, replace(edit, reason=reason)))
        elif not any(number == stretch.number and other.overlaps(edit) for number, other in allowed):
            allowed.append((stretch.number, edit))
    return sorted(allowed, key=lambda each: (each[0], each[1].start)), refused


def _located(pair: _Pair, chunk: Sequence[Stretch], language: Language) -> Iterator[tuple[Stretch, Edit]]:
    """An edit for each place where the quoted words stand, as heard or else as the dictionary has them."""
    quote, replacement = (
        unicodedata.normalize("NFC", each).strip() for each in (pair.heard, pair.replacement)
    )
    if quote == replacement or not all(map(str.isprintable, replacement.split())):
        return
    for with_proposals in (False, True):
        views = [(stretch, stretch.view(with_proposals)) for stretch in chunk]
        places = [(*each, span) for each in views for span in occurrences(quote, each[1].text, language)]
        if places:
            break
    head, tail = _context(quote, replacement)
    reason = _plain(pair.reason)
    for stretch, view, span in places:
        changed = Span(span.start + head, span.end - tail)
        heard, after = view.anchor(changed, replacement[head : len(replacement) - tail])
        before = stretch.line.utterance.text[heard.start : heard.end]
        if before != after:
            yield stretch, Edit(heard.start, heard.end, before, after, "llm", "words", "check", reason)


def _context(quote: str, replacement: str) -> tuple[int, int]:
    """How many characters at each end were quoted only to say where. A word is left on both sides."""
    old, new = (re.findall(r"\w+|\W", text) for text in (quote, replacement))
    spare = max(0, min(len(old), len(new)) - 1)
    head = min(shared_head(old, new), spare)
    tail = min(shared_tail(old, new), spare - head)
    lead, trail = len("".join(old[:head])), len("".join(old[len(old) - tail :]))
    # A particle after a Latin term is no part of it: 카테터를, catheter를.
    particle = re.search(r"(?<=[A-Za-z])[^\W\dA-Za-z]+$", replacement[lead : len(replacement) - trail])
    rest = quote[lead : len(quote) - trail]
    if particle and not is_latin(particle[0]) and rest[1:].endswith(particle[0]):
        trail += len(particle[0])
    return lead, trail


def _plain(reason: str) -> str:
    """The model's words are named as its own, and dropped if they hold markup, an address or a number."""
    words = " ".join(unicodedata.normalize("NFC", reason).split()).rstrip(".")
    is_plain = len(words) < _LONGEST_REASON and re.fullmatch(r"[^\W\d_](?:[^\W\d_]|[ ,'’-])+", words)
    return f"The LLM says: {words}." if is_plain else _PLAIN_REASON

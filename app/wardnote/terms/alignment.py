"""Says which heard words each word of a corrected text stands for.

What the two texts share anchors them. Between the anchors, sound decides where one term ends and the
next begins, and what is only a particle.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from math import inf
from typing import Literal, NamedTuple

from rapidfuzz.distance import Levenshtein

from wardnote.language import Language
from wardnote.language.base import is_latin
from wardnote.language.spelling import ear_for, firm_length
from wardnote.lexicon.entry import form_key
from wardnote.note.shared_ends import shared_ends
from wardnote.note.transcript import Span
from wardnote.safety.quantities import quantities

_FURTHEST_PER_SOUND = 0.33
# Among words that differ anyway, some run always sounds a little like a term. There, only a close and
# long likeness counts.
_CLOSE_PER_SOUND, _FEWEST_SOUNDS = 0.12, 5
# L-tube, SpO2, I/O and 5-FU are one word each.
_LETTER = "A-Za-zÀ-ÖØ-öø-ỹ"
_WORD = rf"(?:\d+-)?[{_LETTER}][{_LETTER}\d]*(?:[-/&][{_LETTER}\d]+)*"
_MOST_HEARD_TOKENS = 14
_MOST_TOKENS_BY_RUNS = 400
# Heard times written tokens. A longer stretch with nothing in common is another text.
_LARGEST_GAP = 1200
_UNEXPLAINED_SOUND, _OTHER_PARTICLE = 0.8, 0.5


class Link(NamedTuple):
    heard: Span
    written: Span


class _Token(NamedTuple):
    span: Span
    key: str
    is_quantity: bool


class _Step(NamedTuple):
    """Without a link, a step is a token that both texts have, or one that nothing accounts for."""

    kind: Literal["same", "unexplained", "close", "loose"]
    link: Link | None = None


def links(heard: str, written: str, language: Language) -> list[Link]:
    """One for each written word that was heard as something that sounds like it. In order on both sides."""
    old, new = _tokens(heard, language), _tokens(written, language)
    paths = (_by_sound(*gap, heard, written, language) for gap in _gaps(old, new))
    found = [link for path in paths for link in _credible(path)]
    starts, ends = {link.heard.start for link in found}, {link.heard.end for link in found}
    # A piece of a word is a term only if a particle or another term is the rest.
    return [
        link
        for link in found
        if (link.heard.start in ends or language.starts_word(heard, link.heard.start))
        and (link.heard.end in starts or language.may_end_at(heard, link.heard.end))
    ]


def _tokens(text: str, language: Language) -> list[_Token]:
    """A unit is one token, the same whether it is spoken or written."""
    units = [each for each in quantities(text, language) if each.kind == "unit"]
    tokens = [_Token(Span(unit.start, unit.end), f" {unit.value}", True) for unit in units]
    for unit in units:
        text = text[: unit.start] + " " * (unit.end - unit.start) + text[unit.end :]
    for word in re.finditer(f"{_WORD}|{language.atom}", text):
        tokens.append(_Token(Span(*word.span()), word[0].lower(), not any(map(str.isalpha, word[0]))))
    return sorted(tokens, key=lambda token: token.span.start)


def _gaps(old: list[_Token], new: list[_Token]) -> Iterator[tuple[list[_Token], list[_Token]]]:
    # Matching is quadratic, and one correction leaves most of a long text as it was.
    before, after = [token.key for token in old], [token.key for token in new]
    head, tail = shared_ends(before, after)
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    old_from = new_from = 0
    for old_at, new_at, size in _shared_runs([t.key for t in old], [t.key for t in new]):
        # One syllable or small word in common may be chance: the 이 of 노티파이, the "a" of "a pixie ban".
        if size == 1 and len(old[old_at].key) < 3 and not old[old_at].is_quantity:
            continue
        if 0 < (old_at - old_from) * (new_at - new_from) <= _LARGEST_GAP:
            yield old[old_from:old_at], new[new_from:new_at]
        old_from, new_from = old_at + size, new_at + size


def _shared_runs(old: list[str], new: list[str]) -> list[tuple[int, int, int]]:
    """Long runs anchor best, but difflib takes cubic time to find them in a long text that repeats itself."""
    if max(len(old), len(new)) <= _MOST_TOKENS_BY_RUNS:
        return list(SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks())
    return [(run.a, run.b, run.size) for run in Levenshtein.opcodes(old, new).as_matching_blocks()]


def _by_sound(
    old: Sequence[_Token], new: Sequence[_Token], heard: str, written: str, language: Language
) -> tuple[_Step, ...]:
    """The cheapest way to account for the tokens on both sides."""
    ear = ear_for(language)
    best: dict[tuple[int, int], tuple[float, tuple[_Step, ...]]] = {(0, 0): (0.0, ())}

    def reach(place: tuple[int, int], cost: float, path: tuple[_Step, ...]) -> None:
        if cost < best.get(place, (inf,))[0]:
            best[place] = cost, path

    def unexplained(token: _Token) -> float:
        return _UNEXPLAINED_SOUND * max(1, firm_length(ear.sounds(token.key)))

    def is_particle(j: int) -> bool:
        return j > 0 and is_latin(new[j - 1].key) and new[j - 1].span.end == new[j].span.start

    for i in range(len(old) + 1):
        for j in range(len(new) + 1):
            cost, path = best[i, j]
            if i < len(old):
                reach((i + 1, j), cost + unexplained(old[i]), (*path, _Step("unexplained")))
            if j < len(new):
                reach((i, j + 1), cost + unexplained(new[j]), (*path, _Step("unexplained")))
            if i == len(old) or j == len(new):
                continue
            if old[i].key == new[j].key:
                reach((i + 1, j + 1), cost, (*path, _Step("same")))
            elif not is_latin(new[j].key):
                reach(
                    (i + 1, j + 1),
                    cost + _OTHER_PARTICLE,
                    (*path, _Step("same" if is_particle(j) else "unexplained")),
                )
            elif not new[j].is_quantity:
                term = written[new[j].span.start : new[j].span.end]
                for count, span, distance in _renderings(old[i:], heard, term, language):
                    length = firm_length(ear.sounds(heard[span.start : span.end]))
                    is_close = length >= _FEWEST_SOUNDS and distance <= _CLOSE_PER_SOUND * length
                    step = _Step("close" if is_close else "loose", Link(span, new[j].span))
                    reach((i + count, j + 1), cost + distance, (*path, step))
    return best[len(old), len(new)][1]


def _credible(path: Sequence[_Step]) -> Iterator[Link]:
    is_explained = all(step.kind != "unexplained" for step in path)
    return (step.link for step in path if step.link and (is_explained or step.kind == "close"))


def _renderings(
    old: Sequence[_Token], heard: str, term: str, language: Language
) -> Iterator[tuple[int, Span, float]]:
    """Each run from the first token on that could be the term, misheard."""
    ear = ear_for(language)
    for count, token in enumerate(old[:_MOST_HEARD_TOKENS], 1):
        if token.is_quantity:
            return
        span = Span(old[0].span.start, token.span.end)
        words = heard[span.start : span.end]
        sounds = ear.sounds(words)
        limit = _FURTHEST_PER_SOUND * firm_length(sounds)
        distance = 0.0 if form_key(words) == form_key(term) else ear.distance(sounds, term, limit)
        if distance <= limit:
            yield count, span, distance

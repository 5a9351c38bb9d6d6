"""Marks what deserves a listen even where nothing changed, since a diff hides the recogniser's mistakes."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise

from wardnote.language import Language
from wardnote.language.base import whole
from wardnote.lexicon.lexicon import Lexicon
from wardnote.lexicon.sound_alikes import neighbours
from wardnote.note.transcript import Mark, MarkKind, Span, Utterance
from wardnote.safety.notation import notation_marks
from wardnote.safety.quantities import Quantity, quantities

# The recogniser's own probability for a word. Below this it is about as often wrong as right.
_UNCLEAR = 0.5
_ROUTES_AND_TIMES = ("IV", "IM", "SC", "SL", "PO", "PR", "QD", "QOD", "BID", "TID", "QID", "PRN")
_LATIN_WORD = re.compile(r"[A-Za-zÀ-ÿ]{4,}")
# What comes before the last number of 1/2, 5-10 and 1 000.
_HEAD_OF_AMOUNT = re.compile(r"(?<![\d.,A-Za-z])(?:\d[\d.,]*[/–-]|\d{1,3}\s(?:\d{3}\s){0,2}(?=\d{3}))")
_PAUSE = r"[ ,.…–—-]+"


def marks_for(utterance: Utterance, drugs: Mapping[Span, str], lexicon: Lexicon) -> list[Mark]:
    """`drugs` are the drug names that edits propose, by where they were heard."""
    text, language = utterance.text, lexicon.language
    amounts = quantities(text, language)
    facts = [*_drugs(text, drugs, lexicon), *_doses(text, amounts), *_small_words(text, language)]
    return [
        *(_doubted_if_unclear(mark, utterance) for mark in facts),
        *_self_corrections(text, [*(Span(q.start, q.end) for q in amounts), *facts], language),
        *_corrected_routes(text, language),
        *notation_marks(text, amounts, language),
        *(
            Mark(*found.span(), "stock-phrase", "Recognisers invent this phrase when nobody speaks.", True)
            for found in _compiled(language.stock_phrases).finditer(text)
        ),
    ]


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


def _doubted_if_unclear(mark: Mark, utterance: Utterance) -> Mark:
    if mark.doubtful or all(word.confidence >= _UNCLEAR for word in utterance.words_in(mark)):
        return mark
    return Mark(
        mark.start, mark.end, mark.kind, f"This {mark.kind} was not heard clearly.", True, mark.options
    )


def _drugs(text: str, proposed: Mapping[Span, str], lexicon: Lexicon) -> Iterator[Mark]:
    written = {Span(*found.span()): found[0] for found in _LATIN_WORD.finditer(text)}
    covered = {index for span in proposed for index in range(span.start, span.end)}
    valid = {
        span: name
        for span, name in written.items()
        if lexicon.category(name) == "drug" and span.start not in covered
    }
    for span, name in (valid | dict(proposed)).items():
        others = neighbours(name)
        reason = "Other drugs sound much like this one." if others else "A drug name."
        yield Mark(span.start, span.end, "drug", reason, options=others)


def _doses(text: str, amounts: list[Quantity]) -> Iterator[Mark]:
    starts = {head.end(): head.start() for head in _HEAD_OF_AMOUNT.finditer(text)}
    for number, unit in pairwise(amounts):
        if unit.kind == "unit" and unit.value is None:
            yield Mark(
                number.start, unit.end, "partial-unit", "Only part of the unit was said. Type the unit.", True
            )
        elif unit.is_dose_unit:
            yield Mark(starts.get(number.start, number.start), unit.end, "dose", "A dose or an amount.")


def _small_words(text: str, language: Language) -> Iterator[Mark]:
    kinds: list[tuple[MarkKind, str]] = [("negation", language.negations), ("side", language.sides)]
    for kind, pattern in kinds:
        for found in _compiled(pattern).finditer(text):
            yield Mark(*found.span(), kind, f"A {kind}.")


def _self_corrections(text: str, facts: list[Span], language: Language) -> Iterator[Mark]:
    """A fact, a word such as "sorry", and another fact: "50, 아니 25"."""
    stated = [fact for fact in facts if not (isinstance(fact, Mark) and fact.kind == "negation")]
    between = _compiled(
        rf"\S{{0,4}}(?: \S{{1,12}})??{_PAUSE}(?:(?:{language.corrections}){_PAUSE})+"
        rf"(?:(?:{language.fillers}){_PAUSE}){{0,2}}"
    )
    ending_at = {fact.end: fact for fact in sorted(stated, key=lambda fact: -fact.start)}
    starting_at = {fact.start: fact for fact in sorted(stated, key=lambda fact: fact.end)}
    for end, start in _gaps(sorted(ending_at), sorted(starting_at)):
        if between.fullmatch(text, end, start):
            reason = "The speaker corrected themselves. Keep only what they meant."
            yield Mark(ending_at[end].start, starting_at[start].end, "self-correction", reason, True)


def _corrected_routes(text: str, language: Language) -> Iterator[Mark]:
    """Routes and times get no mark of their own, but "IV, sorry, IM" needs one."""
    routes = [Span(*found.span()) for found in _routes(language).finditer(text)]
    # With no pause after it, the "no" of "daily, no oral intake" is only a negation.
    negated = _compiled(rf"(?:{language.negations}) (?:\w+ )?(?:{_routes(language).pattern})$")
    for mark in _self_corrections(text, routes, language):
        if not (language.writes_latin and negated.search(text, mark.start, mark.end)):
            yield mark


@cache
def _routes(language: Language) -> re.Pattern[str]:
    spoken = () if language.writes_latin else map(language.spelt_aloud, _ROUTES_AND_TIMES)
    abbreviations = whole("|".join(_ROUTES_AND_TIMES))
    return _compiled("|".join([abbreviations, language.routes_and_times, *spoken]))


def _gaps(ends: list[int], starts: list[int]) -> Iterator[tuple[int, int]]:
    """The stretches between one fact and the next."""
    places = sorted([*((end, False) for end in ends), *((start, True) for start in starts)])
    return ((a, b) for (a, a_starts), (b, b_starts) in pairwise(places) if b_starts and not a_starts)

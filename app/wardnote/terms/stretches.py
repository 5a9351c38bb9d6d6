"""The stretches of a sentence that could be a misheard term."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from wardnote.language.base import LETTER
from wardnote.language.spelling import firm_length
from wardnote.note.transcript import Span
from wardnote.terms.match import Match
from wardnote.terms.sentence import Sentence

_FEWEST_SOUNDS, _MOST_SOUNDS = 4, 30
# On the Zipf scale. Word lists hold even misspellings, but below `_UNKNOWN`.
_UNKNOWN, _STRANGE = 1.6, 2.0
_PER_COMMONNESS = 1.5
_BEFORE_A_DOSE = 1.5


@dataclass(frozen=True)
class Stretch:
    span: Span
    heard: str
    words: list[str]
    sounds: str
    length: int
    # The most that a match could earn: a point a sound, less for how ordinary the words are.
    stake: float
    # Not made of real words, so certainly not right as it stands.
    is_strange: bool
    # The recogniser was unsure of it, so it may be wrong even if made of real words.
    is_unclear: bool
    # It has a capital in mid-sentence: the recogniser took it for a name of some kind.
    is_proper: bool
    # Those of its words that are valid terms by themselves.
    valid: list[str]


def stretches_of(
    sentence: Sentence, listed: Sequence[Match], is_valid: Callable[[str], bool], least_stake: float
) -> Iterator[Stretch]:
    language = sentence.language
    listed_ends = {match.span.start: match.span.end for match in sorted(listed, key=lambda m: m.span.end)}
    for first, last in _runs(sentence):
        span, sounds = sentence.span(first, last), sentence.sounds(first, last)
        length = firm_length(sounds)
        if not _FEWEST_SOUNDS <= length <= _MOST_SOUNDS or _is_listed(sentence, first, last, listed_ends):
            continue
        commonness = sentence.commonness(span)
        stake = length - _PER_COMMONNESS * max(0.0, commonness - _STRANGE)
        stake += _BEFORE_A_DOSE * sentence.precedes_a_dose(span)
        if stake < least_stake or commonness > language.commonest_mishearing or sentence.is_a_name(span):
            continue
        heard, atoms = sentence.words(span), sentence.atoms[first : last + 1]
        if _cuts_a_hyphenated_word(sentence.text, span):
            continue
        words = re.findall(r"\w+", heard)
        valid = [word for word in words if len(word) > 3 and is_valid(word)]
        if len(valid) == len(words) or any(word.isupper() and len(word) > 1 for word in words):
            continue
        is_strange = commonness <= _STRANGE and (
            len(atoms) >= language.strange_run
            or any(language.frequency(atom.text) < _UNKNOWN for atom in atoms)
        )
        is_unclear = length >= 7 and sentence.is_unclear(span)
        is_proper = heard[0].isupper() and not sentence.opens_at(span.start)
        yield Stretch(span, heard, words, sounds, length, stake, is_strange, is_unclear, is_proper, valid)


def _runs(sentence: Sentence) -> Iterator[tuple[int, int]]:
    """Every run of a few words that could spell a foreign sound, without the ending of its last word."""
    language = sentence.language
    amounts = (each for each in sentence.quantities if each.kind == "unit" or not each.spoken)
    barred = {index for amount in amounts for index in range(amount.start, amount.end)}
    is_open = [atom.start not in barred and language.could_be_foreign(atom.text) for atom in sentence.atoms]
    for first in sentence.word_starts:
        words = 0
        for last, atom in sentence.runs_from(first):
            words += last in sentence.word_starts
            if not is_open[last] or words > language.longest_split or last - first > _MOST_SOUNDS:
                break
            if language.may_end_at(sentence.text, atom.end):
                yield first, last


def _cuts_a_hyphenated_word(text: str, span: Span) -> bool:
    """A recogniser spells a name that it does not know in pieces, and some of them may fit another drug."""
    before, after = text[max(0, span.start - 2) : span.start], text[span.end : span.end + 2]
    goes_on = re.fullmatch(rf"{LETTER}-", before) or re.fullmatch(rf"-{LETTER}", after)
    return bool(goes_on) and "-" in text[span.start : span.end]


def _is_listed(sentence: Sentence, first: int, last: int, listed_ends: dict[int, int]) -> bool:
    """Whether each word of the run is a listed form, with or without an ending."""
    end, reach = sentence.atoms[last].end, 0
    for index in range(first, last + 1):
        start = sentence.atoms[index].start
        if index in sentence.word_starts and start >= reach:
            reach = listed_ends.get(start, 0)
            if not reach or not (reach >= end or sentence.language.may_end_at(sentence.text, reach)):
                return False
    return True

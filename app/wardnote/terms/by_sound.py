"""Finds terms that no dictionary lists in the form heard. The hard part is knowing when to stay silent.

A match earns a point for each sound that it explains and loses several for each that is wrong. What
is left must outweigh how rare the term is and how ordinary the heard words are.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from wardnote.language.spelling import firm_length
from wardnote.lexicon.entry import Entry, form_key, name_key
from wardnote.lexicon.lexicon import Lexicon
from wardnote.note.rivals import MOST_CHOICES
from wardnote.note.transcript import Span
from wardnote.safety.respelling import FAITHFUL, LOOSEST_PER_SOUND_WITH_AUDIO
from wardnote.terms.dictionary import Dictionary
from wardnote.terms.match import Match
from wardnote.terms.sentence import Sentence

_PER_WRONG_SOUND = 4.0
# The points needed by a term of the ward's, a shipped term, and a name from the open lists.
_WARD, _COMMON, _RARE = 3.0, 3.5, 6.0
# Heard words cost this much for each Zipf step above `_UNREMARKABLE`.
_PER_COMMONNESS, _UNREMARKABLE = 1.6, 2.0
_BEFORE_A_DOSE = 1.5
# However long the name, a drug further off than this may well be a neighbour that no list has.
_FURTHEST_DRUG, _FURTHEST_PER_SOUND = 1.1, 0.16
_RIVALS_WITHIN = 2.5
_FEWEST_SOUNDS, _MOST_SOUNDS = 4, 30


@dataclass(frozen=True)
class _Candidate:
    entry: Entry
    distance: float
    points: float
    # False for an English name whose local spelling is not known.
    can_be_written: bool


class SoundSearch:
    def __init__(self, lexicon: Lexicon, dictionaries: Sequence[Dictionary]) -> None:
        self._lexicon, self._dictionaries, self._language = lexicon, dictionaries, lexicon.language
        self._indexes = [
            *((dictionary.sounds, _WARD) for dictionary in dictionaries),
            (lexicon.common_names, _COMMON),
            (lexicon.rare_names, _RARE),
        ]

    def matches(self, sentence: Sentence, listed: Sequence[Match]) -> Iterator[Match]:
        explained = {index for match in listed for index in range(match.span.start, match.span.end)}
        barred = {index for amount in sentence.quantities for index in range(amount.start, amount.end)
                  if amount.kind == "unit" or not amount.spoken}  # fmt: skip
        settled = {match.span.start: match.span.end for match in sorted(listed, key=lambda m: m.span.end)}
        for first, last in self._stretches(sentence, barred):
            span = sentence.span(first, last)
            unexplained = [atom for atom in sentence.atoms[first : last + 1] if atom.start not in explained]
            is_listed_with_ending = (
                span.start in settled
                and " " not in sentence.text[settled[span.start] : span.end]
                and not self._language.writes_latin
                and self._language.may_end_at(sentence.text, settled[span.start])
            )
            if unexplained and not is_listed_with_ending and (match := self._search(sentence, first, last)):
                yield match

    def _stretches(self, sentence: Sentence, barred: set[int]) -> Iterator[tuple[int, int]]:
        """Every run of a few words that could be one foreign term, without the ending of its last word."""
        text, language = sentence.text, self._language
        for first, start in enumerate(sentence.atoms):
            words = 0
            for last, atom in sentence.runs_from(first) if language.starts_word(text, start.start) else ():
                words += language.starts_word(text, atom.start)
                if words > language.longest_split or atom.start in barred or last - first > _MOST_SOUNDS:
                    break
                if not language.could_be_foreign(atom.text) or self._is_valid(text[atom.start : atom.end]):
                    break
                if language.may_end_at(text, atom.end):
                    yield first, last

    def _is_valid(self, word: str) -> bool:
        if len(word) < 2:
            return False
        is_ward_term = word.isascii() and any(name_key(word) in each.names for each in self._dictionaries)
        return is_ward_term or word.isupper() or self._lexicon.category(word) is not None

    def _search(self, sentence: Sentence, first: int, last: int) -> Match | None:
        span, sounds = sentence.span(first, last), sentence.sounds(first, last)
        length, heard = firm_length(sounds), sentence.words(span)
        if not _FEWEST_SOUNDS <= length <= _MOST_SOUNDS:
            return None
        commonness = sentence.commonness(span)
        if commonness >= self._language.lone_word_limit and " " not in heard:
            return None
        stake = length - _PER_COMMONNESS * max(0.0, commonness - _UNREMARKABLE)
        stake += _BEFORE_A_DOSE * sentence.precedes_a_dose(span) - (not sentence.is_clinical)
        if stake < _WARD or sentence.is_a_name(span):
            return None
        candidates = self._candidates(sounds, stake, is_ordinary=commonness > 3)
        if not candidates or self._is_inflection(heard, candidates[0].entry.term):
            return None
        best = candidates[0]
        furthest = _FURTHEST_PER_SOUND * length
        if best.entry.category == "drug":
            furthest = min(furthest, _FURTHEST_DRUG)
        if best.points >= 0 and best.distance <= furthest and best.can_be_written:
            close = [
                each.entry
                for each in candidates
                if each.points > best.points - _RIVALS_WITHIN and each.can_be_written
            ]
            weight = length - _PER_WRONG_SOUND * best.distance - 1
            return Match(
                span, tuple(close[:MOST_CHOICES]), "sound", "sound", weight, "", "It sounds like this term."
            )
        return self._probable_drug(span, length, commonness, candidates)

    def _probable_drug(
        self, span: Span, length: int, commonness: float, candidates: list[_Candidate]
    ) -> Match | None:
        """A strange word that is somewhat like a drug's name: for the audio to settle, or else to be marked."""
        near = [each for each in candidates if each.distance <= LOOSEST_PER_SOUND_WITH_AUDIO * length]
        if commonness > _UNREMARKABLE or length < 7 or not near or near[0].entry.category != "drug":
            return None
        entries = tuple(each.entry for each in near if each.can_be_written)[:5]
        weight = (length - 3 * near[0].distance) / 10
        return Match(
            span, entries, "sound", "audio", weight, "", "The audio fits this name best.", needs_audio=True
        )

    def _candidates(self, sounds: str, stake: float, is_ordinary: bool) -> list[_Candidate]:
        best: dict[str, _Candidate] = {}
        for index, needed in self._indexes:
            if stake < needed or (needed == _RARE and any(each.distance <= 0.1 for each in best.values())):
                continue
            for distance, entry in index.nearest(sounds, 88 if is_ordinary else 70):
                term = self._language.local_spelling(entry.term) if needed == _RARE else entry.term
                # A name's rarity decides whether to speak at all, but among names the better sound leads.
                points = stake - _PER_WRONG_SOUND * distance - needed
                found = _Candidate(
                    replace(entry, term=term or entry.term), distance, points, term is not None
                )
                key = name_key(entry.term)
                if key not in best or points > best[key].points + FAITHFUL * (
                    needed > _WARD and best[key].entry.trust != "shipped"
                ):
                    best[key] = found
        return sorted(best.values(), key=lambda each: each.distance * _PER_WRONG_SOUND - each.points)

    @staticmethod
    def _is_inflection(heard: str, term: str) -> bool:
        """A plural or a feminine is not a mishearing, nor is a term with a small word beside it."""
        words, key = heard.lower().split(), name_key(term.lower().removesuffix("s"))
        if len(words) > 1:
            return heard.lower() == term.lower() or any(
                name_key(word.removesuffix("s")) == key for word in words
            )
        return form_key(heard) == form_key(term) or (
            heard.lower() != term.lower()
            and name_key(words[0].removesuffix("s")) == key
            and words[0].rstrip("es") == term.lower().rstrip("es")
        )

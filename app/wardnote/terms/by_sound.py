"""Finds terms that no dictionary lists in the form heard. The hard part is knowing when to stay silent.

A match earns a point for each sound that it explains and loses several for each that is wrong. What
is left must outweigh how rare the term is and how ordinary the heard words are.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from wardnote.language.base import is_latin
from wardnote.language.spelling import FAITHFUL, LOOSEST_PER_SOUND, LOOSEST_PER_SOUND_WITH_AUDIO
from wardnote.lexicon.entry import Entry, form_key, name_key
from wardnote.lexicon.lexicon import EVERYDAY, Lexicon
from wardnote.lexicon.sound_index import Likeness, Reach
from wardnote.note.rivals import MOST_CHOICES
from wardnote.note.shared_ends import shared_head
from wardnote.terms.dictionary import Dictionary
from wardnote.terms.match import Match
from wardnote.terms.sentence import Sentence
from wardnote.terms.stretches import Stretch, stretches_of

_PER_WRONG_SOUND = 3.0
# The points needed by a term of the ward's, a shipped term, and a name from the open lists.
_WARD, _COMMON, _RARE = 3.0, 3.5, 6.0
# The most distance for each sound. A drug is held closer than the rest, and never a whole consonant off
# however long its name, since the true one may be a neighbour that no list has.
_FURTHEST, _FURTHEST_DRUG, _ALMOST_A_CONSONANT = 0.08, 0.05, 0.95
_RIVALS_WITHIN = 0.5
# On the Zipf scale.
_REAL_WORD, _EDGE_WORD, _SMALL_WORD = 1.7, 4.5, 5.5
_MOST_CONTENDERS, _CONTENDERS_WITHIN = 3, 1.0
_MARKED_PER_SOUND = 0.28
_NEVER = -1.0


@dataclass(frozen=True)
class _Candidate:
    entry: Entry
    distance: float
    needed: float
    # False for an English name whose local spelling is not known.
    can_be_written: bool

    @property
    def rank(self) -> float:
        """Rarity decides whether to speak at all. Between names it only breaks a near tie."""
        return self.distance + self.needed / 10


class SoundSearch:
    def __init__(self, lexicon: Lexicon, dictionaries: Sequence[Dictionary]) -> None:
        self._lexicon, self._dictionaries, self._language = lexicon, dictionaries, lexicon.language

    def matches(self, sentence: Sentence, listed: Sequence[Match]) -> Iterator[Match]:
        for stretch in stretches_of(sentence, listed, self._is_valid, least_stake=_WARD):
            candidates = self._candidates(stretch)
            if candidates and not self._is_a_form_of(stretch.heard, candidates[0].entry.term):
                yield from self._match(stretch, candidates)

    def _is_valid(self, word: str) -> bool:
        is_ward_term = is_latin(word) and any(each.names[name_key(word)] for each in self._dictionaries)
        return is_ward_term or self._lexicon.category(word) is not None

    def _candidates(self, stretch: Stretch) -> list[_Candidate]:
        indexes = [(dictionary.sounds, _WARD) for dictionary in self._dictionaries]
        indexes += [(self._lexicon.common_names, _COMMON), (self._lexicon.rare_names, _RARE)]
        reach = self._reach(stretch)
        # Of two spellings of one name, the nearer dictionary's stands.
        names: dict[str, _Candidate] = {}
        for index, needed in indexes:
            if (stretch.stake < needed and not stretch.is_unclear) or (
                needed == _RARE and any(c.distance <= 0.1 for c in names.values())
            ):
                continue
            for distance, entry in index.nearest(stretch.sounds, reach):
                term = self._language.local_spelling(entry.term) if needed == _RARE else entry.term
                found = _Candidate(replace(entry, term=term or entry.term), distance, needed, bool(term))
                names.setdefault(name_key(found.entry.term), found)
        return sorted(names.values(), key=lambda each: each.rank)

    def _reach(self, stretch: Stretch) -> Reach:
        if stretch.is_unclear:
            return "far"
        if not stretch.is_strange:
            return "quick"
        # Most strange stretches are one strange word and an ordinary neighbour, which no name explains.
        ends = stretch.words[0], stretch.words[-1]
        is_padded = any(self._language.frequency(word.lower()) > _EDGE_WORD for word in ends)
        return "near" if is_padded or stretch.valid else "far"

    def _match(self, stretch: Stretch, candidates: list[_Candidate]) -> Iterator[Match]:
        best, usable = candidates[0], [each for each in candidates if each.can_be_written]
        loosest = LOOSEST_PER_SOUND_WITH_AUDIO * stretch.length
        reach = min(loosest, best.distance + _CONTENDERS_WITHIN)
        contenders = [Likeness(each.distance, each.entry) for each in usable if each.distance <= reach]
        weight = stretch.length - _PER_WRONG_SOUND * best.distance - 1
        if best.can_be_written and best.distance <= self._furthest(stretch, best):
            entries = [each.entry for each in usable if each.rank <= best.rank + _RIVALS_WITHIN]
        elif _may_be_a_drug(stretch, best):
            # For the audio to settle, or else to be marked. Any real match outweighs it.
            entries, weight = [], (weight - 1.5 * best.distance) / 100
        else:
            return
        yield Match(
            stretch.span,
            tuple(entries[:MOST_CHOICES]),
            "sound",
            "sound",
            weight,
            reason="",
            doubt="It sounds like this.",
            contenders=tuple(contenders[:_MOST_CONTENDERS]),
            is_strange=stretch.is_strange,
        )

    def _furthest(self, stretch: Stretch, best: _Candidate) -> float:
        """How far the spelling alone may be trusted."""
        language, term = self._language, best.entry.term
        is_drug, is_rare = best.entry.category == "drug", best.needed == _RARE
        slack = language.slack * (1.5 if stretch.is_strange else 1)
        limits = [
            slack * stretch.length * (_FURTHEST_DRUG if is_drug or is_rare else _FURTHEST),
            _ALMOST_A_CONSONANT if is_drug else LOOSEST_PER_SOUND * stretch.length,
            (stretch.stake - best.needed) / _PER_WRONG_SOUND,
        ]
        if not is_drug and (stretch.is_proper or not stretch.is_strange):
            limits.append(_NEVER if is_rare else max(FAITHFUL, stretch.length / 20))
        if stretch.is_proper and is_rare:
            limits.append(FAITHFUL)
        if stretch.valid:
            # A valid word can be half of a longer term ("coley cystectomy"), but not with a mere "a".
            has_small_word = any(language.frequency(word.lower()) > _SMALL_WORD for word in stretch.words)
            limits.append(_NEVER if has_small_word and max(map(len, stretch.valid)) > 7 else FAITHFUL)
        if language.writes_latin and term.islower() and language.frequency(term) > EVERYDAY:
            # A recogniser knows how to spell an everyday word, so it does not write other words for one.
            limits.append(FAITHFUL if stretch.is_strange else _NEVER)
        return min(limits)

    def _is_a_form_of(self, heard: str, term: str) -> bool:
        """A real word on the same stem ("crampy") is not a mishearing."""
        language = self._language
        words, parts = ([atom.text for atom in language.atoms(text)] for text in (heard, term))
        if form_key(heard) == form_key(term):
            return len(words) <= len(parts)
        return language.writes_latin and any(
            shared_head(name_key(word), name_key(part)) >= max(5, len(word) - 3, len(part) - 5)
            for word in words
            if language.frequency(word) > _REAL_WORD
            for part in parts
        )


def _may_be_a_drug(stretch: Stretch, best: _Candidate) -> bool:
    per_sound = LOOSEST_PER_SOUND_WITH_AUDIO if stretch.is_strange else LOOSEST_PER_SOUND * stretch.is_unclear
    if not is_latin(stretch.heard):
        # The audio cannot bear it out, and many a native word is strange to the word lists.
        per_sound = _MARKED_PER_SOUND * stretch.is_strange
    is_near = 0 < per_sound * stretch.length >= best.distance
    return best.entry.category == "drug" and is_near and stretch.length >= 7 and not stretch.valid

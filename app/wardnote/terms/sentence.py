"""A text, prepared once for all the ways of matching it."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from statistics import fmean

from wardnote.language import Language
from wardnote.language.base import Atom
from wardnote.language.spelling import ear_for, firm_length
from wardnote.note.transcript import Span, Word
from wardnote.safety.quantities import quantities

_AROUND = 80
_UNCLEAR = 0.65
_JOINERS = {"", *" \xa0\u202f-'’"}


class Sentence:
    def __init__(
        self, text: str, language: Language, names: Sequence[str] = (), words: Sequence[Word] = ()
    ) -> None:
        """`names` are those of the people whom the note is by and about. `words` come with audio."""
        self.text, self.language = text, language
        self.atoms = language.atoms(text)
        # A dictionary, to be in order and quick to look in.
        self.word_starts = {
            n: None for n, atom in enumerate(self.atoms) if language.starts_word(text, atom.start)
        }
        self.quantities = quantities(text, language)
        self._names = {part for name in names for part in name.lower().split() if len(part) > 1}
        self._ear = ear_for(language)
        self._words = words

    def runs_from(self, first: int) -> Iterator[tuple[int, Atom]]:
        """The atoms from this one on, as far as only spaces, hyphens and apostrophes part them."""
        for index in range(first, len(self.atoms)):
            atom = self.atoms[index]
            if index > first and self.text[self.atoms[index - 1].end : atom.start] not in _JOINERS:
                return
            yield index, atom

    def span(self, first: int, last: int) -> Span:
        return Span(self.atoms[first].start, self.atoms[last].end)

    def words(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def sounds(self, first: int, last: int) -> str:
        return self._ear.join([self._ear.atom_sounds(atom.text) for atom in self.atoms[first : last + 1]])

    def weight(self, first: int, last: int) -> int:
        return firm_length(self.sounds(first, last))

    def commonness(self, span: Span) -> float:
        return self.language.commonness(self.text, span)

    def is_unclear(self, span: Span) -> bool:
        confidences = [word.confidence for word in self._words if word.overlaps(span)]
        return bool(confidences) and fmean(confidences) < _UNCLEAR

    def is_a_name(self, span: Span) -> bool:
        words = self.words(span)
        is_proper = not self.language.writes_latin or words[0].isupper()
        return is_proper and (self.names_someone(words) or self.language.is_a_name(self.text, span))

    def names_someone(self, words: str) -> bool:
        return not self._names.isdisjoint(words.lower().split())

    def opens_at(self, start: int) -> bool:
        return (
            self.text[max(0, start - 2) : start].lstrip(" ") in ("", ". ", "? ", "! ")
            or self.text[start - 1] == "\n"
        )

    def precedes_a_number(self, span: Span) -> bool:
        return any(map(str.isdigit, self.text[span.end : span.end + 3]))

    def precedes_a_dose(self, span: Span) -> bool:
        return not self._dose_starts.isdisjoint(range(span.end, span.end + 3))

    @cached_property
    def _dose_starts(self) -> set[int]:
        return {number.start for number, unit in pairwise(self.quantities) if unit.kind == "unit"}

    def is_clinical(self, span: Span) -> bool:
        """Whether the words around the span are about care."""
        around = self.text[max(0, span.start - _AROUND) : span.end + _AROUND]
        return self.precedes_a_dose(span) or bool(
            re.search(self.language.clinical_cues, around, re.IGNORECASE)
        )

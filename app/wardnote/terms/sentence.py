"""A text, prepared once for all the ways of matching it."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from wardnote.language import Language
from wardnote.language.base import Atom
from wardnote.language.spelling import ear_for, firm_length
from wardnote.note.transcript import Span
from wardnote.safety.quantities import quantities


class Sentence:
    def __init__(self, text: str, language: Language, names: Sequence[str] = ()) -> None:
        """`names` are those of the people whom the note is by and about."""
        self.text, self.language = text, language
        self.atoms = language.atoms(text)
        self.quantities = quantities(text, language)
        self._names = {part for name in names for part in name.lower().split() if len(part) > 1}
        self._ear = ear_for(language)

    def runs_from(self, first: int) -> Iterator[tuple[int, Atom]]:
        """The atoms from this one on, as far as only spaces and hyphens part them."""
        for index in range(first, len(self.atoms)):
            atom = self.atoms[index]
            if index > first and self.text[self.atoms[index - 1].end : atom.start] not in ("", " ", "-"):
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

    def is_a_name(self, span: Span) -> bool:
        words = self.words(span)
        is_proper = not self.language.writes_latin or words[0].isupper()
        return is_proper and (words.lower() in self._names or self.language.is_a_name(self.text, span))

    @cached_property
    def doses_start_at(self) -> set[int]:
        pairs = zip(self.quantities, self.quantities[1:], strict=False)
        return {number.start for number, unit in pairs if unit.kind == "unit"}

    def precedes_a_dose(self, span: Span) -> bool:
        return not self.doses_start_at.isdisjoint(range(span.end, span.end + 3))

    @cached_property
    def is_clinical(self) -> bool:
        return bool(self.doses_start_at or re.search(self.language.clinical_cues, self.text, re.IGNORECASE))

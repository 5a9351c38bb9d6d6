"""Cuts a text into the pieces that the guard compares."""

import re
from typing import Literal, NamedTuple

from wardnote.language import Language
from wardnote.safety.facts import fact_words
from wardnote.safety.quantities import quantities, unit_at

# As in L-tube, l'IRM and E. coli.
_JOINS_LETTERS = re.compile(r"(?<=[^\W\d_])[-'’](?=\w)|(?<=\w)[-'’](?=[^\W\d_])|(?<=\b[A-Z])\.(?= [a-z])")


Kind = Literal["word", "number", "unit", "sign"]


class Token(NamedTuple):
    start: int
    end: int
    text: str
    kind: Kind
    value: str | None
    # It is, or is part of, a number, unit, negation, side, route or time.
    is_fact: bool

    @property
    def identity(self) -> str:
        """Case does not matter, but in a symbol: mg is not Mg, and Ca is not CA."""
        if self.kind == "unit" and len(self.text) < 5:
            return f"<{self.text}>"
        return self.text if len(self.text) == 2 and self.text.isupper() else self.text.lower()


def tokens_of(text: str, language: Language) -> list[Token]:
    known = {quantity.start: quantity for quantity in quantities(text, language)}
    in_fact = {index for found in fact_words(text, language) for index in range(*found.span())}
    tokens: list[Token] = []
    position = 0
    for atom in language.atoms(text):
        if atom.start < position:
            continue
        tokens += _signs(text, position, atom.start)
        quantity = known.get(atom.start)
        if not quantity and language.starts_word(text, atom.start):
            # With no number before it, a lone letter is not taken for a unit.
            unit = unit_at(text, atom.start, language)
            quantity = unit if unit and unit.end - unit.start > 1 else None
        position = quantity.end if quantity else atom.end
        kind: Kind = quantity.kind if quantity else "word"
        value = quantity.value if quantity else None
        is_fact = bool(quantity) or atom.start in in_fact
        tokens.append(Token(atom.start, position, text[atom.start : position], kind, value, is_fact))
    return tokens + _signs(text, position, len(text))


def _signs(text: str, start: int, end: int) -> list[Token]:
    return [
        Token(index, index + 1, text[index], "sign", None, False)
        for index in range(start, end)
        if text[index] != " " and not _JOINS_LETTERS.match(text, index)
    ]

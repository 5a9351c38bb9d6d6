"""Finds numbers and units, in digits, symbols or words, and says what each is worth."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from wardnote.language import Language
from wardnote.language.base import DIGITS, table
from wardnote.lexicon.entry import form_key

# What is written, and the unit that it means. U and IU mean themselves, so no spoken "unit" can become one.
_SYMBOLS = {
    written: symbol
    for symbol, spellings in table("""
        mg: mg|MG|㎎; mcg: mcg|MCG|µg|μg|ug|㎍; g: g; kg: kg|㎏; ng: ng; mL: mL|ml|ML|㎖; dL: dL|dl; L: L|l|ℓ;
        cc: cc|㏄; mEq: mEq|meq; mmol: mmol; mmHg: mmHg; mm: mm; cm: cm; gtt: gtt;
        unit: unit|units; U: U|u; IU: IU|iu; UI: UI; mU: mU; MU: MU; mIU: mIU; MIU: MIU; mUI: mUI; MUI: MUI
    """).items()
    for written in spellings
}
_DOSE_UNITS = {*_SYMBOLS.values()} - {"kg", "dL", "mmHg", "mm", "cm"}
# French and word processors put a no-break space before a unit.
_GAP = re.compile("[ \t\xa0\u202f\u2009]*")
# On the Zipf scale.
_A_WORD = 2.5


class Quantity(NamedTuple):
    start: int
    end: int
    kind: Literal["number", "unit"]
    # Digits, or a unit's symbol. None for a partial unit, and for number words that are not one number.
    value: str | None
    spoken: bool

    @property
    def is_dose_unit(self) -> bool:
        """A rate such as mg/kg is one too."""
        return self.kind == "unit" and (self.value or "").partition("/")[0] in _DOSE_UNITS


def _any_spacing(forms: Iterable[str], language: Language) -> str:
    longest_first = sorted(forms, key=lambda form: -len(form_key(form)))
    return "|".join("[ -]?".join(atom.text for atom in language.atoms(form)) for form in longest_first)


class _Reader:
    def __init__(self, language: Language) -> None:
        self._language = language
        spoken = {form: symbol for symbol, forms in language.units.items() for form in forms}
        self._spoken_units: dict[str, str | None] = {form_key(form): None for form in language.partial_units}
        self._spoken_units |= {form_key(form): symbol for form, symbol in spoken.items()}
        complete, partial = (_any_spacing(forms, language) for forms in (spoken, language.partial_units))
        self._symbols = {symbol: symbol for symbol in language.units} | _SYMBOLS
        symbols = "|".join(sorted(self._symbols, key=len, reverse=True))
        written = rf"(?P<symbol>{symbols})(?![A-Za-zÀ-ỹ'’]|-[a-z])"
        self._unit = re.compile(
            rf"{written}|(?i:(?!{language.not_units})(?:{complete}))(?={language.ending})"
            # A partial unit counts even where the next word runs into it (500미리들어감).
            rf"|(?i:{partial})(?={language.ending})|(?i:(?!{complete})(?:{partial}))(?![A-Za-zÀ-ỹ])"
        )
        self._number = re.compile(rf"(?P<digits>{DIGITS})|(?i:{language.number_words})")
        self._counter = re.compile(rf" ?(?:{language.counters})")
        self._unsure = re.compile(language.unsure_numbers, re.IGNORECASE)

    def read(self, text: str) -> list[Quantity]:
        found: list[Quantity] = []
        position = 0
        while number := self._number.search(text, position):
            start, position = number.span()
            gap = _GAP.match(text, position)
            unit = self.unit_at(text, gap.end() if gap else position)
            if number["digits"]:
                found.append(Quantity(start, position, "number", number[0], False))
            elif unit or self._counter.match(text, position) or self._stands_alone(text, number):
                is_a_word = not unit and self._opens_a_word(text, number)
                value = None if is_a_word else self._language.number_value(number[0])
                found.append(Quantity(start, position, "number", value, True))
            if unit:
                found.append(unit)
                position = unit.end
        return found

    def _opens_a_word(self, text: str, number: re.Match[str]) -> bool:
        """세포 is a cell more often than it is three sachets."""
        word = text[number.start() : number.end() + 1]
        return word != number[0] and len(number[0]) == 1 and self._language.frequency(word) > _A_WORD

    def _stands_alone(self, text: str, number: re.Match[str]) -> bool:
        return self._language.may_end_at(text, number.end()) and not self._unsure.fullmatch(number[0])

    def unit_at(self, text: str, start: int) -> Quantity | None:
        found = self._unit.match(text, start)
        if not found:
            return None
        symbol = found["symbol"]
        value = self._symbols[symbol] if symbol else self._spoken_units.get(form_key(found[0]))
        return Quantity(*found.span(), "unit", value, not symbol)


@cache
def _reader(language: Language) -> _Reader:
    return _Reader(language)


def quantities(text: str, language: Language) -> list[Quantity]:
    """The numbers in order, each followed by its unit if it has one."""
    return _reader(language).read(text)


def unit_at(text: str, start: int, language: Language) -> Quantity | None:
    """The longest unit that starts here, whether or not a number comes before it."""
    return _reader(language).unit_at(text, start)

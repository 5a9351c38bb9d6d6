"""Marks ways of writing a dose that are known to be misread, and says what to write instead."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from wardnote.language import Language
from wardnote.note.transcript import Mark
from wardnote.safety.quantities import Quantity

_WORD_ENDS = r"(?![A-Za-zÀ-ỹ'’])"
# A laboratory's result keeps the laboratory's unit and precision: 40 IU/L, 4.0 mmol/L.
_PER_LITRE = re.compile(rf" ?/ ?d?[Ll]{_WORD_ENDS}")


def notation_marks(text: str, amounts: list[Quantity], language: Language) -> Iterator[Mark]:
    for pattern, warning in _abbreviations(language):
        for found in pattern.finditer(text):
            if not _PER_LITRE.match(text, found.end()):
                yield Mark(*found.span(), "notation", warning)
    for number, unit in pairwise(amounts):
        is_a_result = _PER_LITRE.match(text, unit.end) or _PER_LITRE.search(unit.value or "")
        advice = _advice_on_digits(text[number.start : number.end], language)
        if advice and unit.is_dose_unit and not is_a_result:
            yield Mark(number.start, unit.end, "notation", advice)


def _advice_on_digits(digits: str, language: Language) -> str | None:
    if digits[0] in ".,":
        return "If the point is missed, .5 reads as 5. Put a zero before the point."
    found = re.fullmatch(r"(?P<whole>\d+)(?P<mark>[.,])(?P<fraction>\d*0)", digits)
    if not found:
        return None
    # Without its zeros a thousand is one, so the mark must be the language's only decimal mark.
    may_be_thousands = len(found["fraction"]) == 3 and found["whole"] != "0"
    if may_be_thousands and found["mark"] != language.decimal_marks:
        return None
    return "If the point is missed, 1.0 reads as 10. Drop the trailing zero."


@cache
def _abbreviations(language: Language) -> list[tuple[re.Pattern[str], str]]:
    # An edit writes 큐디 as QD, which needs the warning too.
    spoken_qd = "|".join(map(language.spelt_aloud, ("QD", "QOD")))
    warnings = {
        rf"(?<=\d)\s?[Uu]{_WORD_ENDS}": "U is misread as 0 or 4. Write “unit”.",
        rf"(?<![A-Za-z])(?:IU|UI){_WORD_ENDS}": "IU is misread as IV or 10. Write “unit”.",
        rf"(?i:(?<![a-z])q\.?o?\.?d{_WORD_ENDS}|(?<!\w)(?:{spoken_qd})(?={language.ending}))": (
            "QD and QOD are mistaken for each other and for QID. Write it out."
        ),
        r"(?<![A-Za-z])(?:MSO4|MgSO4)": (
            "Morphine and magnesium are mistaken for each other. Write the drug's full name."
        ),
        rf"(?:[µμ]g|㎍|(?:(?<=\d)|(?<=\d\s))ug){_WORD_ENDS}": (
            "µg is misread as mg. Write it out."
            if "mcg" in language.units_in_words
            else "µg is misread as mg. Write mcg."
        ),
    }
    return [(re.compile(pattern), warning) for pattern, warning in warnings.items()]

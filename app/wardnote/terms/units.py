"""A complete unit after a number becomes its symbol. A partial one is left for a person."""

from collections.abc import Iterator
from itertools import pairwise

from wardnote.lexicon.entry import Entry
from wardnote.note.transcript import Span
from wardnote.terms.match import Match
from wardnote.terms.sentence import Sentence


def unit_matches(sentence: Sentence) -> Iterator[Match]:
    for number, unit in pairwise(sentence.quantities):
        if (
            unit.kind == "unit"
            and unit.spoken
            and unit.value
            and unit.value not in sentence.language.units_in_words
        ):
            entry = Entry(unit.value, category="unit", trust="shipped")
            # Two short words can be a number and a unit by chance: "một gam màu" is a shade of colour.
            is_short = len(unit.value) == 1 or (number.end - number.start == 1 and unit.end - unit.start < 4)
            doubt = "These may be ordinary words." if number.spoken and is_short else ""
            yield Match(
                Span(unit.start, unit.end),
                (entry,),
                "rule",
                "unit",
                0,
                "A complete unit after a number.",
                doubt,
            )

"""How likely it is that words which spell a listed form just mean themselves (오이, "a fib", "ô tô")."""

from enum import Enum, auto

from wardnote.terms.sentence import Sentence

# A form with fewer sounds than this turns up by chance inside and between ordinary words.
FEW_SOUNDS = 7
# Steps on the Zipf scale.
_KNOWN, _COMMON, _VERY_COMMON, _GRAMMAR = 2.0, 3.8, 5.0, 6.0


class Chance(Enum):
    UNLIKELY = auto()
    POSSIBLE = auto()
    LIKELY = auto()


def is_common(sentence: Sentence, first: int, last: int) -> bool:
    return sentence.language.frequency(sentence.words(sentence.span(first, last))) > _VERY_COMMON


def chance_of_ordinary(
    sentence: Sentence, first: int, last: int, is_split: bool, is_ambiguous: bool, is_letters: bool
) -> Chance:
    """`is_split`: the words have spaces where the listed form has none."""
    span, atoms = sentence.span(first, last), sentence.atoms[first : last + 1]
    is_short, in_latin = sentence.weight(first, last) < FEW_SOUNDS, sentence.language.writes_latin
    if not (is_short or is_split or is_ambiguous):
        return Chance.UNLIKELY
    commonness = sentence.commonness(span)
    if is_short and len(atoms) < 4 and commonness > _GRAMMAR:
        return Chance.LIKELY
    if is_split and not in_latin:
        if len(atoms) < 3 or (len(atoms) == 3 and not is_letters and commonness > _COMMON):
            return Chance.LIKELY
        return Chance.POSSIBLE if is_short else Chance.UNLIKELY
    if is_split and is_letters and len(atoms) < 3:
        return Chance.POSSIBLE if commonness < _COMMON + sentence.is_clinical(span) else Chance.LIKELY
    is_plain_word = commonness > (_COMMON if is_letters else _VERY_COMMON)
    if (is_plain_word or (is_ambiguous and commonness > _KNOWN)) and len(atoms) < 3 + (not in_latin):
        return Chance.POSSIBLE if sentence.is_clinical(span) else Chance.LIKELY
    # A doubled syllable is a mimetic word (알알하다) unless a value follows it.
    is_doubled = len(atoms) == 2 and atoms[0].text == atoms[1].text and not sentence.precedes_a_number(span)
    return (
        Chance.POSSIBLE
        if is_plain_word or is_doubled or (is_split and commonness > _COMMON)
        else Chance.UNLIKELY
    )

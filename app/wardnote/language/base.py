"""What every language provides, with the defaults of one that is written in Latin letters.

Sounds are strings in one alphabet for all languages: the vowels a e i o u and ə, c for "ch" and "sh",
j for the start of "jam", ŋ for "ng", and other consonants as in English. A capital is a sound that may
or may not be there, such as the vowel that Korean adds after a consonant.
"""

import math
import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import ClassVar, NamedTuple

from wardnote.note.speakers import Role
from wardnote.note.transcript import Span

LETTER = r"[^\W\d_]"
DIGITS = r"\d+(?:[.,]\d+)*|(?<![\w.,])[.,]\d+"


# On the Zipf scale.
_A_REAL_WORD, CERTAINLY_ORDINARY = 2.1, 5.95


class Atom(NamedTuple):
    """The smallest stretch at which a term can start or end: a word, or a Korean syllable."""

    start: int
    end: int
    text: str  # In lower case.


def is_latin(text: str) -> bool:
    """True if every letter is of the Latin alphabet, Vietnamese ones included."""
    return max(filter(str.isalpha, text), default="") <= "ỹ"


def table(lines: str) -> dict[str, tuple[str, ...]]:
    """Reads `name: one|another`, separated by semicolons."""
    pairs = (item.split(":") for item in lines.split(";") if item.strip())
    return {name.strip(): tuple(form.strip() for form in forms.split("|")) for name, forms in pairs}


def whole(words: str) -> str:
    """A pattern for any of the `|`-separated words, but not for a part of a longer one."""
    return rf"(?<!{LETTER})(?:{words})(?!{LETTER})"


def rewriter(rules: str) -> "Rewriter":
    """Reads `pattern>sound` rules, separated by white space. At each place the first that fits wins."""
    return Rewriter([tuple(rule.rsplit(">", 1)) for rule in rules.split()])


class Rewriter:
    def __init__(self, rules: Sequence[tuple[str, ...]]) -> None:
        self._pattern = re.compile("|".join(f"({pattern})" for pattern, _ in rules), re.MULTILINE)
        self._sounds = ["", *(sound for _, sound in rules)]

    def __call__(self, text: str) -> str:
        return self._pattern.sub(lambda found: self._sounds[found.lastindex or 0], text)


@cache
def _frequencies(code: str) -> Mapping[str, float]:
    import wordfreq  # Only the worker needs it, and the window should not wait for it.

    return wordfreq.get_frequency_dict(code)


class Language:
    code: ClassVar[str]
    writes_latin: ClassVar[bool] = True
    # Dictionaries of other languages whose terms are spelt as this one's charts spell them.
    borrows_from: ClassVar[tuple[str, ...]] = ()
    # Whether its brand names are known abroad, so that other languages borrow those too.
    lends_brands: ClassVar[bool] = False

    # Sounds that its speakers do not tell apart in a foreign word, and pairs that they often swap.
    same_sounds: ClassVar[Mapping[str, str]] = {}
    close_sounds: ClassVar[Mapping[str, float]] = {}
    # How its speakers read a term's letters, beyond the readings that all languages share.
    readings: ClassVar[str] = ""
    # Letters and digits, by the names that its speakers give them.
    letter_names: ClassVar[Mapping[str, tuple[str, ...]]]
    # On the Zipf scale: words more common than this are never taken for a misheard term.
    commonest_mishearing: ClassVar[float] = 5.5
    # How loosely a recogniser renders a term. Least in Hangul, which spells by sound.
    slack: ClassVar[float] = 1.5
    # The most words that one misheard term is split into.
    longest_split: ClassVar[int] = 5
    # A run of this many atoms is strange even if each is a word, as when syllables spell a sound.
    strange_run: ClassVar[int] = 9

    # Spoken units by symbol, and the beginnings that could be any of several.
    units: ClassVar[Mapping[str, tuple[str, ...]]]
    partial_units: ClassVar[tuple[str, ...]]
    # A pattern for phrases that start with a unit's name and mean something else.
    not_units: ClassVar[str] = "(?!)"
    # Units that its charts spell as words, and that the rule therefore leaves.
    units_in_words: ClassVar[frozenset[str]] = frozenset()
    decimal_marks: ClassVar[str] = "."
    # Patterns. An unsure number is a number word with another common meaning.
    number_words: ClassVar[str]
    unsure_numbers: ClassVar[str]
    counters: ClassVar[str]
    negations: ClassVar[str]
    sides: ClassVar[str]
    routes_and_times: ClassVar[str]
    # Parts of the body, symptoms and states of health that have a homophone.
    health_words: ClassVar[str] = "(?!)"
    corrections: ClassVar[str]
    # Hesitations and small words that may come between a "sorry" and what was meant.
    fillers: ClassVar[str]
    stock_phrases: ClassVar[str]
    title_before_name: ClassVar[str] = "(?!)"
    title_after_name: ClassVar[str] = "(?!)"
    # A pattern for words that have the shape of a person's full name.
    full_name: ClassVar[str] = "(?!)"
    # Patterns for how each role talks, and what a note calls each role.
    role_cues: ClassVar[Mapping[Role, str]]
    role_names: ClassVar[Mapping[Role, str]]
    # Words that show a sentence to be about care.
    clinical_cues: ClassVar[str]
    # What may follow a term inside the same word, up to the word's end.
    ending: ClassVar[str] = rf"(?!{LETTER})"
    atom: ClassVar[str] = rf"{LETTER}+|{DIGITS}"

    def sounds(self, word: str) -> str:
        """How a lower-case word sounds, read as a foreign term."""
        raise NotImplementedError

    def pronounce(self, words: str) -> str:
        """Equal only for true homophones."""
        return "".join(filter(str.islower, "".join(self.sounds(atom.text) for atom in self.atoms(words))))

    def number_value(self, words: str) -> str | None:
        """Digits, with "." as the decimal mark, or None unless the words are exactly one number."""
        raise NotImplementedError

    def could_be_foreign(self, atom: str) -> bool:
        """False for an atom that is never used to spell a foreign sound."""
        return True

    def local_spelling(self, english_name: str) -> str | None:
        """How its charts spell a name from the English lexicon, or None if that is not known."""
        return english_name

    def english_spellings(self, word: str) -> tuple[str, ...]:
        """The English names that an unaccented word could be the local spelling of."""
        return (word,)

    def frequency(self, word: str) -> float:
        """On the Zipf scale: 0 for an unknown word, 3 for one in a million, 6 for one in a thousand."""
        share = _frequencies(self.code).get(word)
        return math.log10(share) + 9 if share else 0.0

    def commonness(self, text: str, span: Span) -> float:
        """How ordinary the span is where it stands, on the Zipf scale."""
        rarest, *others = sorted(
            self.frequency(atom.text) for atom in self.atoms(text[span.start : span.end])
        )
        if not others:
            return CERTAINLY_ORDINARY if rarest > _A_REAL_WORD else rarest  # Alone, a real word is itself.
        # Uncommon words seldom meet, but small words go with anything.
        return rarest + sum(max(-1.0, min(0.6, (frequency - 5.7) / 1.5)) for frequency in others)

    def spelt_aloud(self, abbreviation: str) -> str:
        """A pattern for the names of its letters."""
        names = (f"(?:{'|'.join(self.letter_names[letter])})" for letter in abbreviation)
        return (" " if self.writes_latin else " ?").join(names)

    def atoms(self, text: str) -> list[Atom]:
        return [Atom(*found.span(), found[0].lower()) for found in self._atom.finditer(text)]

    def may_end_at(self, text: str, end: int) -> bool:
        return bool(self._ending.match(text, end))

    def starts_word(self, text: str, start: int) -> bool:
        return start == 0 or not text[start - 1].isalpha()

    def is_a_name(self, text: str, span: Span) -> bool:
        """Whether a title marks the span as a person's name."""
        return bool(
            self._title_before.search(text, max(0, span.start - 30), span.start)
            or self._title_after.match(text, span.end)
        )

    @cached_property
    def _atom(self) -> re.Pattern[str]:
        return re.compile(self.atom)

    @cached_property
    def _ending(self) -> re.Pattern[str]:
        return re.compile(self.ending)

    @cached_property
    def _title_before(self) -> re.Pattern[str]:
        return re.compile(rf"(?<!{LETTER})(?:{self.title_before_name})\.? (?:[A-ZÀ-ÞĐ]\w* )?$")

    @cached_property
    def _title_after(self) -> re.Pattern[str]:
        return re.compile(self.title_after_name)

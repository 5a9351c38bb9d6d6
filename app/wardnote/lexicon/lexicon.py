"""What the program knows about the words of one language before any ward adds to it."""

from collections.abc import Iterable
from functools import cache, cached_property

from msgspec.structs import replace

from wardnote.language import LANGUAGES, Language
from wardnote.language.spelling import ear_for
from wardnote.lexicon.entry import Entry, form_key, name_key
from wardnote.lexicon.open_names import open_names
from wardnote.lexicon.shipped import shipped_entries
from wardnote.lexicon.sound_index import SoundIndex

# On the Zipf scale. Above this, a word in the open lists is an everyday word that some product borrowed.
EVERYDAY = 3.3


def is_abbreviation(term: str) -> bool:
    """NRS, aPTT, I/O and Hb are said letter by letter; Foley and L-tube are not."""
    letters = [letter for letter in term if letter.isalpha()]
    capitals = sum(map(str.isupper, letters))
    is_short = len(letters) == 2 or (len(letters) == 3 and not set(term) & set("aeiouy"))
    return " " not in term and 1 < len(letters) < 8 and (2 * capitals > len(letters) or is_short)


def searchable(entries: Iterable[Entry]) -> list[Entry]:
    """Each term by its spelling and by each heard form. An abbreviation that is nearly right is wrong."""
    words = [entry for entry in entries if not is_abbreviation(entry.term)]
    by_spelling = {entry.term: replace(entry, heard="", ambiguous=False) for entry in words}
    return [*by_spelling.values(), *(entry for entry in words if entry.heard)]


class Lexicon:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.ear = ear_for(language)
        self.entries = shipped_entries(language.code)
        self._open = open_names()
        self._categories = {
            name_key(entry.term): entry.category
            for code in (*LANGUAGES, language.code)
            for entry in shipped_entries(code)
            if entry.category != "general"
        }
        self._meanings: dict[str, set[str]] = {}
        for entry in self.entries:
            self._meanings.setdefault(form_key(entry.heard), set()).add(entry.term)

    def category(self, words: str) -> str | None:
        """The category of a rightly spelt term, or None if the words are not one."""
        plain = form_key(words)
        if not plain or max(plain) > "ỹ":
            return None
        spellings = self.language.english_spellings(plain)
        is_rare = self.language.frequency(plain) < EVERYDAY
        if (listed := self._categories.get(name_key(words))) and (is_rare or plain in self._own_terms):
            return listed
        if is_rare and words.isalpha():
            if not self._open.drug_spellings.isdisjoint(spellings):
                return "drug"
            if not self._open.disease_words.isdisjoint(spellings):
                return "diagnosis"
        return None

    def meanings(self, heard: str) -> set[str]:
        """The terms that the shipped dictionary gives for a heard form."""
        return self._meanings.get(form_key(heard), set())

    @cached_property
    def _own_terms(self) -> set[str]:
        return {form_key(entry.term) for entry in self.entries if not is_abbreviation(entry.term)}

    @cached_property
    def common_names(self) -> SoundIndex:
        """The language's own terms, and those of others that are not local brands or everyday words."""
        borrowed = (
            replace(entry, heard="")
            for code in self.language.borrows_from
            for entry in shipped_entries(code)
            if entry.category != "general" and not (code != "en" and entry.term[0].isupper())
        )
        return SoundIndex(self.ear, searchable([*borrowed, *self.entries]))

    @cached_property
    def rare_names(self) -> SoundIndex:
        english = LANGUAGES["en"]
        names = {
            **dict.fromkeys(sorted(self._open.disease_words), "diagnosis"),
            **dict.fromkeys(map(str.capitalize, sorted(self._open.brands - self._open.drugs)), "drug"),
            **dict.fromkeys(sorted(self._open.drugs), "drug"),
        }
        return SoundIndex(
            self.ear,
            (
                Entry(name, category=category, trust="unapproved")
                for name, category in names.items()
                if english.frequency(name.lower()) < EVERYDAY
            ),
        )


@cache
def lexicon_for(language: Language) -> Lexicon:
    return Lexicon(language)

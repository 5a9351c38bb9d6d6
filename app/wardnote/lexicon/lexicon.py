"""What the program knows about the words of one language before any ward adds to it."""

from collections.abc import Iterable
from functools import cache, cached_property

from msgspec.structs import replace

from wardnote.language import LANGUAGES, Language
from wardnote.language.base import is_latin
from wardnote.language.spelling import ear_for
from wardnote.lexicon.entry import Entry, form_key, name_key
from wardnote.lexicon.open_names import open_names
from wardnote.lexicon.shipped import shipped_entries
from wardnote.lexicon.sound_index import SoundIndex
from wardnote.note.transcript import Span

# On the Zipf scale. Above this, a word in the open lists is an everyday word that some product borrowed.
EVERYDAY = 3.3


def is_abbreviation(term: str) -> bool:
    """NRS, aPTT, I/O and Hb are said letter by letter; Foley and L-tube are not."""
    letters = [letter for letter in term if letter.isalpha()]
    capitals = sum(map(str.isupper, letters))
    is_short = len(letters) == 2 or (len(letters) == 3 and not set(term) & set("aeiouy"))
    return " " not in term and 1 < len(letters) < 8 and (2 * capitals >= len(letters) or is_short)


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
        if not plain or not is_latin(plain):
            return None
        spellings = self.language.english_spellings(plain)
        is_rare = self.language.frequency(plain) < EVERYDAY
        listed = self._categories.get(name_key(words)) or self._categories.get(name_key(spellings[-1]))
        if listed and (is_rare or not self._own_terms.isdisjoint((plain, words))):
            return listed
        if is_rare and words.isalpha():
            if not self._open.drug_spellings.isdisjoint(spellings):
                return "drug"
            if not self._open.disease_words.isdisjoint(spellings):
                return "diagnosis"
        return None

    def is_everyday(self, heard: str) -> bool:
        """Whether the words could be meant as they stand. One foreign word among them rules that out."""
        language = self.language
        parts = [part for part in (heard, *heard.split()) if language.atoms(part)]
        return bool(parts) and all(language.commonness(part, Span(0, len(part))) > EVERYDAY for part in parts)

    def meanings(self, heard: str) -> set[str]:
        """The terms that the shipped dictionary gives for a heard form."""
        return self._meanings.get(form_key(heard), set())

    @cached_property
    def _own_terms(self) -> set[str]:
        """An abbreviation counts only in its own case: AS is one, and "as" is not."""
        return {entry.term if is_abbreviation(entry.term) else form_key(entry.term) for entry in self.entries}

    @cached_property
    def common_names(self) -> SoundIndex:
        """The language's own terms, and those of others that are not local brands or everyday words."""
        borrowed = (
            replace(entry, heard="")
            for code in self.language.borrows_from
            for entry in shipped_entries(code)
            if entry.category != "general" and (LANGUAGES[code].lends_brands or not entry.term[0].isupper())
        )
        return SoundIndex(self.ear, searchable([*borrowed, *self.entries]))

    @cached_property
    def rare_names(self) -> SoundIndex:
        frequency, names = LANGUAGES["en"].frequency, self._open
        # Only a spelling that English text uses is proposed, unless it is a drug's main name.
        brands = names.brands | set(filter(frequency, names.drug_spellings))
        entries = [
            *(Entry(name, category="drug") for name in sorted(names.drugs)),
            *(
                Entry(name.capitalize(), category="drug")
                for name in sorted(brands - names.drugs - names.disease_words)
            ),
            *(
                Entry(word, category="diagnosis")
                for word in sorted(names.disease_words - names.drugs)
                if frequency(word)
            ),
        ]
        if not self.language.borrows_from:
            entries += (
                replace(e, heard="") for e in shipped_entries("en") if e.term.isalpha() and e.term.islower()
            )
        return SoundIndex(self.ear, (entry for entry in entries if frequency(entry.term.lower()) < EVERYDAY))


@cache
def lexicon_for(language: Language) -> Lexicon:
    return Lexicon(language)

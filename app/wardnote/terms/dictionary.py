"""Entries, arranged for finding them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from wardnote.language import Language
from wardnote.language.spelling import ear_for
from wardnote.lexicon.entry import Entry, form_key, name_key
from wardnote.lexicon.lexicon import is_abbreviation, searchable
from wardnote.lexicon.shipped import shipped_entries
from wardnote.lexicon.sound_index import SoundIndex


class Dictionary:
    def __init__(self, language: Language, entries: Iterable[Entry]) -> None:
        self._language = language
        self._by_term: dict[str, list[Entry]] = {}
        self._retired: Counter[tuple[str, str]] = Counter()
        self._sounds: SoundIndex | None = None
        self.names: Counter[str] = Counter()
        self.by_form: dict[str, list[Entry]] = {}
        self.by_letters: dict[str, list[Entry]] = {}
        self.longest_form = 0
        self.amend((), entries)

    def amend(self, removed: Iterable[Entry], added: Iterable[Entry]) -> None:
        """Takes a moment, where arranging a large dictionary afresh takes seconds."""
        removed, added = (
            [e for e in each if e.language in ("", self._language.code)] for each in (removed, added)
        )
        terms = {entry.term for entry in removed + added}
        before = self._searchable(terms) if self._sounds else []
        for entry in removed:
            self._count(entry, -1)
            for index, key in self._places(entry):
                index[key].remove(entry)
                if not index[key]:
                    del index[key]
        for entry in added:
            self._count(entry, 1)
            for index, key in self._places(entry):
                index.setdefault(key, []).append(entry)
        self.longest_form = max(map(len, self.by_form), default=0)
        if self._sounds:
            self._sounds.amend(before, self._searchable(terms))

    def retires(self, heard: str, entry: Entry) -> bool:
        """Whether the entry may not be proposed for these words."""
        # Retiring ignores case, which must not silence a successor that differs only in that.
        is_spared = not self._retired or (entry.heard and entry in self._by_term.get(entry.term, ()))
        forms = () if is_spared else (heard, entry.heard)
        return any(self._retired[form_key(form), entry.term.lower()] for form in forms)

    def written_as(self, term: str) -> list[Entry]:
        return self._by_term.get(term, [])

    @property
    def sounds(self) -> SoundIndex:
        self._sounds = self._sounds or SoundIndex(ear_for(self._language), self._searchable(self._by_term))
        return self._sounds

    def _searchable(self, terms: Iterable[str]) -> list[Entry]:
        return searchable(entry for term in terms for entry in self._by_term.get(term, ()))

    def _count(self, entry: Entry, step: int) -> None:
        if entry.trust == "retired":
            self._retired[form_key(entry.heard), entry.term.lower()] += step
        elif entry.trust != "shipped":
            self.names[name_key(entry.term)] += step

    def _places(self, entry: Entry) -> Iterator[tuple[dict[str, list[Entry]], str]]:
        if entry.trust == "retired":
            return
        yield self._by_term, entry.term
        if entry.heard:
            yield self.by_form, form_key(entry.heard)
        elif is_abbreviation(entry.term):
            yield self.by_letters, form_key(entry.term).upper()


@cache
def shipped_dictionary(language: Language) -> Dictionary:
    return Dictionary(language, shipped_entries(language.code))

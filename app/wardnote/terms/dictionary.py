"""Entries, arranged for finding them."""

from collections.abc import Iterable
from functools import cache, cached_property

from wardnote.language import Language
from wardnote.language.spelling import ear_for
from wardnote.lexicon.entry import Entry, form_key, name_key
from wardnote.lexicon.lexicon import is_abbreviation, searchable
from wardnote.lexicon.shipped import shipped_entries
from wardnote.lexicon.sound_index import SoundIndex


class Dictionary:
    def __init__(self, language: Language, entries: Iterable[Entry]) -> None:
        self._language = language
        own = [entry for entry in entries if entry.language in ("", language.code)]
        self._entries = [entry for entry in own if entry.trust != "retired"]
        self._retired = {(form_key(e.heard), e.term.lower()) for e in own if e.trust == "retired"}
        self.by_form: dict[str, list[Entry]] = {}
        self.by_letters: dict[str, list[Entry]] = {}
        for entry in self._entries:
            if entry.heard:
                self.by_form.setdefault(form_key(entry.heard), []).append(entry)
            elif is_abbreviation(entry.term):
                self.by_letters.setdefault(form_key(entry.term).upper(), []).append(entry)
        self.longest_form = max(map(len, self.by_form), default=0)

    def retires(self, heard: str, entry: Entry) -> bool:
        """Whether the entry may not be proposed for these words."""
        forms = (heard, entry.heard) if self._retired else ()
        return any((form_key(form), entry.term.lower()) in self._retired for form in forms)

    @cached_property
    def names(self) -> set[str]:
        return {name_key(entry.term) for entry in self._entries}

    @cached_property
    def sounds(self) -> SoundIndex:
        return SoundIndex(ear_for(self._language), searchable(self._entries))


@cache
def shipped_dictionary(language: Language) -> Dictionary:
    return Dictionary(language, shipped_entries(language.code))

"""Finds entries by a part of their term or heard form, or by sound, as an annotator types."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, chain, islice

from anyascii import anyascii

from wardnote.language import Language
from wardnote.language.base import is_latin
from wardnote.lexicon.entry import Entry, form_key
from wardnote.lexicon.lexicon import lexicon_for
from wardnote.terms.dictionary import Dictionary


def _folded(text: str) -> str:
    return form_key(anyascii(text) if is_latin(text) else text)


class EntrySearch:
    def __init__(self, entries: Iterable[Entry], ward_dictionary: Callable[[str], Dictionary]) -> None:
        self._ward_dictionary = ward_dictionary
        self._entries: list[Entry] = []
        # One string, because str.find through it is many times quicker than a loop over the entries.
        self._text, self._lengths = "", list[int]()
        self.put_first(entries)

    def put_first(self, entries: Iterable[Entry]) -> None:
        added = list(entries)
        keys = [f"\t{_folded(entry.term)}\t{_folded(entry.heard)}\t" for entry in added]
        self._entries[:0], self._lengths[:0] = added, map(len, keys)
        self._text, self._starts = "".join(keys) + self._text, [0, *accumulate(self._lengths)]

    def find(
        self, query: str, language: Language | None, is_wanted: Callable[[Entry], bool], most: int
    ) -> list[Entry]:
        """Whole matches come first, then beginnings, then parts, then, given a language, sound-alikes."""
        key = _folded(query)
        found: Iterable[Entry] = self._entries
        if key:
            written = chain.from_iterable(map(self._holding, (f"\t{key}\t", f"\t{key}", key)))
            found = chain(written, self._sounding_like(query, language) if language else ())
        return list(islice(_unique(filter(is_wanted, found)), most))

    def _holding(self, needle: str) -> Iterator[Entry]:
        at = self._text.find(needle)
        while at >= 0:
            number = bisect_right(self._starts, at)
            yield self._entries[number - 1]
            at = self._text.find(needle, self._starts[number])

    def _sounding_like(self, query: str, language: Language) -> Iterator[Entry]:
        lexicon = lexicon_for(language)
        if sounds := lexicon.ear.sounds(query):
            indexes = self._ward_dictionary(language.code).sounds, lexicon.common_names
            for near in sorted(
                (n for index in indexes for n in index.nearest(sounds)), key=lambda n: n.distance
            ):
                yield from self._holding(f"\t{_folded(near.entry.term)}\t")


def _unique(entries: Iterable[Entry]) -> Iterator[Entry]:
    seen: set[Entry] = set()
    for entry in entries:
        if entry not in seen:
            seen.add(entry)
            yield entry

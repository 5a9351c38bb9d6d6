"""Finds the names that sound most like what was heard."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz, process

from wardnote.language.spelling import Ear, sound_key, spelling_keys
from wardnote.lexicon.entry import Entry

_SHORTLIST = 4


class Likeness(NamedTuple):
    distance: float
    entry: Entry


def _shelf(key: str) -> tuple[str, int]:
    """Keys are shelved by their first sound and their length, so that a search reads few of them."""
    return "a" if key[:1] in "aio" else key[0], len(key)


class SoundIndex:
    def __init__(self, ear: Ear, entries: Iterable[Entry]) -> None:
        """An entry is found by its heard form if it has one, and otherwise by its term's spelling."""
        self._ear = ear
        self._entries: dict[str, list[Entry]] = {}
        self._shelves: dict[tuple[str, int], list[str]] = {}
        listed = list(entries)
        spelt = iter(spelling_keys([entry.term for entry in listed if not entry.heard]))
        for entry in listed:
            key = sound_key(ear.sounds(entry.heard)) if entry.heard else next(spelt)
            if key not in self._entries:
                self._shelves.setdefault(_shelf(key), []).append(key)
            self._entries.setdefault(key, []).append(entry)
        self.nearest = lru_cache(maxsize=20_000)(self._nearest)
        self._near_shelves = lru_cache(maxsize=None)(self._gather)

    def _gather(self, first: str, length: int) -> list[str]:
        reach = 1 + length // 5
        return [
            key
            for n in range(length - reach, length + reach + 1)
            for key in self._shelves.get((first, n), ())
        ]

    def _nearest(self, sounds: str, least_likeness: int = 75) -> tuple[Likeness, ...]:
        """`least_likeness`, out of 100, is how alike the crude keys must be to be compared closely."""
        key = sound_key(sounds)
        shortlist = process.extract(
            key,
            self._near_shelves(*_shelf(key)),
            scorer=fuzz.ratio,
            limit=_SHORTLIST,
            score_cutoff=least_likeness,
        )
        entries = (entry for near, _, _ in shortlist for entry in self._entries[near][: 2 * _SHORTLIST])
        found = (Likeness(self._distance(sounds, entry), entry) for entry in entries)
        return tuple(sorted(found, key=lambda likeness: likeness.distance))

    def _distance(self, sounds: str, entry: Entry) -> float:
        if entry.heard:
            return self._ear.distance_to_sounds(sounds, self._ear.sounds(entry.heard))
        return self._ear.distance(sounds, entry.term)

"""Finds the names that sound most like what was heard."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from rapidfuzz import fuzz, process

from wardnote.language.spelling import (
    LOOSEST_PER_SOUND_WITH_AUDIO,
    Ear,
    firm_length,
    sound_key,
    spelling_keys,
)
from wardnote.lexicon.entry import Entry

# "quick" tries only names with the consonants heard, and "near" only names that are spelt much alike.
Reach = Literal["far", "near", "quick"]

_SHORTLIST = 5
# How alike two crude keys must be, out of 100, to be compared closely, and how far behind the best.
_LEAST_ALIKE, _MOST_BEHIND = {"far": 66, "near": 82, "quick": 75}, 12
# As distances: the reach of all but the far search, and how much further than the nearest a name may be.
_NEAR, _MOST_FURTHER = 1.0, 1.5
# The consonants alone, without the differences that a spelling leaves open (c, g, ch, th, x).
_SKELETON = str.maketrans("skm", "ttn", "aio")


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
        self._skeletons: dict[str, list[str]] = {}
        self.nearest = lru_cache(maxsize=20_000)(self._nearest)
        self._shelves_near = lru_cache(maxsize=None)(self._gather)
        self.amend((), entries)

    def amend(self, removed: Iterable[Entry], added: Iterable[Entry]) -> None:
        for key, entry in self._keyed(removed):
            self._entries[key].remove(entry)
            if not self._entries[key]:
                del self._entries[key]
                self._shelves[_shelf(key)].remove(key)
                self._skeletons[key.translate(_SKELETON)].remove(key)
        for key, entry in self._keyed(added):
            if key not in self._entries:
                self._shelves.setdefault(_shelf(key), []).append(key)
                self._skeletons.setdefault(key.translate(_SKELETON), []).append(key)
            self._entries.setdefault(key, []).append(entry)
        self.nearest.cache_clear()
        self._shelves_near.cache_clear()

    def _keyed(self, entries: Iterable[Entry]) -> Iterator[tuple[str, Entry]]:
        listed = list(entries)
        spelt = iter(spelling_keys([entry.term for entry in listed if not entry.heard]))
        for entry in listed:
            yield sound_key(self._ear.sounds(entry.heard)) if entry.heard else next(spelt), entry

    def _gather(self, first: str, length: int) -> list[str]:
        lengths = range(length - 1 - length // 5, length + 2 + length // 5)
        return [key for each in lengths for key in self._shelves.get((first, each), ())]

    def _with_the_consonants_of(self, key: str) -> list[str]:
        """A longer key may have one consonant too many."""
        skeleton = key.translate(_SKELETON)
        shorter = (
            skeleton[:n] + skeleton[n + 1 :] for n in range(1, len(skeleton) if len(skeleton) > 3 else 0)
        )
        return [
            each for found in dict.fromkeys([skeleton, *shorter]) for each in self._skeletons.get(found, ())
        ]

    def _nearest(self, sounds: str, reach: Reach = "far") -> tuple[Likeness, ...]:
        """Nearest first."""
        key = sound_key(sounds)
        keys = self._with_the_consonants_of(key) if reach == "quick" else self._shelves_near(*_shelf(key))
        least = _LEAST_ALIKE[reach]
        shortlist = process.extract(key, keys, scorer=fuzz.ratio, limit=_SHORTLIST, score_cutoff=least)
        close = (
            near for near, likeness, _ in shortlist if likeness >= min(shortlist[0][1] - _MOST_BEHIND, 80)
        )
        entries = (entry for near in close for entry in self._entries[near][:_SHORTLIST])
        found, limit = [], LOOSEST_PER_SOUND_WITH_AUDIO * firm_length(sounds) if reach == "far" else _NEAR
        for entry in entries:
            distance = self._distance(sounds, entry, limit)
            if distance <= limit:
                found.append(Likeness(distance, entry))
                limit = min(limit, distance + _MOST_FURTHER)
        return tuple(sorted(found, key=lambda likeness: likeness.distance))

    def _distance(self, sounds: str, entry: Entry, limit: float) -> float:
        if entry.heard:
            return self._ear.distance_to_sounds(sounds, self._ear.sounds(entry.heard), limit)
        return self._ear.distance(sounds, entry.term, limit)

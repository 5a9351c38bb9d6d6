"""Dividing speech into what is trained on and what is held out."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal
from unicodedata import normalize

Split = Literal["train", "dev", "test", "hard"]

_DEV, _TEST, _HARD = 0.08, 0.10, 0.07
# A term is rare when at most this many groups have it.
_RARE = 2
# In words. It keeps the work linear when a whole passage is given as a term.
_LONGEST_TERM = 8


def splits_for(terms_by_group: Mapping[str, Sequence[str]]) -> dict[str, Split]:
    """A split for each group, such as a note. Each "hard" group has a term that no other split has.

    The order of the groups and of their terms makes no difference.
    """
    groups = sorted(terms_by_group, key=_shuffled)
    hard = _hard(groups, terms_by_group, round(len(groups) * _HARD))
    rest = [group for group in groups if group not in hard]
    test = max(round(len(groups) * _TEST), 1 if len(groups) >= 2 else 0)
    dev = max(round(len(groups) * _DEV), 1 if len(groups) >= 4 else 0)
    splits: dict[str, Split] = dict.fromkeys(terms_by_group, "hard")
    for place, group in enumerate(rest):
        splits[group] = "test" if place < test else "dev" if place < test + dev else "train"
    return splits


def _hard(groups: Sequence[str], terms_by_group: Mapping[str, Sequence[str]], room: int) -> set[str]:
    terms = {group: {_words(term) for term in terms_by_group[group]} - {()} for group in groups}
    # Whoever says "insulin glargine" has said "insulin" too.
    holders: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for group in groups:
        for term in terms[group]:
            for part in _parts(term):
                holders[part].add(group)
    owners: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for group in groups:
        for term in sorted(terms[group]):
            owners[term].add(group)
    hard: set[str] = set()
    for rarity in range(1, _RARE + 1):
        for term, owning in owners.items():
            if len(owning) == rarity and owning == holders[term] and len(hard) + len(owning - hard) <= room:
                hard |= owning
    return hard


def _words(term: str) -> tuple[str, ...]:
    return tuple(normalize("NFC", term).casefold().split())


def _parts(term: tuple[str, ...]) -> set[tuple[str, ...]]:
    starts = range(len(term))
    return {term} | {term[start : start + size + 1] for start in starts for size in range(_LONGEST_TERM)}


def _shuffled(group: str) -> bytes:
    return hashlib.sha256(group.encode()).digest()

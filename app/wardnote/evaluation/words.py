"""Texts as they are scored, and the alignment of their words."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

import jiwer

from wardnote.note.transcript import Span

# The first group is kept, since 0.5 is not 05 and 5% is not 5.
_SIGN = re.compile(r"((?<=\d)[.,:/-](?=\d)|(?<!\w)\.(?=\d)|%)|[^\w\s]|_")


class Link(NamedTuple):
    """A word of the reference and the word in its place, by number. One is None if it is missing."""

    said: int | None
    heard: int | None
    is_right: bool


def words_of(text: str) -> list[str]:
    """In lower case and without punctuation."""
    return _SIGN.sub(_kept, unicodedata.normalize("NFC", text).lower()).split()


def word_spans(text: str) -> list[Span]:
    """Where each of `words_of` stands."""
    return [Span(*found.span()) for found in re.finditer(r"\S+", text) if words_of(found[0])]


def align(said: Sequence[str], heard: Sequence[str]) -> list[Link]:
    def links() -> Iterator[Link]:
        for chunk in jiwer.process_words(" ".join(said), " ".join(heard)).alignments[0]:
            ours = range(chunk.ref_start_idx, chunk.ref_end_idx)
            theirs = range(chunk.hyp_start_idx, chunk.hyp_end_idx)
            yield from (Link(*pair, chunk.type == "equal") for pair in zip_longest(ours, theirs))

    return list(links())


def character_errors(said: str, heard: str) -> tuple[int, int]:
    """The errors and the reference's length. A Hangul syllable is one character."""
    if said == heard:
        return 0, len(said)
    counts = jiwer.process_characters(said, heard)
    return counts.substitutions + counts.deletions + counts.insertions, len(said)


def _kept(found: re.Match[str]) -> str:
    return found[0] if found[1] or not unicodedata.category(found[0]).startswith("P") else ""

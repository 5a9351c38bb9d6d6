"""A row's errors as diffs."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from wardnote.evaluation.report import Example, Piece
from wardnote.evaluation.words import Link, align, words_of

_CONTEXT_WORDS, _MOST_PIECES = 6, 60


def example(row_id: str, said: Sequence[str], texts: Mapping[str, str]) -> Example:
    errors, diffs = {}, {}
    for label, text in texts.items():
        heard = words_of(text)
        links = align(said, heard)
        errors[label], diffs[label] = sum(not link.is_right for link in links), _diff(said, heard, links)
    return Example(row_id, len(said), errors, diffs)


def _diff(said: Sequence[str], heard: Sequence[str], links: Sequence[Link]) -> list[Piece]:
    pieces = []
    for is_right, group in groupby(links, lambda link: link.is_right):
        run = list(group)
        ours = [said[link.said] for link in run if link.said is not None]
        theirs = [heard[link.heard] for link in run if link.heard is not None]
        if is_right and len(run) > 3 * _CONTEXT_WORDS:
            ours = theirs = [*ours[:_CONTEXT_WORDS], "…", *ours[-_CONTEXT_WORDS:]]
        pieces.append(Piece(" ".join(ours), " ".join(theirs)))
    return pieces[:_MOST_PIECES] + [Piece("…", "…")] * (len(pieces) > _MOST_PIECES)

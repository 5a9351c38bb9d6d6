"""What two texts have in common at their start and at their end."""

from collections.abc import Sequence


def shared_head(one: Sequence[str], other: Sequence[str]) -> int:
    """How many characters, or words, two texts have in common at their start."""
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def shared_tail(one: Sequence[str], other: Sequence[str]) -> int:
    return shared_head(one[::-1], other[::-1])


def shared_ends(one: Sequence[str], other: Sequence[str]) -> tuple[int, int]:
    """The shared head, and the shared tail of what is left."""
    head = shared_head(one, other)
    return head, shared_tail(one[head:], other[head:])

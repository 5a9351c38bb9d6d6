"""What a check has to say."""

from typing import Literal, NamedTuple

# A problem stops Wardnote from doing its work, and a warning may. A note is for what is optional or untried.
Level = Literal["ok", "note", "warning", "problem"]


class Finding(NamedTuple):
    level: Level
    text: str
    fix: str = ""


def gigabytes(size: float) -> str:
    return f"{size / 1e9:.1f}"

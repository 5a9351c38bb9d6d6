"""Turns: what one speaker said before another spoke."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from wardnote.note.line import Line


@dataclass(frozen=True)
class Turn:
    speaker: str
    lines: tuple[Line, ...]

    @property
    def text(self) -> str:
        text = " ".join(stripped for line in self.lines if (stripped := line.text.strip(" ")))
        # An input method may have typed an accent as a keystroke of its own.
        return unicodedata.normalize("NFC", text.replace("\n ", "\n").strip())


def turns_of(lines: Sequence[Line]) -> list[Turn]:
    return [Turn(who, tuple(said)) for who, said in groupby(lines, lambda line: line.utterance.speaker)]

"""What was heard, and what a machine has to say about it. Offsets are code points in one utterance."""

import unicodedata
from typing import Literal

from msgspec import Struct

Tier = Literal["sure", "check"]
Source = Literal["dictionary", "rule", "sound", "learned", "llm", "typed"]
MarkKind = Literal[
    "drug",
    "dose",
    "negation",
    "side",
    "unknown-name",
    "partial-unit",
    "notation",
    "self-correction",
    "repeat",
    "stock-phrase",
    "no-text",
    "other-language",
    "lone-word",
    "moved-turn",
]


class Span(Struct, frozen=True):
    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def touches(self, other: "Span") -> bool:
        return self.start <= other.end and other.start <= self.end


class Word(Span, frozen=True, array_like=True):
    start_s: float
    end_s: float
    confidence: float


class Utterance(Struct, frozen=True, omit_defaults=True):
    """About a sentence of speech, or one turn of a text that came without audio."""

    text: str
    start_s: float | None = None
    end_s: float | None = None
    words: tuple[Word, ...] = ()
    speaker: str = "A"

    def words_in(self, span: Span) -> list[Word]:
        return [word for word in self.words if word.overlaps(span)]


class Edit(Span, frozen=True, omit_defaults=True):
    before: str
    after: str
    source: Source
    step: str = ""
    tier: Tier = "check"
    reason: str = ""
    alternatives: tuple[str, ...] = ()

    @property
    def choices(self) -> tuple[str, ...]:
        return (self.after, *self.alternatives)


class Mark(Span, frozen=True, omit_defaults=True):
    """A place that deserves a listen. A doubtful one must be acknowledged before signing."""

    kind: MarkKind
    reason: str
    doubtful: bool = False
    # Never proposed, only offered: sound-alike drugs, or the words trimmed as a repeat.
    options: tuple[str, ...] = ()


class Passage(Struct, frozen=True, omit_defaults=True):
    """An utterance with its edits, which are in order and never overlap, and its marks."""

    utterance: Utterance
    edits: tuple[Edit, ...] = ()
    marks: tuple[Mark, ...] = ()


def tidy(typed: str) -> str:
    """A name or a term as it is stored: composed, with single spaces."""
    return " ".join(unicodedata.normalize("NFC", typed).split())

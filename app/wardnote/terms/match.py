"""A place where a term may have been said."""

from dataclasses import dataclass

from wardnote.lexicon.entry import Entry
from wardnote.note.transcript import Source, Span


@dataclass(frozen=True)
class Match:
    span: Span
    # Best first.
    entries: tuple[Entry, ...]
    source: Source
    step: str
    # How much of the sound it explains. Of two matches that overlap, the weightier wins.
    weight: float
    reason: str
    # Why a person must look at it. Empty if it is sure.
    doubt: str = ""
    # The spelling alone is too far off: only the audio can bear it out.
    needs_audio: bool = False

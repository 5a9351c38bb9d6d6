"""A place where a term may have been said."""

from dataclasses import dataclass

from wardnote.lexicon.entry import Entry
from wardnote.lexicon.sound_index import Likeness
from wardnote.note.transcript import Source, Span


@dataclass(frozen=True)
class Match:
    span: Span
    # Best first. None at all for a word that is probably a drug, but which no name fits.
    entries: tuple[Entry, ...]
    source: Source
    step: str
    # How much of the sound it explains. Of two matches that overlap, the weightier wins.
    weight: float
    reason: str
    # Why a person must look at it. Empty if it is sure.
    doubt: str = ""
    # The names that the audio, if there is any, should choose from.
    contenders: tuple[Likeness, ...] = ()
    # The heard words are no real words, so they deserve a mark even if no name fits.
    is_strange: bool = False

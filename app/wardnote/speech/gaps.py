"""Find speech that the decoder skipped."""

import math

from wardnote.speech.words import HeardWord, Interval, join_intervals

_BREATH_S = 0.3


def missed_speech(words: list[HeardWord], speech: list[Interval], shortest_s: float) -> list[Interval]:
    """Stretches of speech that no word accounts for."""
    ends = [min(word.end_s, word.start_s + _slowest_s(word.text)) for word in words]
    gaps = zip([0, *ends], [*(word.start_s for word in words), math.inf], strict=True)
    phrases = join_intervals(speech, _BREATH_S)
    overlaps = [(max(start, since), min(end, until)) for since, until in gaps for start, end in phrases]
    return join_intervals(
        [(start, end) for start, end in overlaps if end - start >= shortest_s], 2 * _BREATH_S
    )


def _slowest_s(word: str) -> float:
    """A word that takes longer has been stretched, by alignment, over speech that was skipped.

    Bytes measure length fairly across scripts: a Hangul syllable has three, like a Latin one.
    """
    spelled_out = sum(character.isdigit() or character.isupper() or character in "%/" for character in word)
    return 0.35 + 0.1 * len(word.encode()) + 0.3 * spelled_out

"""Whisper's tokens as timed words."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from statistics import fmean

from wardnote.speech.whisper import Alignment

Interval = tuple[float, float]

_PAUSE_S = 0.3
_SURE_OF_A_SCRAP = 0.6


@dataclass(frozen=True)
class HeardWord:
    """Times count from the start of the window."""

    text: str
    start_s: float
    end_s: float
    confidence: float
    # The words that followed this one and were trimmed as a decoder loop.
    trimmed: str = ""

    @property
    def letters(self) -> str:
        return "".join(filter(str.isalnum, self.text.casefold()))


def timed_words(
    tokens: list[int], alignment: Alignment, text_of: Callable[[list[int]], str]
) -> list[HeardWord]:
    starts = [n for n, token in enumerate(tokens) if not n or text_of([token]).startswith(" ")]
    words = []
    for start, end in zip(starts, [*starts[1:], len(tokens)], strict=False):
        # A character can span tokens, and the length cap can fall inside one.
        text = unicodedata.normalize(
            "NFC", " ".join(text_of(tokens[start:end]).replace("\ufffd", "").split())
        )
        # Punctuation is not spoken, yet alignment gives it the pause that follows.
        while end > start + 1 and text_of(tokens[end - 1 : end]) in (".", ",", "?", "!", "..."):
            end -= 1
        if text:
            confidence = fmean(alignment.probabilities[start:end])
            words.append(HeardWord(text, alignment.edges_s[start], alignment.edges_s[end], confidence))
    return words


def fit_to_speech(word: HeardWord, speech: list[Interval]) -> HeardWord:
    """Alignment hands each pause to a neighbouring word. Take it back, where the detector saw one."""
    parts = [
        (max(start, word.start_s), min(end, word.end_s))
        for start, end in join_intervals(speech, _PAUSE_S)
        if start < word.end_s and word.start_s < end
    ]
    if not parts:
        return word
    start, end = max(parts, key=lambda part: part[1] - part[0])
    return replace(word, start_s=max(word.start_s, start - 0.1), end_s=min(word.end_s, end + 0.1))


def join_intervals(intervals: Iterable[Interval], gap: float) -> list[Interval]:
    joined: list[Interval] = []
    for start, end in intervals:
        if joined and start - joined[-1][1] < gap:
            start = joined.pop()[0]
        joined.append((start, end))
    return joined


def is_unsure_scrap(words: list[HeardWord]) -> bool:
    """A lone "no" has no context to save it from becoming "note"."""
    return 0 < len(words) <= 2 and min(word.confidence for word in words) < _SURE_OF_A_SCRAP

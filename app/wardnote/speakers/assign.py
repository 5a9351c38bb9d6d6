"""Give each word to a speaker, by time.

Word times are off by a few tenths of a second, so the words of an utterance are assigned together: the
path that agrees with the segments for the most seconds wins, and each change of speaker has a price.
"""

from collections.abc import Sequence
from itertools import pairwise

from wardnote.note.speakers import Voice
from wardnote.note.transcript import Utterance, Word
from wardnote.speakers.diarizer import Segment

# The price of a change, in seconds of agreement, by where it falls.
_AT_SENTENCE_END_S = 0.02
_AT_BREAK_S = 0.25
_MID_PHRASE_S = 0.6

_LONG_PAUSE_S = 0.8
_SHORT_PAUSE_S = 0.25
# What a word that touches no segment counts for the nearest one.
_NEAREST_S = 0.05
_SENTENCE_ENDS = tuple(".?!…。？！")
_BREAKS = tuple(",;:-–—")
_CLOSERS = "\"'”’») \u00a0\u202f"


def voices_of(utterances: Sequence[Utterance], segments: Sequence[Segment]) -> list[tuple[Voice, ...]]:
    """Each utterance's voices. One without times, or with no segments to go by, keeps its own speaker."""
    timeline = _Timeline(segments)
    voices: list[tuple[Voice, ...]] = []
    for utterance in utterances:
        if segments and utterance.words:
            voices.append(_by_word(utterance, timeline))
        elif segments and utterance.start_s is not None and utterance.end_s is not None:
            heard = timeline.heard(utterance.start_s, utterance.end_s)
            voices.append((Voice(0, max(heard, key=heard.__getitem__)),))
        else:
            voices.append((Voice(0, utterance.speaker),))
    return voices


class _Timeline:
    """Keeps its place between questions, so that a pass through a recording takes linear time."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        self._segments = segments
        self._place = 0

    def heard(self, start_s: float, end_s: float) -> dict[str, float]:
        """The seconds that each speaker has in this interval. Never empty."""
        segments = self._segments
        while self._place and segments[self._place - 1].end_s > start_s:
            self._place -= 1
        while self._place < len(segments) and segments[self._place].end_s <= start_s:
            self._place += 1
        seconds: dict[str, float] = {}
        index = self._place
        while index < len(segments) and (segment := segments[index]).start_s < end_s:
            shared = min(end_s, segment.end_s) - max(start_s, segment.start_s)
            seconds[segment.speaker] = seconds.get(segment.speaker, 0.0) + shared
            index += 1
        if any(shared > 0 for shared in seconds.values()):
            return seconds
        neighbours = segments[max(0, self._place - 1) : self._place + 1]
        nearest = min(neighbours, key=lambda near: max(near.start_s - end_s, start_s - near.end_s))
        return {nearest.speaker: _NEAREST_S}


def _by_word(utterance: Utterance, timeline: _Timeline) -> tuple[Voice, ...]:
    words = utterance.words
    evidence = [timeline.heard(word.start_s, word.end_s) for word in words]
    prices = [_price(utterance.text, before, after) for before, after in pairwise(words)]
    speakers = _best_path(evidence, prices)
    changes = (
        Voice(words[n].start, speakers[n]) for n in range(1, len(words)) if speakers[n] != speakers[n - 1]
    )
    return (Voice(0, speakers[0]), *changes)


def _price(text: str, before: Word, after: Word) -> float:
    # French sets ? and ! apart, as words of their own. They belong to what they end.
    if not text[after.start : after.end].strip(_CLOSERS + "".join(_SENTENCE_ENDS) + ",;:"):
        return float("inf")
    ending = text[before.start : after.start].rstrip(_CLOSERS)
    pause_s = after.start_s - before.end_s
    if ending.endswith(_SENTENCE_ENDS) or pause_s >= _LONG_PAUSE_S:
        return _AT_SENTENCE_END_S
    if ending.endswith(_BREAKS) or pause_s >= _SHORT_PAUSE_S:
        return _AT_BREAK_S
    return _MID_PHRASE_S


def _best_path(evidence: list[dict[str, float]], prices: list[float]) -> list[str]:
    """Viterbi over the speakers heard in the utterance."""
    scores = {speaker: evidence[0].get(speaker, 0.0) for heard in evidence for speaker in heard}
    origins: list[dict[str, str]] = []
    for heard, price in zip(evidence[1:], prices, strict=True):
        leader = max(scores, key=scores.__getitem__)
        changed = scores[leader] - price
        origins.append({speaker: leader if changed > score else speaker for speaker, score in scores.items()})
        scores = {speaker: max(score, changed) + heard.get(speaker, 0.0) for speaker, score in scores.items()}
    path = [max(scores, key=scores.__getitem__)]
    for origin in reversed(origins):
        path.append(origin[path[-1]])
    return path[::-1]

"""From a place in the text to a stretch of the audio, and back."""

from bisect import bisect_right
from collections.abc import Sequence

from wardnote.note.line import Line
from wardnote.note.transcript import Span, Utterance, Word


def seconds_of(utterance: Utterance, span: Span) -> tuple[float, float] | None:
    """When a span was said. A place between words takes its neighbours, or else the whole utterance."""
    words = utterance.words_in(span) or [word for word in utterance.words if word.touches(span)]
    if words:
        return words[0].start_s, words[-1].end_s
    if utterance.start_s is None or utterance.end_s is None:
        return None
    return utterance.start_s, utterance.end_s


def word_at(lines: Sequence[Line], time_s: float) -> tuple[int, Word] | None:
    """The word being said at a time, with its line's number. In a pause inside a line, the last one said."""
    number = bisect_right(lines, time_s, key=lambda line: line.utterance.start_s or 0) - 1
    if number < 0 or time_s > (lines[number].utterance.end_s or 0):
        return None
    begun = [word for word in lines[number].utterance.words if word.start_s <= time_s]
    return (number, begun[-1]) if begun else None

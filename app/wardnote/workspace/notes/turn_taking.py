"""Turns a caret or a selection into the heard words that change speaker, or the turns to copy."""

from collections.abc import Mapping

from wardnote.errors import WardnoteError
from wardnote.note.line import Line
from wardnote.note.review import Review
from wardnote.note.transcript import Span
from wardnote.note.turns import Turn

Spans = list[tuple[int, Span]]


class Selection:
    """Given by line in shown offsets. A caret is one empty span."""

    def __init__(self, review: Review, shown: Mapping[int, Span]) -> None:
        if not shown:
            raise WardnoteError("There is no text yet.")
        self._turns = review.turns
        first = min(shown)
        self._caret = first, _word_start(review.lines[first], shown[first].start)
        self._selected = [
            (number, _whole_words(review.lines[number], span))
            for number, span in shown.items()
            if span.start < span.end
        ]
        opened = (at for at, turn in enumerate(self._turns) if _opening(turn) <= self._caret)
        self._index = max(opened, default=0)

    @property
    def turn(self) -> Turn:
        """The one that the caret is in, or that the selection starts in."""
        return self._turns[self._index]

    @property
    def turns(self) -> list[Turn]:
        chosen = dict(self._selected)
        touched = [t for t in self._turns if any(n in chosen and chosen[n].overlaps(s) for n, s in t.spans)]
        return touched or [self.turn]

    @property
    def spans(self) -> Spans:
        """The selected words, or else the whole turn."""
        return self._selected or self.turn.spans

    def rest_of_turn(self) -> Spans:
        line, offset = self._caret
        rest = [
            (number, Span(max(offset, span.start) if number == line else span.start, span.end))
            for number, span in self.turn.spans
            if (number, span.end) > self._caret
        ]
        if not rest or rest == self.turn.spans:
            raise WardnoteError("Put the caret inside a turn, where the next person starts to speak.")
        return rest

    def previous_speaker(self) -> str:
        if self._index == 0:
            raise WardnoteError("There is no turn before this one.")
        return self._turns[self._index - 1].speaker


def _opening(turn: Turn) -> tuple[int, int]:
    number, part = turn.parts[0]
    return number, part.heard.start


def _word_start(line: Line, shown_offset: int) -> int:
    """Just after a word counts as before the next one. Within a word, as before that word."""
    text, at = line.utterance.text, line.heard_at(shown_offset)
    if not text[at : at + 1].strip():
        return len(text) - len(text[at:].lstrip())
    return text.rfind(" ", 0, at) + 1


def _whole_words(line: Line, shown: Span) -> Span:
    """With the space after them, which would otherwise be left as a turn of its own."""
    text, start = line.utterance.text, _word_start(line, shown.start)
    last = next(piece for piece in line.pieces if shown.end <= piece.until)
    end = line.heard_at(shown.end - 1) if last.kind == "heard" else last.heard.end - 1
    space = text.find(" ", max(start, end))
    return Span(start, len(text) if space < 0 else space + 1)

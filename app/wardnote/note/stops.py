"""The places that a reviewer steps through: suggestions and marks."""

from collections.abc import Sequence
from dataclasses import dataclass

from wardnote.note.line import Line
from wardnote.note.review import Review
from wardnote.note.transcript import Edit, Mark, Span

# A line, an offset in what was heard, and a rank among the stops that start there.
Place = tuple[int, int, int]
_CARET_RANK, _EDIT_RANK = -2, -1


@dataclass(frozen=True)
class EditStop:
    line: int
    span: Edit

    @property
    def place(self) -> Place:
        return self.line, self.span.start, _EDIT_RANK


@dataclass(frozen=True)
class MarkStop:
    line: int
    span: Mark
    number: int

    @property
    def place(self) -> Place:
        return self.line, self.span.start, self.number


Stop = EditStop | MarkStop


def caret_place(line: int, heard_offset: int) -> Place:
    return line, heard_offset, _CARET_RANK


def suggestions(review: Review) -> list[Stop]:
    return [EditStop(line, edit) for line, edit in review.pending()]


def marks(review: Review) -> list[Stop]:
    return [
        MarkStop(index, mark, number)
        for index, line in enumerate(review.lines)
        for number, mark in enumerate(line.marks)
    ]


def doubts(review: Review) -> list[Stop]:
    return [MarkStop(line, review.lines[line].marks[number], number) for line, number in review.doubts()]


def unsettled(review: Review) -> list[Stop]:
    """Everything that stands in the way of signing."""
    return suggestions(review) + doubts(review)


def neighbour(stops: Sequence[Stop], place: Place, *, backwards: bool = False) -> Stop | None:
    """The next stop from a place, going round at the end of the note."""
    if backwards:
        return max([s for s in stops if s.place < place] or stops, key=lambda s: s.place, default=None)
    return min([s for s in stops if s.place > place] or stops, key=lambda s: s.place, default=None)


def unsettled_in(line: Line, index: int) -> list[Stop]:
    return [
        *(EditStop(index, edit) for edit in line.pending),
        *(MarkStop(index, line.marks[number], number) for number in line.doubts),
    ]


def stops_in(line: Line, index: int) -> list[Stop]:
    """A line's stops, most pressing first. A decided edit is one too, so that minds can change."""
    return [
        *unsettled_in(line, index),
        *(EditStop(index, s.edit) for s in line.standings if s.verdict != "pending" and not s.is_typed),
        *(MarkStop(index, mark, number) for number, mark in enumerate(line.marks)),
    ]


def stop_at(line: Line, index: int, shown_offset: int) -> Stop | None:
    caret = Span(shown_offset, shown_offset)
    return next((stop for stop in stops_in(line, index) if line.shown_span(stop.span).touches(caret)), None)


def still_stands(review: Review, stop: Stop) -> bool:
    return stop.line < len(review.lines) and stop in stops_in(review.lines[stop.line], stop.line)

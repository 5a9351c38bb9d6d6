"""A reviewer's way through one note: the place in hand, and the steps that move on from it."""

from collections.abc import Sequence

from wardnote.note import stops
from wardnote.note.line import Line
from wardnote.note.places import carried
from wardnote.note.rivals import MOST_CHOICES
from wardnote.note.shared_ends import shared_tail
from wardnote.note.stops import EditStop, MarkStop, Stop
from wardnote.note.transcript import Span
from wardnote.workspace.notes.open_note import OpenNote


class Session:
    def __init__(self, note: OpenNote) -> None:
        self.note, self.review = note, note.review
        self.current: Stop | None = None
        # A line, and an offset in it as shown.
        self.caret = 0, 0
        self._place = stops.caret_place(0, 0)

    @property
    def choices(self) -> tuple[str, ...]:
        """What was proposed, and then what is only offered."""
        if self.current is None or self.review.is_signed:
            return ()
        return tuple(dict.fromkeys(self.proposed + self.offered))[:MOST_CHOICES]

    @property
    def proposed(self) -> tuple[str, ...]:
        return self.current.span.choices if isinstance(self.current, EditStop) else ()

    @property
    def offered(self) -> tuple[str, ...]:
        """A mark's options. A suggestion has those of a mark on the same words, such as sound-alike drugs."""
        if (stop := self.current) is None:
            return ()
        line, place = self.review.lines[stop.line], (stop.span.start, stop.span.end)
        if isinstance(stop, MarkStop):
            # What was left as heard comes first, or only the less likely drugs would be on offer.
            left = (each.edit for each in line.standings if each.verdict == "rejected")
            likely = (choice for edit in left if (edit.start, edit.end) == place for choice in edit.choices)
            return (*likely, *stop.span.options)
        same = (mark for mark in line.marks if (mark.start, mark.end) == place)
        return tuple(option for mark in same for option in mark.options)

    @property
    def is_at_doubt(self) -> bool:
        stop = self.current
        return isinstance(stop, MarkStop) and stop.number in self.review.lines[stop.line].doubts

    @property
    def spot(self) -> tuple[int, Span] | None:
        """The heard span in hand: the current stop's, or else the caret's."""
        if self.current:
            return self.current.line, self.current.span
        line, offset, _ = self._place
        return (line, Span(offset, offset)) if line < len(self.review.lines) else None

    def catch_up(self) -> None:
        """The caret stays on its words, and the suggestion in hand stays there even if it gains a rival."""
        (number, offset), lines = self.caret, self.review.lines
        old = lines[number] if number < len(lines) else None
        self.note.catch_up()
        lines = self.review.lines
        if old and number < len(lines):
            self.caret = number, carried(old, lines[number], offset)
        if (stop := self.current) and not stops.still_stands(self.review, stop):
            heirs = lines[stop.line].pending if isinstance(stop, EditStop) and stop.line < len(lines) else ()
            self.current = next((EditStop(stop.line, e) for e in heirs if e.overlaps(stop.span)), None)

    def put_caret(self, line: int, shown_offset: int, *, take_stop: bool = True) -> None:
        if line < len(self.review.lines):
            self.caret = line, shown_offset
            self._place = stops.caret_place(line, self.review.lines[line].heard_at(shown_offset))
            self.current = stops.stop_at(self.review.lines[line], line, shown_offset) if take_stop else None

    def go_to_first_unsettled(self) -> None:
        self._place = stops.caret_place(0, 0)
        by_line = (stops.unsettled_in(line, number) for number, line in enumerate(self.review.lines))
        self._go(next(filter(None, by_line), []))

    def go_to_suggestion(self, *, backwards: bool = False) -> None:
        """Once no suggestion is left, this leads to the doubts."""
        self._go(stops.suggestions(self.review) or stops.doubts(self.review), backwards=backwards)

    def go_to_mark(self) -> None:
        self._go(stops.marks(self.review))

    def choose(self, choice: int) -> None:
        if self.current is None or choice >= len(self.choices):
            return
        if isinstance(self.current, EditStop) and choice < len(self.proposed):
            self.note.accept(self.current.line, self.current.span, choice)
        else:
            self.note.type_over(self.current.line, self.current.span, self.choices[choice])
        self._go(stops.unsettled(self.review))

    def reject(self) -> None:
        if isinstance(self.current, EditStop):
            self.note.reject(self.current.line, self.current.span)
            self._go(stops.unsettled(self.review))

    def acknowledge(self) -> None:
        if isinstance(self.current, MarkStop) and self.is_at_doubt:
            self.note.acknowledge(self.current.line, self.current.number)
            self._go(stops.unsettled(self.review))

    def accept_sure(self) -> None:
        self.note.accept_sure()
        self.go_to_first_unsettled()

    def leave_the_rest_as_heard(self) -> None:
        self.note.leave_the_rest_as_heard()
        self.go_to_first_unsettled()

    def undo(self) -> None:
        before = list(self.review.lines)
        self.note.undo()
        self._go_to_change(before)

    def redo(self) -> None:
        before = list(self.review.lines)
        self.note.redo()
        self._go_to_change(before)

    def _go_to_change(self, before: Sequence[Line]) -> None:
        """Goes to what a step reopened, or else to where it changed the text."""
        for number, (old, new) in enumerate(zip(before, self.review.lines, strict=False)):
            if old is not new and old.voices != new.voices:
                moved = next((voice.start for voice in new.voices if voice not in old.voices), 0)
                self.put_caret(number, new.shown_span(Span(moved, moved)).start, take_stop=False)
                return
            if old is not new:
                settled = stops.unsettled_in(old, number)
                self.put_caret(number, len(new.shown) - shared_tail(old.shown, new.shown), take_stop=False)
                self._go([stop for stop in stops.unsettled_in(new, number) if stop not in settled])
                return

    def _go(self, candidates: Sequence[Stop], *, backwards: bool = False) -> None:
        self.current = stops.neighbour(candidates, self._place, backwards=backwards)
        if self.current:
            self._place = self.current.place
            self.caret = (
                self.current.line,
                self.review.lines[self.current.line].shown_span(self.current.span).end,
            )

"""Turns a keystroke in the shown text into a change anchored in what was heard."""

from wardnote.note.line import Line, Piece, Standing
from wardnote.note.rows import Change
from wardnote.note.shared_ends import shared_head, shared_tail
from wardnote.note.transcript import Span


def change_for(line: Line, number: int, selection: Span, text: str) -> tuple[Change, int]:
    """The change that puts `text` in place of a shown selection, and the caret's offset afterwards."""
    ends = [line.heard_at(selection.start), line.heard_at(selection.end)]
    for standing in line.standings:
        if _is_hit(line, standing, selection):
            ends += [standing.edit.start, standing.edit.end]
    span = Span(min(ends), max(ends))

    absorbed = [piece for standing in line.within(span) for piece in _pieces_of(line, standing)]
    kept = [piece for piece in absorbed if _survives(line, piece, selection, text)]
    left = "".join(piece.text[: max(0, selection.start - piece.at)] for piece in kept)
    right = "".join(piece.text[max(0, selection.end - piece.at) :] for piece in kept)

    reading = line.reading(span)
    head = shared_head(reading, left)
    tail = shared_tail(reading[head:], right)
    change = Change(span.start, span.end, number, left[head:] + text + right[: len(right) - tail], head, tail)
    shown_start = min([selection.start, *(piece.at for piece in absorbed)])
    return change, shown_start + len(left) + len(text)


def _pieces_of(line: Line, standing: Standing) -> list[Piece]:
    return [piece for piece in line.pieces if piece.standing is standing]


def _is_hit(line: Line, standing: Standing, selection: Span) -> bool:
    """Typing beside a machine's edit leaves it alone; typing beside one's own carries it on."""
    pieces = _pieces_of(line, standing)
    shown = Span(pieces[0].at, pieces[-1].until)
    return shown.touches(selection) if standing.is_typed else shown.overlaps(selection)


def _survives(line: Line, piece: Piece, selection: Span, text: str) -> bool:
    """Typing in one half of a pending edit keeps that half. Deleting a whole half keeps the other."""
    if piece.standing is None or piece.standing.verdict != "pending":
        return True
    old, new = _pieces_of(line, piece.standing)
    if selection.start < new.at < selection.end:
        return True
    touched = old if selection.start < new.at else new
    is_deleted = not text and selection.start <= touched.at and touched.until <= selection.end
    return is_deleted or piece is touched

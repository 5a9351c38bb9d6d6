"""How a line looks: its characters on screen, and the formats that make them tracked changes."""

import re
import unicodedata
from collections.abc import Iterator

from diff_match_patch import diff_match_patch
from PySide6.QtGui import QColor, QFont, QTextCharFormat

from wardnote.lexicon.sound_alikes import tall_man
from wardnote.note.line import Line, Piece
from wardnote.note.transcript import Edit, Span
from wardnote.ui.theme import COLOURS

_Underline = QTextCharFormat.UnderlineStyle
# Qt starts a new block at each of these, and a line must stay one block.
_BLOCK_BREAKS = re.compile("[\n\r\u2029\ufdd0\ufdd1]")
_GAP_PIXELS = 7


def screen_text(line: Line) -> str:
    """Character for character with `line.shown`, so that offsets hold in both."""
    # Not from `line.pieces`, which for every line of an hour would double the time to open it.
    heard, position, parts = line.utterance.text, 0, []
    for standing in line.standings:
        edit = standing.edit
        shown = edit.before + tall_man(edit.after) if standing.verdict == "pending" else standing.text
        parts += [heard[position : edit.start], shown]
        position = edit.end
    parts.append(heard[position:])
    return _BLOCK_BREAKS.sub("\u2028", "".join(parts))


def formats(line: Line) -> Iterator[tuple[Span, QTextCharFormat]]:
    """Shown spans with their formats, each to be merged over those before it."""
    for mark in line.marks:
        if not mark.doubtful and mark.start < mark.end:
            yield line.shown_span(mark), _look(underline=_Underline.DotLine, line_colour=COLOURS.faint)
    for number in line.doubts:
        if (mark := line.marks[number]).start < mark.end:
            yield line.shown_span(mark), _look(COLOURS.doubt, COLOURS.doubt_tint, bold=True)
    for piece in line.pieces:
        whole = Span(piece.at, piece.until)
        if piece.kind in ("old", "new") and piece.standing and piece.text:
            yield from _half_formats(piece, piece.standing.edit)
        elif piece.kind == "accepted":
            yield whole, _look(COLOURS.sure)
        elif piece.kind == "typed":
            yield whole, _look(COLOURS.typed)


def _half_formats(piece: Piece, edit: Edit) -> Iterator[tuple[Span, QTextCharFormat]]:
    whole = Span(piece.at, piece.until)
    if piece.kind == "old":
        struck = _look(COLOURS.quiet, underline=_Underline.NoUnderline)
        struck.setFontStrikeOut(True)
        yield whole, struck
        yield Span(piece.until - 1, piece.until), gap(_GAP_PIXELS)
    elif edit.tier == "sure":
        yield whole, _look(COLOURS.sure, COLOURS.sure_tint, _Underline.SingleUnderline, COLOURS.sure)
    else:
        yield whole, _look(COLOURS.check, COLOURS.check_tint, _Underline.WaveUnderline, COLOURS.check)
    for span in differing(edit.before, edit.after)[piece.kind == "new"]:
        yield Span(piece.at + span.start, piece.at + span.end), _look(bold=True)


def gap(pixels: int) -> QTextCharFormat:
    """Leaves room after a letter."""
    look = QTextCharFormat()
    look.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
    look.setFontLetterSpacing(pixels)
    return look


def differing(before: str, after: str) -> tuple[list[Span], list[Span]]:
    """The letters that differ, on each side. Across scripts all do, so none is singled out."""
    removed: list[Span] = []
    added: list[Span] = []
    if _scripts(before) != _scripts(after):
        return removed, added
    differ = diff_match_patch()
    runs = differ.diff_main(before, after)
    differ.diff_cleanupSemantic(runs)
    old = new = 0
    for operation, text in runs:
        if operation == differ.DIFF_DELETE:
            removed.append(Span(old, old + len(text)))
        elif operation == differ.DIFF_INSERT:
            added.append(Span(new, new + len(text)))
        old += len(text) * (operation != differ.DIFF_INSERT)
        new += len(text) * (operation != differ.DIFF_DELETE)
    return removed, added


def _scripts(text: str) -> set[str]:
    return {unicodedata.name(letter, "").partition(" ")[0] for letter in text if letter.isalpha()}


def _look(
    colour: str = "",
    tint: str = "",
    underline: _Underline | None = None,
    line_colour: str = "",
    *,
    bold: bool = False,
) -> QTextCharFormat:
    look = QTextCharFormat()
    if colour:
        look.setForeground(QColor(colour))
    if tint:
        look.setBackground(QColor(tint))
    if underline is not None:
        look.setUnderlineStyle(underline)
    if line_colour:
        look.setUnderlineColor(QColor(line_colour))
    if bold:
        look.setFontWeight(QFont.Weight.Bold)
    return look

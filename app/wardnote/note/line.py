"""One utterance under review: where its edits stand, and how it reads and looks as a result."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from wardnote.note.speakers import Voice
from wardnote.note.transcript import Edit, Mark, Passage, Span, Utterance

Verdict = Literal["pending", "accepted", "rejected"]
# A pending edit shows as two pieces, "old" and then "new".
PieceKind = Literal["heard", "old", "new", "accepted", "rejected", "typed"]


@dataclass(frozen=True)
class Standing:
    """An active edit, and what its span reads: the heard words until a choice is accepted."""

    edit: Edit
    verdict: Verdict
    text: str

    @classmethod
    def pending(cls, edit: Edit) -> "Standing":
        return cls(edit, "pending", edit.before)

    @property
    def is_typed(self) -> bool:
        return self.edit.source == "typed"


@dataclass(frozen=True)
class Piece:
    """A run of the line as shown. `at` is its offset in the shown text, `heard` its heard span."""

    kind: PieceKind
    text: str
    at: int
    heard: Span
    standing: Standing | None

    @property
    def until(self) -> int:
        return self.at + len(self.text)


@dataclass(frozen=True)
class Spoken:
    """One speaker's share of a line: where it was heard, and what it reads now."""

    speaker: str
    heard: Span
    text: str


@dataclass(frozen=True)
class Line:
    utterance: Utterance
    standings: tuple[Standing, ...] = ()
    marks: tuple[Mark, ...] = ()
    acknowledged: frozenset[int] = frozenset()
    # Without voices, the utterance's own speaker says it all.
    voices: tuple[Voice, ...] = ()
    is_reassigned: bool = False

    @classmethod
    def of(cls, passage: Passage) -> "Line":
        return cls(passage.utterance, tuple(map(Standing.pending, passage.edits)), passage.marks)

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        pieces, at = [], 0
        for kind, text, span, standing in self._runs():
            pieces.append(Piece(kind, text, at, span, standing))
            at += len(text)
        return tuple(pieces)

    def _runs(self) -> Iterator[tuple[PieceKind, str, Span, Standing | None]]:
        heard, position = self.utterance.text, 0
        for standing in self.standings:
            edit = standing.edit
            if position < edit.start:
                yield "heard", heard[position : edit.start], Span(position, edit.start), None
            if standing.verdict == "pending":
                yield "old", edit.before, edit, standing
                yield "new", edit.after, edit, standing
            else:
                yield "typed" if standing.is_typed else standing.verdict, standing.text, edit, standing
            position = edit.end
        if position < len(heard):
            yield "heard", heard[position:], Span(position, len(heard)), None

    @cached_property
    def shown(self) -> str:
        """The text on screen, where a pending edit has both its heard and its proposed words."""
        return "".join(piece.text for piece in self.pieces)

    @cached_property
    def text(self) -> str:
        return self.reading(Span(0, len(self.utterance.text)))

    @cached_property
    def parts(self) -> tuple[Spoken, ...]:
        """An edit goes whole to the speaker of its first word."""
        voices, length = self.voices or (Voice(0, self.utterance.speaker),), len(self.utterance.text)
        cuts = [0]
        for voice in voices[1:]:
            inside = (s.edit.end for s in self.standings if s.edit.start < voice.start < s.edit.end)
            cuts.append(next(inside, voice.start))
        read = [0, *(len(self.reading(Span(0, cut))) for cut in cuts[1:]), len(self.text)]
        shares = zip(voices, pairwise([*cuts, length]), pairwise(read), strict=True)
        return tuple(
            Spoken(voice.speaker, Span(start, end), self.text[since:until])
            for voice, (start, end), (since, until) in shares
            if start < end or since < until or len(voices) == 1
        )

    def within(self, span: Span) -> list[Standing]:
        return [s for s in self.standings if span.start <= s.edit.start and s.edit.end <= span.end]

    def reading(self, span: Span) -> str:
        """What a span that cuts through no edit reads now."""
        heard, position, parts = self.utterance.text, span.start, []
        for standing in self.within(span):
            parts += [heard[position : standing.edit.start], standing.text]
            position = standing.edit.end
        return "".join([*parts, heard[position : span.end]])

    def reading_of_shown(self, selection: Span) -> str:
        """What a shown selection reads. A proposal is no part of the note until it is accepted."""
        return "".join(
            piece.text[max(0, selection.start - piece.at) : max(0, selection.end - piece.at)]
            for piece in self.pieces
            if piece.kind != "new"
        )

    def heard_at(self, offset: int) -> int:
        """The place in the utterance for an offset in the shown text. Inside an edit, that edit's start."""
        for piece in self.pieces:
            if offset < piece.until:
                return piece.heard.start + (offset - piece.at if piece.kind == "heard" else 0)
        return len(self.utterance.text)

    def shown_span(self, span: Span) -> Span:
        """Where a heard span is in the shown text, widened to any edit that it overlaps."""
        meets = span.touches if span.start == span.end else span.overlaps
        ends = []
        for piece in self.pieces:
            if not meets(piece.heard):
                continue
            if piece.kind == "heard":
                shift = piece.at - piece.heard.start
                ends += [max(piece.at, span.start + shift), min(piece.until, span.end + shift)]
            else:
                ends += [piece.at, piece.until]
        return Span(min(ends, default=0), max(ends, default=0))

    @cached_property
    def pending(self) -> tuple[Edit, ...]:
        return tuple(s.edit for s in self.standings if s.verdict == "pending")

    @cached_property
    def doubts(self) -> tuple[int, ...]:
        """The numbers of the doubtful marks that nobody has acknowledged or typed over."""
        retyped = [s.edit for s in self.standings if s.is_typed and s.text != s.edit.before]
        return tuple(
            number
            for number, mark in enumerate(self.marks)
            if mark.doubtful
            and number not in self.acknowledged
            and not any(map(mark.touches if mark.start == mark.end else mark.overlaps, retyped))
        )

"""Turns: what one speaker said before another spoke."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from wardnote.note.line import Line, Spoken
from wardnote.note.speakers import Said, Voice
from wardnote.note.transcript import Span

Voices = dict[int, tuple[Voice, ...]]


@dataclass(frozen=True)
class Turn:
    speaker: str
    # Each share of a line, with the line's number.
    parts: tuple[tuple[int, Spoken], ...]

    @property
    def text(self) -> str:
        text = " ".join(stripped for _, part in self.parts if (stripped := part.text.strip(" ")))
        # An input method may have typed an accent as a keystroke of its own.
        return unicodedata.normalize("NFC", text.replace("\n ", "\n").strip())

    @property
    def said(self) -> Said:
        return Said(self.speaker, self.text)

    @property
    def spans(self) -> list[tuple[int, Span]]:
        return [(number, part.heard) for number, part in self.parts]

    def times_s(self, lines: Sequence[Line]) -> tuple[float | None, float | None]:
        (first, opening), (last, closing) = self.spans[0], self.spans[-1]
        starts = [word.start_s for word in lines[first].utterance.words_in(opening)]
        ends = [word.end_s for word in lines[last].utterance.words_in(closing)]
        start_s = min(starts, default=lines[first].utterance.start_s)
        return start_s, max(ends, default=lines[last].utterance.end_s)


def turn_by_line(lines: Sequence[Line]) -> list[Turn]:
    """For a text that came in turns, which stay apart even if one speaker has two in a row."""
    return [Turn(part.speaker, ((number, part),)) for number, line in enumerate(lines) for part in line.parts]


def turns_of(lines: Sequence[Line]) -> list[Turn]:
    parts = ((number, part) for number, line in enumerate(lines) for part in line.parts)
    return [Turn(speaker, tuple(said)) for speaker, said in groupby(parts, lambda each: each[1].speaker)]


def given_to(
    lines: Sequence[Line], spans: Iterable[tuple[int, Span]], speaker: str, so_far: Voices | None = None
) -> Voices:
    """The voices of the lines concerned, once these heard spans are that speaker's."""
    changed = dict(so_far or {})
    for number, span in spans:
        line = lines[number]
        voices = changed.get(number) or line.voices or (Voice(0, line.utterance.speaker),)
        resumed = [voice for voice in voices if voice.start <= span.end][-1]
        rest = [Voice(span.end, resumed.speaker), *(voice for voice in voices if voice.start > span.end)]
        inside = [*(voice for voice in voices if voice.start < span.start), Voice(span.start, speaker)]
        every = inside + rest if span.end < len(line.utterance.text) else inside
        changed[number] = tuple(next(same) for _, same in groupby(every, lambda voice: voice.speaker))
    return changed

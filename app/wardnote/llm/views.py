"""A stretch of a line as the model is shown it, and the way back from there to what was heard."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wardnote.language import Language
from wardnote.note.line import Line
from wardnote.note.transcript import Span


class Run(NamedTuple):
    text: str
    heard: Span
    is_as_heard: bool


@dataclass(frozen=True)
class View:
    runs: tuple[Run, ...]

    @classmethod
    def of(cls, line: Line, span: Span, *, with_proposals: bool) -> "View":
        heard, position, runs = line.utterance.text, span.start, []
        for standing in line.within(span):
            edit = standing.edit
            text = edit.after if with_proposals and standing.verdict == "pending" else standing.text
            if text != edit.before:
                runs += [
                    Run(heard[position : edit.start], Span(position, edit.start), True),
                    Run(text, edit, False),
                ]
                position = edit.end
        return cls((*runs, Run(heard[position : span.end], Span(position, span.end), True)))

    @cached_property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    def anchor(self, span: Span, replacement: str) -> tuple[Span, str]:
        """The heard span and its replacement, both widened to any edit that the span cuts through."""
        at, ends = 0, []
        for run in self.runs:
            start, end = span.start - at, span.end - at
            if 0 <= start < len(run.text):
                ends.append(run.heard.start + start * run.is_as_heard)
                replacement = replacement if run.is_as_heard else run.text[:start] + replacement
            if 0 < end <= len(run.text):
                ends.append(run.heard.start + end if run.is_as_heard else run.heard.end)
                replacement = replacement if run.is_as_heard else replacement + run.text[end:]
            at += len(run.text)
        return Span(*ends), replacement


def occurrences(words: str, text: str, language: Language) -> Iterator[Span]:
    """Where the words stand whole, particles aside."""
    for found in re.finditer(f"(?={re.escape(words)})", text) if words else ():
        start, end = found.start(), found.start() + len(words)
        if language.starts_word(text, start) and language.may_end_at(text, end):
            yield Span(start, end)

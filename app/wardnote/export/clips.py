"""Which utterances of a signed note can be learned from, and where each lies in its audio."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from wardnote.audio import RATE
from wardnote.export.deidentify import find_identifiers
from wardnote.language import language_for
from wardnote.lexicon.entry import Entry
from wardnote.note.line import Line
from wardnote.note.transcript import Span, tidy
from wardnote.pipeline import Pipeline
from wardnote.store.patients import Patient
from wardnote.terms.dictionary import Dictionary, shipped_dictionary
from wardnote.terms.learning import lessons_in
from wardnote.terms.rewording import says_what_was_spoken
from wardnote.terms.spotting import entries_for, term_spans

Flaw = Literal["reworded", "identifying", "untranscribed", "other language", "no words", "several speakers"]
# A recogniser's word times are a little off.
_MARGIN_S = 0.25


@dataclass(frozen=True)
class Clip:
    line: int
    # In samples.
    start: int
    end: int
    speaker: str
    heard: str
    reference: str


@dataclass(frozen=True)
class Cut:
    clips: list[Clip]
    # One for each utterance that is left out.
    flaws: list[Flaw]


class Cutter(Pipeline):
    """Runs in a worker, since it needs every word list. It remembers the terms that reviewers corrected."""

    def __init__(self) -> None:
        super().__init__()
        self._corrected: dict[str, Dictionary] = {}

    def cut(self, lines: Sequence[Line], code: str, patient: Patient, length: int) -> Cut:
        cut = Cut([], [])
        untranscribed = [line for line in lines if any(mark.kind == "no-text" for mark in line.marks)]
        for number, line in enumerate(lines):
            if flaw := _flaw(line, code, patient, untranscribed, length / RATE):
                cut.flaws.append(flaw)
                continue
            start_s, end_s = _with_margin(lines, number)
            start, end = round(start_s * RATE), min(round(end_s * RATE), length)
            [speaker] = {part.speaker for part in line.parts}
            cut.clips.append(Clip(number, start, end, speaker, tidy(line.utterance.text), tidy(line.text)))
            self._remember(line, code, patient)
        return cut

    def terms_in(self, reference: str, code: str) -> list[Span]:
        """Asked once every note is cut, so that a term corrected in one note is found in all of them."""
        return term_spans(reference, language_for(code), [self.dictionary(code), self._corrected[code]])

    def _remember(self, line: Line, code: str, patient: Patient) -> None:
        language = language_for(code)
        terms = {lesson.entry.term for lesson in lessons_in([line], language, [patient.name])}
        accepted = (each for each in line.standings if each.verdict == "accepted")
        terms |= {
            tidy(each.text) for each in accepted if each.edit.source in ("dictionary", "sound", "learned")
        }
        corrected = self._corrected.setdefault(code, Dictionary(language, ()))
        known = [corrected, self.dictionary(code), shipped_dictionary(language)]
        corrected.amend((), [Entry(term, language=code) for term in terms if not entries_for(term, known)])


def _flaw(
    line: Line, code: str, patient: Patient, untranscribed: Sequence[Line], length_s: float
) -> Flaw | None:
    kinds, (start_s, end_s) = {mark.kind for mark in line.marks}, _times(line)
    # Words that were trimmed as a repeat may have been said.
    if kinds & {"no-text", "repeat"} or any(a < end_s and start_s < b for a, b in map(_times, untranscribed)):
        return "untranscribed"
    if "other-language" in kinds:
        return "other language"
    if start_s >= min(end_s, length_s) or not any(map(str.isalnum, line.utterance.text)):
        return "no words"
    if len({part.speaker for part in line.parts}) > 1:
        return "several speakers"
    texts = {line.utterance.text, line.text}
    if any(find_identifiers(tidy(text), code, [patient.name], [patient.identifier]) for text in texts):
        return "identifying"
    # The manifest's reader takes that character for a damaged file.
    if "\ufffd" in line.text:
        return "untranscribed"
    return None if says_what_was_spoken(line, language_for(code)) else "reworded"


def _times(line: Line) -> tuple[float, float]:
    return line.utterance.start_s or 0, line.utterance.end_s or 0


def _with_margin(lines: Sequence[Line], number: int) -> tuple[float, float]:
    """The margin takes half of a pause at most, so it holds none of a neighbour's words."""
    start_s, end_s = _times(lines[number])
    before = start_s - _times(lines[number - 1])[1] if number else math.inf
    after = _times(lines[number + 1])[0] - end_s if number + 1 < len(lines) else math.inf
    lead, tail = (max(0, min(_MARGIN_S, pause / 2)) for pause in (before, after))
    return max(0, start_s - lead), end_s + tail

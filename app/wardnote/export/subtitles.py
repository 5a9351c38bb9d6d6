"""A note as SRT or WebVTT, timed against its recording."""

import html
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from pysubs2 import SSAEvent, SSAFile

from wardnote.errors import WardnoteError
from wardnote.export.captions import captions_for
from wardnote.export.proposal import Proposal, for_reading, worded
from wardnote.export.sheet import Sheet
from wardnote.export.text import speaker_labels
from wardnote.note.line import Line, Spoken
from wardnote.note.transcript import tidy
from wardnote.note.turns import turn_by_line

Kind = Literal["srt", "vtt"]
# SRT has no escapes. An invisible word joiner breaks up whatever a player would take for markup or a time.
_JOINER = "\u2060"
_MARKUP = re.compile(r"[<{\\]|--(?=>)|&(?=#?\w+;)|:(?=\d\d?[.,]\d)")
_OVERRIDE = re.compile(r"[{\\]")
_HEADING_S, _ADDENDUM_S = 2, 5


class Cue(NamedTuple):
    start_s: float
    end_s: float
    text: str


def as_subtitles(kind: Kind, sheet: Sheet) -> bytes:
    """The first cue names the patient, and the addenda follow the last."""
    cues = [Cue(0, _HEADING_S, sheet.identifiers), *_cues(sheet.lines, sheet.labels, lambda _, p: p.text)]
    for addendum in sheet.addenda:
        end_s = cues[-1].end_s
        cues.append(Cue(end_s, end_s + _ADDENDUM_S, f"{sheet.heading_of(addendum)} | {addendum.text}"))
    return _written(kind, cues, sheet.draft_mark).encode()


def proposed_subtitles(kind: Kind, proposal: Proposal) -> str:
    review = proposal.review
    labels = speaker_labels(review.cast, review.language) if len(review.cast) > 1 else {}
    cues = _cues(review.lines, labels, lambda line, part: worded(line, for_reading, part.heard))
    return _written(kind, list(cues), f"[{captions_for(review.language).draft}]")


def is_timed(lines: Sequence[Line]) -> bool:
    return all(line.utterance.start_s is not None and line.utterance.end_s is not None for line in lines)


def _cues(
    lines: Sequence[Line], labels: Mapping[str, str], wording: Callable[[Line, Spoken], str]
) -> Iterator[Cue]:
    if not is_timed(lines):
        raise WardnoteError("Subtitles need times, and some of this text was not dictated.")
    for turn in turn_by_line(lines):
        [(number, part)], (start_s, end_s) = turn.parts, turn.times_s(lines)
        if text := wording(lines[number], part).strip():
            label = labels.get(turn.speaker)
            yield Cue(start_s or 0, end_s or 0, f"{label}: {text}" if label else text)


def _written(kind: Kind, cues: Sequence[Cue], mark: str) -> str:
    """Every cue of a draft is marked, since a viewer sees one at a time."""
    subtitles = SSAFile()
    for cue in cues:
        text = tidy(f"{mark} {cue.text}")
        if kind == "vtt":
            text = _OVERRIDE.sub(rf"\g<0>{_JOINER}", html.escape(text, quote=False))
        else:
            text = _MARKUP.sub(rf"\g<0>{_JOINER}", text)
        start = round(1000 * cue.start_s)
        subtitles.append(SSAEvent(start, max(start + 1, round(1000 * cue.end_s)), text))
    return subtitles.to_string(kind, keep_ssa_tags=True)

"""Errors in who said a word (WDER) and in who spoke when (DER)."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from scipy.optimize import linear_sum_assignment

from wardnote.errors import WardnoteError
from wardnote.jsonlines import numbered_lines
from wardnote.manifest import Item, SpokenTurn
from wardnote.speakers.diarizer import Segment
from wardnote.textfiles import read_text

if TYPE_CHECKING:
    from pyannote.core import Annotation


def misattributed(pairs: Sequence[tuple[str, str]]) -> int:
    """How many pairs of a true and a found speaker disagree, under the best one-to-one naming."""
    if not pairs:
        return 0
    true, found = (np.unique(side, return_inverse=True)[1] for side in zip(*pairs, strict=True))
    shared = np.zeros((true.max() + 1, found.max() + 1), int)
    np.add.at(shared, (true, found), 1)
    return len(pairs) - int(shared[linear_sum_assignment(shared, maximize=True)].sum())


def diarization_errors(reference: Sequence[Segment], found: Sequence[Segment]) -> tuple[float, float]:
    """The seconds that are wrong, and the seconds of speech. No collar, and overlapped speech counts."""
    from pyannote.core import Segment as Stretch
    from pyannote.core import Timeline
    from pyannote.metrics.diarization import DiarizationErrorRate

    whole = Timeline([Stretch(0, max(segment.end_s for segment in [*reference, *found]))])
    parts = DiarizationErrorRate()(_annotation(reference), _annotation(found), uem=whole, detailed=True)
    return parts["confusion"] + parts["missed detection"] + parts["false alarm"], parts["total"]


def reference_segments(item: Item) -> tuple[Segment, ...] | None:
    if not item.rttm:
        return segments_of(item.turns)
    by_recording: dict[str, list[Segment]] = {}
    for number, line in numbered_lines(read_text(item.rttm)):
        match line.split():
            case ["SPEAKER", recording, _, start, length, _, _, speaker, *_] if _are_times(start, length):
                segment = Segment(float(start), float(start) + float(length), speaker)
                by_recording.setdefault(recording, []).append(segment)
            case ["SPEAKER", *_]:
                raise WardnoteError(f"{item.rttm.name}, line {number} lacks a start, a length or a speaker.")
    name = next(iter(by_recording)) if len(by_recording) == 1 else item.audio.stem if item.audio else item.id
    if name not in by_recording:
        raise WardnoteError(f"{item.rttm.name} has no SPEAKER line for {name}.")
    return tuple(by_recording[name])


def segments_of(turns: Sequence[SpokenTurn]) -> tuple[Segment, ...] | None:
    """None unless every turn has its times."""
    timed = tuple(
        Segment(turn.start, turn.end, str(turn.speaker))
        for turn in turns
        if turn.start is not None and turn.end is not None
    )
    return timed if timed and len(timed) == len(turns) else None


def _are_times(*words: str) -> bool:
    try:
        return all(0 <= float(word) < math.inf for word in words)
    except ValueError:
        return False


def _annotation(segments: Sequence[Segment]) -> "Annotation":
    from pyannote.core import Annotation
    from pyannote.core import Segment as Stretch

    annotation = Annotation()
    for track, segment in enumerate(segments):
        annotation[Stretch(segment.start_s, segment.end_s), track] = segment.speaker
    return annotation

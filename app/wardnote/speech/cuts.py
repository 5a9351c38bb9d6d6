"""Choose the audio for the next window. Pure functions over frames of 32 ms."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wardnote.audio import RATE
from wardnote.speech import LOOKAHEAD_S

FRAME = 512
Stretch = tuple[int, int]


def frames(seconds: float) -> int:
    return round(seconds * RATE / FRAME)


# The most audio in one window.
LONGEST = frames(20)
# Audio kept on each side of speech, since the detector misses a quiet first or last word.
MARGIN = frames(1)
_SHORTEST_FULL = frames(10)
_REAL_PAUSE = frames(0.5)
# A scrap of speech lacks context and still costs a whole window, so live cuts are kept this far
# apart, unless the speaker stops for long enough to have it done meanwhile.
_SHORTEST_LIVE = frames(5)
_LONG_PAUSE = frames(1.5)
_SPEECH_STARTS, _SPEECH_ENDS = 0.4, 0.25
# The start of a chime can pass for speech, and Whisper would invent words for it.
_BLIP, _BLIP_IS_SPEECH = frames(0.2), 0.8


@dataclass(frozen=True)
class Activity:
    """For each frame, the probability of speech and the mean square of the samples."""

    speech: NDArray[np.float32]
    power: NDArray[np.float32]

    def __len__(self) -> int:
        return len(self.speech)

    def stretches(self) -> list[Stretch]:
        edges = np.flatnonzero(np.diff(self.speech >= _SPEECH_ENDS, prepend=False, append=False))
        runs = edges.reshape(-1, 2).tolist()
        return [
            (start, end)
            for start, end in runs
            if self.speech[start:end].max() >= (_BLIP_IS_SPEECH if end - start < _BLIP else _SPEECH_STARTS)
        ]


@dataclass(frozen=True)
class Cut:
    """The frames finished with, and the pieces of them to recognise. Only long silences are left out."""

    consumed: int
    pieces: tuple[Stretch, ...] = ()


def choose_cut(activity: Activity, *, more: bool, live: bool) -> Cut:
    total, stretches = len(activity), activity.stretches()
    if not stretches:
        return Cut(max(total - MARGIN, 0) if more else total)
    pieces = _with_margins(stretches, total)
    kept = np.zeros(total, bool)
    for start, end in pieces:
        kept[start:end] = True
    filled = np.cumsum(kept)
    pauses = list(
        zip((end for _, end in stretches), [*(start for start, _ in stretches[1:]), total], strict=True)
    )

    def cut_at(frame: int) -> Cut:
        return Cut(frame, tuple((start, min(end, frame)) for start, end in pieces if start < frame))

    if filled[-1] > LONGEST:
        # When little is left, two even windows beat a full one and a scrap without context.
        shortest = _SHORTEST_FULL if more else min(_SHORTEST_FULL, int(filled[-1]) // 3)
        longest = LONGEST if more else min(LONGEST, int(filled[-1]) - shortest // 2)
        earliest, latest = np.searchsorted(filled, [shortest, longest + 1]).tolist()
        return cut_at(_best_break(activity, earliest, latest))
    if not more:
        return cut_at(total)
    out_of_sight = total >= frames(LOOKAHEAD_S)
    if live or out_of_sight:
        # The last pause, which is also the first unless a backlog has built up and needs fuller windows.
        for start, end in reversed(pauses):
            needed = _REAL_PAUSE if filled[start - 1] >= _SHORTEST_LIVE else _LONG_PAUSE
            if end - start >= needed:
                return cut_at(_inside_pause(activity, start, end))
    if out_of_sight or pieces[0][0] >= MARGIN:
        return Cut(pieces[0][0])
    return Cut(0)


def _with_margins(stretches: list[Stretch], total: int) -> list[Stretch]:
    pieces: list[Stretch] = []
    for start, end in stretches:
        if pieces and start - MARGIN <= pieces[-1][1]:
            start = pieces.pop()[0] + MARGIN
        pieces.append((max(start - MARGIN, 0), min(end + MARGIN, total)))
    return pieces


def _best_break(activity: Activity, earliest: int, latest: int) -> int:
    """The middle of the clearest pause, later ones preferred; in unbroken speech, the quietest moment."""
    badness = _smooth(activity.speech, frames(0.5)) + 0.3 * _smooth(_loudness(activity), frames(0.15))
    earliness = np.linspace(0.25, 0, latest - earliest)
    near = earliest + int(np.argmin(badness[earliest:latest] + earliness))
    return _quietest(activity, max(near - frames(0.15), earliest), min(near + frames(0.15), latest))


def _inside_pause(activity: Activity, start: int, end: int) -> int:
    if end - start > 2 * MARGIN:
        return end - MARGIN
    return _quietest(activity, start + (end - start) // 3, end - (end - start) // 5)


def _quietest(activity: Activity, start: int, end: int) -> int:
    """By power, so that a cut avoids even a word too quiet for the detector."""
    return start + int(np.argmin(_smooth(activity.power, frames(0.15))[start:end]))


def _loudness(activity: Activity) -> NDArray[np.float32]:
    """From 0 at 50 dB below the loudest frame to 1 at it."""
    decibels = 10 * np.log10(activity.power + 1e-12)
    loudness: NDArray[np.float32] = np.clip(1 + (decibels - decibels.max()) / 50, 0, 1)
    return loudness


def _smooth(values: NDArray[np.float32], width: int) -> NDArray[np.float64]:
    padded = np.pad(values, (width // 2, (width - 1) // 2), mode="edge")
    return np.convolve(padded, np.full(width, 1 / width), "valid")

"""How loud a microphone is, and whether it is fit to dictate into."""

import math
from typing import Literal

import numpy as np

from wardnote.audio import RATE, Samples

Trouble = Literal["", "silent", "clipping"]

_RANGE_DB = 60
_FALL_PER_S = 1.2
_AUDIBLE = 10 ** (-46 / 20)
# A muted microphone should be noticed at once, but someone who stops to think should not be scolded.
_SILENT_AT_FIRST_S, _SILENT_LATER_S = 3, 10
_FULL_SCALE, _CLIPPED_SHARE, _CLIPPING_SHOWN_S = 0.98, 0.01, 3


class Meter:
    """Fed by one thread and read by any. Its clock is the audio itself."""

    def __init__(self) -> None:
        # From 0 at 60 dB below full scale to 1 at it.
        self.level = 0.0
        self._heard_s = 0.0
        self._silent_from_s: float = _SILENT_AT_FIRST_S
        self._clipping_until_s = 0.0

    @property
    def trouble(self) -> Trouble:
        if self._heard_s < self._clipping_until_s:
            return "clipping"
        return "silent" if self._heard_s >= self._silent_from_s else ""

    def feed(self, samples: Samples) -> None:
        if not len(samples):
            return
        # Without its offset, which would make a dead input look alive.
        peak, seconds = float(np.abs(samples - samples.mean()).max()), len(samples) / RATE
        self._heard_s += seconds
        level = 1 + 20 * math.log10(max(peak, 1e-9)) / _RANGE_DB
        self.level = min(1, max(0, level, self.level - _FALL_PER_S * seconds))
        if peak >= _AUDIBLE:
            self._silent_from_s = self._heard_s + _SILENT_LATER_S
        if np.mean(np.abs(samples) >= _FULL_SCALE) >= _CLIPPED_SHARE:
            self._clipping_until_s = self._heard_s + _CLIPPING_SHOWN_S

"""The audio of one window, and the way back from its times to the recording's."""

from dataclasses import dataclass

import numpy as np

from wardnote.audio import RATE, Samples
from wardnote.speech.cuts import FRAME, Activity, Cut

_FRAME_S = FRAME / RATE


@dataclass(frozen=True)
class Window:
    samples: Samples
    activity: Activity
    # Where each of its frames starts in the recording.
    origins_s: list[float]

    @classmethod
    def of(cls, samples: Samples, activity: Activity, cut: Cut, start_s: float) -> "Window":
        kept = np.concatenate([np.arange(start, end) for start, end in cut.pieces])
        return cls(
            np.concatenate([samples[start * FRAME : end * FRAME] for start, end in cut.pieces]),
            Activity(activity.speech[kept], activity.power[kept]),
            (start_s + kept * _FRAME_S).tolist(),
        )

    @property
    def length_s(self) -> float:
        return len(self.samples) / RATE

    def speech_s(self) -> list[tuple[float, float]]:
        return [(start * _FRAME_S, end * _FRAME_S) for start, end in self.activity.stretches()]

    def in_recording(self, time_s: float) -> float:
        time_s = min(time_s, self.length_s)
        frame = min(int(time_s / _FRAME_S), len(self.origins_s) - 1)
        return round(self.origins_s[frame] + time_s - frame * _FRAME_S, 3)

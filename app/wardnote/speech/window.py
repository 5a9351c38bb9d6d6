"""The audio of one window, and the way back from its times to the recording's."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wardnote.audio import RATE, Samples
from wardnote.speech.cuts import FRAME, Activity, Cut, frames
from wardnote.speech.words import join_intervals

_FRAME_S = FRAME / RATE
_USUAL_LEVEL = 0.05
_MOST_GAIN = 30
# Inaudible is 30 dB below the speech around it.
_FAINT_SPEECH, _INAUDIBLE, _BESIDE_SOUND = 0.15, 1e-3, frames(0.16)


@dataclass(frozen=True)
class Window:
    samples: Samples
    activity: Activity
    # Where each of its frames starts in the recording.
    origins_s: list[float]

    @classmethod
    def of(cls, samples: Samples, activity: Activity, cut: Cut, start_s: float) -> "Window":
        kept = np.concatenate([np.arange(start, end) for start, end in cut.pieces])
        kept = kept[_is_near_sound(activity.speech[kept], activity.power[kept])]
        audio = np.concatenate([samples[frame * FRAME : (frame + 1) * FRAME] for frame in kept])
        inside = Activity(activity.speech[kept], activity.power[kept])
        return cls(_levelled(audio, inside), inside, (start_s + kept * _FRAME_S).tolist())

    @property
    def length_s(self) -> float:
        return len(self.samples) / RATE

    def speech_s(self) -> list[tuple[float, float]]:
        return [(start * _FRAME_S, end * _FRAME_S) for start, end in self.activity.stretches()]

    def in_recording(self, time_s: float) -> float:
        time_s = min(time_s, self.length_s)
        frame = min(int(time_s / _FRAME_S), len(self.origins_s) - 1)
        return round(self.origins_s[frame] + time_s - frame * _FRAME_S, 3)


def _is_near_sound(speech: NDArray[np.float32], power: NDArray[np.float32]) -> NDArray[np.bool_]:
    """The middle of a silent pause costs the encoder as much as speech does, so it is left out."""
    level = np.median(power[speech >= min(0.5, speech.max())])
    sound = (speech > _FAINT_SPEECH) | (power > level * _INAUDIBLE)
    return np.convolve(sound, np.ones(2 * _BESIDE_SOUND + 1))[_BESIDE_SOUND:-_BESIDE_SOUND] > 0


def _levelled(samples: Samples, activity: Activity) -> Samples:
    """Raise each faint phrase towards a usual level. Whisper skips a faint voice beside a loud one."""
    phrases = [(int(start), int(end)) for start, end in join_intervals(activity.stretches(), frames(0.3))]
    if not phrases:
        return samples
    levels = np.sqrt([activity.power[start:end].mean() for start, end in phrases])
    gains = np.clip(_USUAL_LEVEL / np.maximum(levels, 1e-9), 1, _MOST_GAIN)
    ramps = np.interp(np.arange(len(samples)), np.ravel(phrases) * FRAME, np.repeat(gains, 2))
    return (samples * ramps).astype(np.float32)

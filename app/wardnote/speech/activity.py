"""Where there is speech, by Silero's voice activity detector."""

import numpy as np
from faster_whisper.vad import get_vad_model

from wardnote.audio import Samples
from wardnote.speech.cuts import FRAME, Activity

_USUAL_PEAK = 0.5
_MOST_GAIN = 30


def measure_activity(samples: Samples) -> Activity:
    if not len(samples):
        return Activity(samples, samples)
    # The detector misses speech on a faint recording that Whisper still reads well.
    gain = np.clip(_USUAL_PEAK / max(np.quantile(np.abs(samples[::4]), 0.999), 1e-6), 1, _MOST_GAIN)
    padded = np.pad(samples, (0, -len(samples) % FRAME))
    power = np.square(padded).reshape(-1, FRAME).mean(axis=1)
    return Activity(speech=get_vad_model()(padded * np.float32(gain)).ravel(), power=power)

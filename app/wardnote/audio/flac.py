"""Samples to 16-bit FLAC and back, in memory, so that no plain audio touches the disk."""

import io

import numpy as np
import soundfile

from wardnote.audio import RATE, Samples


def to_flac(samples: Samples) -> bytes:
    buffer = io.BytesIO()
    if len(samples):  # libsndfile cannot read back a FLAC stream that has no frames.
        soundfile.write(buffer, samples, RATE, format="FLAC", subtype="PCM_16")
    return buffer.getvalue()


def from_flac(data: bytes) -> Samples:
    if not data:
        return np.zeros(0, np.float32)
    samples: Samples = soundfile.read(io.BytesIO(data), dtype="float32")[0]
    return samples

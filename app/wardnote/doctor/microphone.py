"""Listens for a moment. The sound is measured and dropped."""

import sys
from threading import Event

import numpy as np

from wardnote.audio import RATE
from wardnote.audio.devices import microphones
from wardnote.audio.record import Microphone, MicrophoneLost
from wardnote.doctor.finding import Finding
from wardnote.errors import WardnoteError

_LISTEN_S = 1
# A few steps of a 16-bit sample. A live microphone gives more than that in the quietest room.
_SILENCE = 4 / 32768


def check_microphone(name: str) -> Finding:
    """An empty name is the system's default."""
    try:
        microphones()
    except WardnoteError as error:
        if sys.platform == "linux":
            return Finding("problem", str(error), "Install the system package libportaudio2.")
        return Finding("problem", str(error), "Install Wardnote again.")
    microphone, enough = Microphone(name), Event()
    heard = np.zeros(0, np.float32)
    try:
        for block in microphone.listen(enough):
            heard = np.concatenate([heard, block])
            if len(heard) >= _LISTEN_S * RATE:
                enough.set()
    except MicrophoneLost:
        return Finding(
            "problem",
            "The microphone opens, but does not keep sending sound.",
            "Plug it in again, and close any other program that uses it.",
        )
    except WardnoteError as error:
        return Finding(
            "problem",
            str(error),
            "If it is plugged in, check that the system lets programs use the microphone.",
        )
    if np.ptp(heard) <= _SILENCE:
        return Finding(
            "warning",
            "The microphone gives only silence.",
            "Check its mute switch and the system's input volume, then speak while you check again.",
        )
    if microphone.meter.trouble == "clipping":
        return Finding("warning", "The microphone is too loud.", "Turn the system's input volume down.")
    return Finding("ok", "Sound arrives from the microphone.")

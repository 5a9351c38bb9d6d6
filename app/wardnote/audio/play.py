"""Plays stored audio through the default output device, without ever blocking the caller."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np

from wardnote.audio import RATE, Samples
from wardnote.errors import WardnoteError

# Gives at most so many samples from a start, and none past the end.
Source = Callable[[int, int], Samples]

_READ = 2 * RATE
# Small writes keep stopping prompt and the position smooth.
_WRITE = RATE // 25
_LATENCY_S = 0.1
_NO_DEVICE = "Nothing can be played: no speaker or headphones were found. Connect one and try again."
_LOST_DEVICE = "Playback stopped: the speaker or headphones are no longer available."


@dataclass
class Playing:
    """One stretch being played. `position` is the sample being heard."""

    position: int
    finished: Future[None] = field(default_factory=Future)
    stopping: threading.Event = field(default_factory=threading.Event)


class Player:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "player")
        self._playing: Playing | None = None

    def play(self, source: Source, start: int, end: int) -> Playing:
        """Takes the place of whatever was playing. A device's fault is raised by `finished`."""
        self.stop()
        self._playing = playing = Playing(start)
        playing.finished = self._thread.submit(_play, source, end, playing)
        return playing

    def stop(self) -> None:
        if self._playing:
            self._playing.stopping.set()

    def close(self) -> None:
        """Afterwards, no source is read any more."""
        self.stop()
        self._thread.shutdown(cancel_futures=True)


def _play(source: Source, end: int, playing: Playing) -> None:
    if playing.stopping.is_set():
        return
    try:
        # Importing it scans the sound devices, which is slow, so that waits for the first playback.
        import sounddevice
    except OSError as error:
        raise WardnoteError("Nothing can be played: the PortAudio library is not installed.") from error
    try:
        rate = round(sounddevice.query_devices(kind="output")["default_samplerate"])
        stream = sounddevice.OutputStream(rate, channels=1, dtype="float32", latency=_LATENCY_S)
    except sounddevice.PortAudioError as error:
        # PortAudio lists devices only when it starts, and would never see one that is plugged in later.
        sounddevice._terminate()
        sounddevice._initialize()
        raise WardnoteError(_NO_DEVICE) from error
    try:
        stream.start()
        start = written = playing.position
        while written < end and len(samples := source(written, min(_READ, end - written))):
            for block in np.split(samples, range(_WRITE, len(samples), _WRITE)):
                if playing.stopping.is_set():
                    return
                stream.write(_resampled(block, rate))
                written += len(block)
                playing.position = max(start, written - round(stream.latency * RATE))
        # Some drivers drop what is still buffered when a stream stops, so the last word is pushed out.
        stream.write(np.zeros(round(2 * stream.latency * rate), np.float32))
        playing.position = written
    except sounddevice.PortAudioError as error:
        raise WardnoteError(_LOST_DEVICE) from error
    finally:
        stream.close(ignore_errors=True)


def _resampled(block: Samples, rate: int) -> Samples:
    """Many devices take only their own rate."""
    places = np.arange(round(len(block) * rate / RATE)) * (RATE / rate)
    return np.asarray(np.interp(places, np.arange(len(block)), block), np.float32)

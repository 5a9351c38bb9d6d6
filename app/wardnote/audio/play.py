"""Plays stored audio through the default output device, without ever blocking the caller."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from wardnote.audio import RATE, Samples
from wardnote.audio.convert import Converter
from wardnote.audio.devices import portaudio
from wardnote.errors import WardnoteError

# Gives at most so many samples from a start, and none past the end.
Source = Callable[[int, int], Samples]

SPEEDS = 0.75, 1.0, 1.25, 1.5, 1.75, 2.0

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

    def play(self, source: Source, start: int, end: int, speed: float = 1) -> Playing:
        """Takes the place of whatever was playing. A device's fault is raised by `finished`."""
        self.stop()
        self._playing = playing = Playing(start)
        playing.finished = self._thread.submit(_play, source, end, speed, playing)
        return playing

    def stop(self) -> None:
        if self._playing:
            self._playing.stopping.set()

    def close(self) -> None:
        """Afterwards, no source is read any more."""
        self.stop()
        self._thread.shutdown(cancel_futures=True)


def _play(source: Source, end: int, speed: float, playing: Playing) -> None:
    # The second try finds a device that was plugged in after PortAudio started.
    for rescan in (False, True):
        if playing.stopping.is_set():
            return
        with portaudio(rescan=rescan) as sounddevice:
            try:
                rate = round(sounddevice.query_devices(kind="output")["default_samplerate"])
                stream = sounddevice.OutputStream(rate, channels=1, dtype="float32", latency=_LATENCY_S)
            except sounddevice.PortAudioError:
                continue
            try:
                _write(stream, source, end, speed, playing)
            except sounddevice.PortAudioError as error:
                raise WardnoteError(_LOST_DEVICE) from error
            finally:
                stream.close(ignore_errors=True)
            return
    raise WardnoteError(_NO_DEVICE)


def _write(stream: Any, source: Source, end: int, speed: float, playing: Playing) -> None:
    # Many devices take only their own rate.
    rate = round(stream.samplerate)
    converter = Converter(RATE, rate, speed)
    stream.start()
    start = written = playing.position
    while written < end and len(samples := source(written, min(_READ, end - written))):
        for block in np.split(samples, range(_WRITE, len(samples), _WRITE)):
            if playing.stopping.is_set():
                return
            stream.write(converter.convert(block))
            written += len(block)
            playing.position = max(start, written - round(stream.latency * speed * RATE))
    # Some drivers drop what is still buffered when a stream stops, so the last word is pushed out.
    stream.write(np.pad(converter.flush(), (0, round(2 * stream.latency * rate))))
    playing.position = written

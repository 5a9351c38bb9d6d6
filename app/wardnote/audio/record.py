"""A microphone as a stream of 16 kHz blocks. It is open only while that stream is being read."""

import math
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any

import numpy as np

from wardnote.audio import RATE, Samples
from wardnote.audio.convert import Converter
from wardnote.audio.devices import inputs_of, portaudio
from wardnote.audio.level import Meter
from wardnote.errors import WardnoteError

# The device's buffer must outlast any wait for Python's lock.
_LATENCY_S = 0.2
# People press the key as they say the last syllable, and some of it is still in the driver.
_TAIL_S = 0.3
_POLL_S = 0.05
# Some drivers report nothing when a device goes. A Bluetooth headset is slow to start.
_STALLED_S, _NEVER_STARTED_S = 2, 5


class MicrophoneLost(WardnoteError):
    """Raised after every sample that did arrive."""


class Microphone:
    def __init__(self, name: str = "") -> None:
        """Without a name, the system's default."""
        self._name = name
        self.meter = Meter()
        # How often the driver had to drop sound.
        self.overflows = 0

    def listen(self, stopping: threading.Event) -> Generator[Samples, None, None]:
        """Ends a short tail after `stopping`. While nothing arrives, the blocks are empty."""
        arrived: SimpleQueue[Samples] = SimpleQueue()
        with self._opened(arrived) as stream:
            converter = Converter(round(stream.samplerate), RATE)
            ends_at, is_lost = math.inf, False
            stalls_at = time.monotonic() + _NEVER_STARTED_S
            while not is_lost and time.monotonic() < ends_at:
                if stopping.is_set():
                    ends_at = min(ends_at, time.monotonic() + _TAIL_S)
                if len(block := _gathered(arrived, _POLL_S)):
                    stalls_at = time.monotonic() + _STALLED_S
                else:
                    is_lost = not stream.active or time.monotonic() > stalls_at
                samples = converter.convert(block).clip(-1, 1)
                self.meter.feed(samples)
                yield samples
            yield np.concatenate([converter.convert(_gathered(arrived, 0)), converter.flush()]).clip(-1, 1)
        self.meter.level = 0
        if is_lost:
            raise MicrophoneLost("The microphone was unplugged or stopped working.")

    def try_out(self, stopping: threading.Event) -> None:
        """Only moves the meter. The sound goes nowhere."""
        for _ in self.listen(stopping):
            pass

    @contextmanager
    def _opened(self, arrived: SimpleQueue[Samples]) -> Iterator[Any]:
        # The second try finds a microphone that was plugged in after PortAudio started.
        for rescan in (False, True):
            with portaudio(rescan=rescan) as sounddevice:
                if stream := self._start(sounddevice, arrived):
                    with closing(stream):
                        yield stream
                    return
        which = f"The microphone {self._name} cannot be opened" if self._name else "No microphone was found"
        raise WardnoteError(f"{which}. Plug it in, or choose another in Settings.")

    def _start(self, sounddevice: Any, arrived: SimpleQueue[Samples]) -> Any:
        def take(block: Samples, frames: int, times: object, status: Any) -> None:
            arrived.put(block[:, 0].copy())
            self.overflows += status.input_overflow

        stream = None
        # A chosen microphone never gives way to another, which could be listening to the whole room.
        with suppress(sounddevice.PortAudioError, KeyError):
            device = inputs_of(sounddevice)[self._name] if self._name else None
            rate = sounddevice.query_devices(device, "input")["default_samplerate"]
            stream = sounddevice.InputStream(
                rate, device=device, channels=1, dtype="float32", latency=_LATENCY_S, callback=take
            )
            stream.start()
            return stream
        if stream:
            stream.close()
        return None


def _gathered(arrived: SimpleQueue[Samples], wait_s: float) -> Samples:
    blocks = [np.zeros(0, np.float32)]
    with suppress(Empty):
        blocks.append(arrived.get(timeout=wait_s))
        while True:
            blocks.append(arrived.get_nowait())
    return np.concatenate(blocks)

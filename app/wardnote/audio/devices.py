"""PortAudio, shared by recording and playback."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from wardnote.errors import WardnoteError

_lock = threading.Lock()
_users = 0


@contextmanager
def portaudio(*, rescan: bool = False) -> Iterator[Any]:
    """The sounddevice module. It can be slow to get, so never ask for it on the window's thread.

    PortAudio lists devices only when it starts. `rescan` starts it again, unless that would close a stream.
    """
    global _users
    with _lock:
        try:
            import sounddevice
        except OSError as error:
            raise WardnoteError("There is no sound: the PortAudio library is not installed.") from error
        if rescan and not _users:
            sounddevice._terminate()
            sounddevice._initialize()
        _users += 1
    try:
        yield sounddevice
    finally:
        with _lock:
            _users -= 1


def microphones() -> list[str]:
    with portaudio(rescan=True) as sounddevice:
        return list(inputs_of(sounddevice))


def inputs_of(sounddevice: Any) -> dict[str, int]:
    """Each microphone's number, by name. Windows lists one under every driver, and the first is kept."""
    found: dict[str, int] = {}
    for device in sounddevice.query_devices():
        if device["max_input_channels"]:
            found.setdefault(device["name"], device["index"])
    return found

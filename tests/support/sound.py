"""A virtual sound device: a private PulseAudio server whose speaker is also its microphone."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import numpy as np

from wardnote.audio import RATE, Samples

_SINK = "module-null-sink sink_name=ward norewinds=1"


class SoundDevice:
    def __init__(self, folder: Path) -> None:
        self._capture = folder / "heard.raw"

    @contextmanager
    def listening(self) -> Iterator[None]:
        command = [
            "parec",
            "--device=ward.monitor",
            "--format=float32le",
            "--channels=1",
            "--latency-msec=20",
        ]
        with (
            self._capture.open("wb") as file,
            subprocess.Popen([*command, f"--rate={RATE}"], stdout=file) as recorder,
        ):
            try:
                _wait_until(lambda: self._capture.stat().st_size)
                yield
            finally:
                recorder.terminate()

    def say(self, samples: Samples) -> None:
        """Speaks into the microphone, in real time."""
        command = ["pacat", "--device=ward", "--format=float32le", "--channels=1", "--latency-msec=100"]
        subprocess.run([*command, f"--rate={RATE}"], input=samples.astype(np.float32).tobytes(), check=True)

    def is_microphone_open(self) -> bool:
        return bool(subprocess.check_output(["pactl", "list", "short", "source-outputs"]).strip())

    @contextmanager
    def unplugged(self) -> Iterator[None]:
        subprocess.run(["pactl", "unload-module", "module-null-sink"], check=True)
        try:
            yield
        finally:
            subprocess.check_output(["pactl", "load-module", *_SINK.split()])

    def heard(self) -> Samples:
        return np.fromfile(self._capture, np.float32)


@contextmanager
def sound_server() -> Iterator[SoundDevice | None]:
    if not (shutil.which("pulseaudio") and shutil.which("parec")):
        yield None
        return
    # Not pytest's folder, whose path can be too long for a socket.
    with tempfile.TemporaryDirectory(prefix="sound") as name:
        folder = Path(name)
        socket, alsa = folder / "socket", folder / "alsa.conf"
        alsa.write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
        command = [
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
            f"--load={_SINK}",
        ]
        private = os.environ | dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), name)
        with (
            subprocess.Popen(command, env=private, stderr=subprocess.DEVNULL) as server,
            mock.patch.dict(os.environ, PULSE_SERVER=f"unix:{socket}", ALSA_CONFIG_PATH=str(alsa)),
        ):
            try:
                _wait_until(socket.exists)
                yield SoundDevice(folder)
            finally:
                server.terminate()


def _wait_until(is_ready, most_s: float = 20) -> None:
    deadline = time.monotonic() + most_s
    while not is_ready():
        assert time.monotonic() < deadline, "The virtual sound device did not start."
        time.sleep(0.02)

"""A whole run opens no network socket. strace sees native libraries and child processes too."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.commands import WARDNOTE
from support.speech import speak, write_wav

pytestmark = pytest.mark.skipif(not shutil.which("strace"), reason="This needs strace.")

IMPORT_AND_SIGN = """
import sys
from pathlib import Path
from support.ward import Ward, sign

ward = Ward(Path(sys.argv[1]))
print(sign(ward.transcribed(ward.start_import(Path(sys.argv[2])))))
# The next note waits for the lessons, so this covers learning too.
ward.write("Slept well.")
ward.workspace.close()
"""


@pytest.fixture
def recording(speech_model, tmp_path) -> Path:
    return write_wav(tmp_path / "round.wav", speak("The patient slept well."))


def traced(command: list[object], trace: Path) -> tuple[str, list[str]]:
    """A command's output, and its calls that name an internet address."""
    # Importing wardnote here has set the libraries' switches. The run must set them for itself.
    switches = ("OFFLINE", "TELEMETRY", "METRICS", "DO_NOT_TRACK")
    environment = {name: value for name, value in os.environ.items() if not any(s in name for s in switches)}
    environment["PYTHONPATH"] = str(Path(__file__).parent)
    strace = ["strace", "-f", "--seccomp-bpf", "-o", trace, "-e", "trace=connect,sendto,sendmsg,sendmmsg"]
    done = subprocess.run([*strace, *command], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout, [call for call in trace.read_text().splitlines() if "AF_INET" in call]


def test_the_trace_would_show_a_connection(tmp_path):
    script = (
        "import socket as s; own = s.create_server(('127.0.0.1', 0)); s.socket().connect(own.getsockname())"
    )
    assert traced([sys.executable, "-c", script], tmp_path / "trace")[1]


def test_transcribing_connects_to_nothing(recording, tmp_path):
    output, calls = traced([*WARDNOTE, "transcribe", recording, "--language", "en"], tmp_path / "trace")
    assert "slept well" in output
    assert calls == []


def test_importing_and_signing_connect_to_nothing(recording, home, tmp_path):
    output, calls = traced([sys.executable, "-c", IMPORT_AND_SIGN, home, recording], tmp_path / "trace")
    assert "slept well" in output
    assert calls == []

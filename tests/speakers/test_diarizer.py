"""The real pipeline in its own process, on the test weights."""

import json
import multiprocessing
import os
import select
import shutil
import subprocess
import sys
import threading
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from support.speakers import install_test_speaker_model, sample_call
from wardnote.audio import RATE
from wardnote.audio.decode import decode
from wardnote.errors import WardnoteError
from wardnote.speakers.diarizer import Diarizer

DIARIZE = """
import sys, msgspec
from pathlib import Path
from wardnote.audio.decode import decode
from wardnote.speakers.diarizer import Diarizer

progress = []
segments = Diarizer(Path(sys.argv[1])).run(decode(Path(sys.argv[2])), progress=progress.append)
heavy = sorted({"torch", "pyannote"} & set(sys.modules))
print(msgspec.json.encode({"segments": segments, "progress": progress, "heavy": heavy}).decode())
"""
DIE_MIDWAY = """
import os, sys, numpy
from pathlib import Path
from wardnote.speakers import diarizer

# An hour of work is under way when this process goes without any clean-up.
diarizer.Diarizer._receive = lambda *_: os._exit(0)
diarizer.Diarizer(Path(sys.argv[1])).run([numpy.full(16000, 0.1, "float32")] * 3600)
"""


@pytest.fixture(scope="module")
def model(tmp_path_factory) -> Path:
    # pyannote would choose the wrong back end if it saw this word in the path.
    return install_test_speaker_model(tmp_path_factory.mktemp("pyannote"))


@pytest.fixture(scope="module")
def call(model, tmp_path_factory) -> dict:
    """One run on the sample call serves several tests, because importing pyannote is slow."""
    trace = tmp_path_factory.mktemp("trace") / "calls"
    strace = ["strace", "-f", "--seccomp-bpf", "-o", trace, "-e", "trace=connect,sendto,sendmsg,sendmmsg"]
    # Importing wardnote here has set the libraries' switches. The run must set them for itself.
    switches = ("OFFLINE", "TELEMETRY", "METRICS", "DO_NOT_TRACK")
    environment = {name: value for name, value in os.environ.items() if not any(s in name for s in switches)}
    command = [
        *(strace if shutil.which("strace") else []),
        sys.executable,
        "-c",
        DIARIZE,
        model,
        sample_call(),
    ]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout) | {"trace": trace}


def test_the_two_callers_are_told_apart(call):
    segments = call["segments"]
    assert list(dict.fromkeys(speaker for *_, speaker in segments)) == ["A", "B"]
    assert all(before[0] < before[1] <= after[0] for before, after in pairwise(segments))
    diane, sheila = (
        {speaker for start, end, speaker in segments for moment in moments if start <= moment < end}
        for moments in ((9.3, 12, 13.5, 19.5, 29.3), (15.5, 17, 23, 26))
    )
    assert sorted([*diane, *sheila]) == ["A", "B"]


def test_progress_rises_to_one(call):
    assert call["progress"] == sorted(call["progress"])
    assert 0 <= call["progress"][0] < call["progress"][-2] < call["progress"][-1] == 1


def test_the_caller_imports_neither_torch_nor_pyannote(call):
    assert call["heavy"] == []


@pytest.mark.skipif(not shutil.which("strace"), reason="This needs strace.")
def test_no_connection_is_opened(call):
    assert "AF_INET" not in call["trace"].read_text()


@pytest.mark.parametrize("seconds", [0, 30])
def test_silence_has_no_speakers(model, seconds):
    assert Diarizer(model).run([np.zeros(seconds * RATE, np.float32)]) == []


def test_cancel_from_another_thread_stops_the_run_and_its_process(model):
    diarizer, others = Diarizer(model), multiprocessing.active_children()

    def blocks():
        yield from decode(sample_call())
        threading.Timer(0.2, diarizer.cancel).start()

    with pytest.raises(WardnoteError, match="cancelled"):
        diarizer.run(blocks())
    assert set(multiprocessing.active_children()) <= set(others)


def test_a_cancel_before_the_run_is_not_lost(model):
    diarizer = Diarizer(model)
    diarizer.cancel()
    with pytest.raises(WardnoteError, match="cancelled"):
        diarizer.run([])


def test_a_killed_process_is_reported(model):
    others = set(multiprocessing.active_children())

    def blocks():
        [child] = set(multiprocessing.active_children()) - others
        child.kill()
        yield from decode(sample_call())

    with pytest.raises(WardnoteError, match="stopped unexpectedly"):
        Diarizer(model).run(blocks())


def test_a_fault_in_the_audio_source_comes_through_as_it_is(model):
    def blocks():
        yield np.zeros(RATE, np.float32)
        raise OSError("disk")

    with pytest.raises(OSError, match="disk"):
        Diarizer(model).run(blocks())


@pytest.mark.skipif(sys.platform == "win32", reason="select() takes no pipes on Windows.")
def test_the_process_dies_with_its_parent(model):
    with subprocess.Popen([sys.executable, "-c", DIE_MIDWAY, model], stdout=subprocess.PIPE) as parent:
        assert parent.wait() == 0
        # The child shares this output, which ends only when both have gone.
        assert select.select([parent.stdout], [], [], 60)[0]
        assert parent.stdout.read() == b""

"""The scanner finds planted leaks, so that its silence after a shift means something."""

import os
import sys
import tempfile

import numpy as np
import pytest
import soundfile

from durability.leaks import Scanner
from wardnote.audio import RATE

SOUND = np.random.default_rng(0).uniform(-0.5, 0.5, RATE).astype(np.float32)


@pytest.fixture
def scanner() -> Scanner:
    made = Scanner(["Quenby", "남궁뾰롱"])
    made.listen_for(SOUND)
    return made


@pytest.mark.parametrize(
    ("planted", "found"),
    [
        (b"QUENBY", {"Quenby"}),
        ("남궁뾰롱".encode(), {"남궁뾰롱"}),
        ("남궁뾰롱".encode("unicode_escape"), {"남궁뾰롱"}),
        ("Quenby 남궁뾰롱".encode("utf-16"), {"Quenby", "남궁뾰롱"}),
        (SOUND.tobytes(), {"samples"}),
        ((SOUND * 32767).astype(np.int16).tobytes(), {"samples"}),
        (b"", None),
    ],
    ids=["capitals", "hangul", "escaped", "utf-16", "floats", "integers", "nothing"],
)
def test_a_leak_amid_ciphertext(scanner, tmp_path, planted, found):
    (tmp_path / ".cache").mkdir()
    (path := tmp_path / ".cache" / "blob").write_bytes(os.urandom(100_001) + planted + os.urandom(1000))
    assert scanner.under(tmp_path).get(str(path)) == found


@pytest.mark.parametrize(("kind", "found"), [("FLAC", "FLAC"), ("WAV", "RIFF"), ("OGG", "Ogg")])
def test_any_audio_file(tmp_path, kind, found):
    soundfile.write(tmp_path / "blob", SOUND, RATE, format=kind)
    assert list(Scanner().under(tmp_path).values()) == [{found}]


def test_a_file_name(scanner, tmp_path):
    (tmp_path / "남궁뾰롱.pdf").touch()
    assert scanner.under(tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_a_temporary_file_without_a_name(scanner, tmp_path):
    with tempfile.TemporaryFile(dir=tmp_path, buffering=0) as file:
        file.write(b"Quenby")
        assert scanner.under(tmp_path)

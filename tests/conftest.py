"""Fixtures for every test. No test touches the user's own workspace, screen or speakers."""

import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from support.sound import SoundDevice, sound_server

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
pytest_plugins = ["support.ollama", "support.ward", "support.window", "support.charting"]


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("WARDNOTE_HOME", str(folder))
    monkeypatch.delenv("WARDNOTE_MODELS", raising=False)
    return folder


@pytest.fixture
def speech_model(home: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Makes whisper-base the installed model."""
    from support.speech import models_for_tests

    monkeypatch.setenv("WARDNOTE_MODELS", str(models_for_tests()))


@pytest.fixture(scope="session", autouse=True)
def _sound_server() -> Iterator[SoundDevice | None]:
    # PortAudio lists its devices once, so the virtual one must be there before any test plays.
    with sound_server() as device:
        yield device


@pytest.fixture
def sound_device(_sound_server: SoundDevice | None) -> SoundDevice:
    if _sound_server is None:
        pytest.skip("The virtual sound device needs pulseaudio, pulseaudio-utils and libasound2-plugins.")
    return _sound_server

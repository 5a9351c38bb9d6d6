import os
import shutil
import sqlite3
import sys
import threading
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import matplotlib
import numpy as np
import psutil
import pytest
from msgspec.structs import replace

from wardnote.audio import RATE
from wardnote.doctor.checkup import Checkup
from wardnote.doctor.databases import check_databases
from wardnote.doctor.llm import check_ollama
from wardnote.doctor.microphone import check_microphone
from wardnote.doctor.models import check_speaker_model, check_speech_models, load_apart
from wardnote.doctor.room import check_disk, judge_free_space, judge_memory
from wardnote.doctor.writing import check_fonts, judge_desktop
from wardnote.speech.folders import REQUIRED_FILES, choose_model
from wardnote.store.settings import Preferences


def install_broken_model(home: Path, name: str) -> None:
    (home / "models" / name).mkdir(parents=True)
    for file in REQUIRED_FILES:
        (home / "models" / name / file).write_text("cut short")


def test_a_microphone_that_hears_something_is_good_and_is_closed_again(sound_device):
    tone = 0.2 * np.sin(np.arange(2 * RATE, dtype=np.float32) / 6)
    speaking = threading.Thread(target=sound_device.say, args=(tone,))
    speaking.start()
    finding = check_microphone("")
    speaking.join()
    assert finding.level == "ok" and not sound_device.is_microphone_open()


def test_a_muted_microphone_is_a_warning_and_a_missing_one_a_problem(sound_device):
    muted, missing = check_microphone(""), check_microphone("Headset")
    assert muted.level == "warning" and "mute" in muted.fix
    assert missing.level == "problem" and "Headset" in missing.text


def test_missing_portaudio_is_named(tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    finding = check_microphone("")
    assert finding.level == "problem" and "PortAudio" in finding.text and finding.fix


def test_each_language_has_its_own_model_checked_and_a_broken_one_is_found(home):
    install_broken_model(home, "ward-ko")
    choose_model("ward-ko", "ko")
    missing, broken = check_speech_models("ko", load_apart)
    assert missing.level == broken.level == "problem"
    assert "vi, fr, en" in missing.text and "models get large-v3-turbo" in missing.fix
    assert "ward-ko cannot be loaded" in broken.text


def test_no_model_is_loaded_without_the_memory_for_it(home, monkeypatch):
    install_broken_model(home, "large-v3-turbo")
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=1))
    [finding] = check_speech_models("en", load_apart)
    assert finding.level == "note" and "not tried" in finding.text


def test_a_speaker_model_is_optional_but_a_broken_one_is_reported(home):
    assert check_speaker_model().level == "note"
    (home / "models/voices").mkdir(parents=True)
    (home / "models/voices/config.yaml").write_text("pipeline: 3")
    assert check_speaker_model().level == "warning"


def test_fonts_are_judged_by_their_glyphs(tmp_path):
    (tmp_path / "damaged.ttf").write_text("not a font")
    assert [finding.level for finding in check_fonts([str(tmp_path)])] == ["warning", "warning"]
    shutil.copy(Path(matplotlib.get_data_path()) / "fonts/ttf/DejaVuSans.ttf", tmp_path)
    [finding] = check_fonts([str(tmp_path)])
    assert "Hangul" in finding.text


@pytest.mark.parametrize(
    ("variables", "program", "level", "words"),
    [
        ("", "ibus-daemon", "note", "no display"),
        ("DISPLAY=:0", "bash", "note", "Neither"),
        ("DISPLAY=:0 QT_IM_MODULE=ibus", "bash", "note", "Neither"),
        ("DISPLAY=:0 QT_IM_MODULE=ibus", "ibus-daemon", "ok", "IBus"),
        ("DISPLAY=:0", "ibus-daemon", "warning", "not set to use"),
        ("DISPLAY=:0 QT_IM_MODULE=fcitx", "fcitx5", "warning", "Fcitx"),
        ("DISPLAY=:0 QT_IM_MODULE=ibus IBUS_USE_PORTAL=1", "fcitx5", "ok", "IBus"),
        ("WAYLAND_DISPLAY=w QT_IM_MODULES=wayland;fcitx", "fcitx5", "ok", "desktop's"),
        ("WAYLAND_DISPLAY=w QT_IM_MODULE=fcitx", "fcitx5", "warning", "Fcitx"),
    ],
)
def test_input_methods(variables, program, level, words):
    finding = judge_desktop(dict(each.split("=") for each in variables.split()), {program})
    assert finding.level == level and words in finding.text


def test_the_disk_check_makes_no_folder_and_leaves_no_file(tmp_path):
    assert check_disk(tmp_path / "병동 3" / "data").level != "problem"
    assert not list(tmp_path.iterdir())


def test_a_folder_that_cannot_be_made_or_is_on_the_network_is_a_problem(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    assert "Cannot write" in check_disk(tmp_path / "file" / "data").text
    share = SimpleNamespace(mountpoint=str(tmp_path), fstype="cifs", opts="rw")
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: [share])
    finding = check_disk(tmp_path)
    assert finding.level == "problem" and "network" in finding.text


def test_little_room_is_a_warning_and_none_a_problem(home):
    assert [judge_free_space(home, free).level for free in (50e9, 1e9, 1e6)] == ["ok", "warning", "problem"]
    levels = [judge_memory(*sizes).level for sizes in ((8e9, 4e9), (8e9, 2e8), (2e9, 1e9))]
    assert levels == ["ok", "warning", "warning"]


def test_a_real_ollama_is_asked_and_a_missing_model_comes_with_its_command(ollama_server):
    assert check_ollama(replace(ollama_server, model="")).level == "ok"
    finding = check_ollama(replace(ollama_server, model="absent"))
    assert finding.level == "problem" and "ollama pull absent" in finding.text


@pytest.fixture
def kept(home) -> Path:
    """A workspace as the first release wrote it."""
    shutil.copytree(Path(__file__).parents[1] / "fixtures/format-1/workspace", home, dirs_exist_ok=True)
    return home


def test_a_sound_workspace_is_left_as_it_is(kept):
    before = {path: path.read_bytes() for path in kept.rglob("*") if path.is_file()}
    assert check_databases(kept, None).level == "ok"
    assert {path: path.read_bytes() for path in kept.rglob("*") if path.is_file()} == before


@pytest.mark.skipif(os.name == "posix" and os.geteuid() == 0, reason="Root may write to any file.")
def test_a_read_only_database_is_a_problem(kept):
    (kept / "notes.db").chmod(0o400)
    assert "notes.db is read-only" in check_disk(kept).text


@pytest.mark.parametrize(("name", "size"), [("keys.json", 40), ("terms.db", 5000), ("notes.db", 0)])
def test_damage_that_shows_without_a_sign_in(kept, name, size):
    os.truncate(kept / name, size)
    finding = check_databases(kept, None)
    assert finding.level == "problem" and name in finding.text and "backup" in finding.fix


def test_a_newer_versions_workspace_is_not_called_damaged(kept):
    with closing(sqlite3.connect(kept / "terms.db")) as terms, terms:
        terms.execute("UPDATE _sqlite_migrations SET name = 'later' WHERE rowid = 1")
    finding = check_databases(kept, None)
    assert "newer version" in finding.text and not finding.fix


def test_a_check_that_breaks_does_not_stop_the_rest(home):
    (home / "models").mkdir()
    (home / "models/choices.json").write_text("{")
    found = dict(Checkup(home, Preferences(), is_recording=True).run())
    assert "choices.json cannot be read" in found["models"][0].text
    assert found["databases"][0].level == "note"

"""A whole shift in the real window leaves no patient's name, words or voice in the clear."""

import sys
import tempfile
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from durability.leaks import Scanner
from support.speech import speak, write_wav
from support.ward import NAME, PASSWORD
from wardnote.ui.app import _send_faults_to
from wardnote.ui.settings.backup import BackupSection
from wardnote.workspace.people.accounts import create_workspace

DICTATED, IMPORTED = "The patient slept well.", "Her daughter will visit tomorrow."
FIRST, SECOND, TYPED = ("Quenby Ashgrove", "MRN-778899"), ("남궁뾰롱", "MRN-554433"), "xylophonic"
MARKERS = *FIRST[0].split(), FIRST[1], *SECOND, TYPED, "slept well", "daughter will"


@pytest.fixture
def computer(speech_model, tmp_path: Path, monkeypatch) -> Path:
    """Every folder that the program or its libraries would write to is under this one."""
    root = tmp_path / "computer"
    usual = (f"XDG_{kind}_HOME" for kind in ("DATA", "CONFIG", "CACHE", "STATE"))
    folders = "WARDNOTE_HOME", "HOME", "TMPDIR", *usual
    for name in (*folders, "current", "backups"):
        (root / name).mkdir(parents=True)
    for name in folders:
        monkeypatch.setenv(name, str(root / name))
    monkeypatch.setattr(tempfile, "tempdir", None)
    monkeypatch.chdir(root / "current")
    for module, hook in ((sys, "excepthook"), (sys, "unraisablehook"), (threading, "excepthook")):
        monkeypatch.setattr(module, hook, getattr(module, hook))
    return root


def sign_and_copy(nurse) -> str:
    nurse.press("F8", "Shift+F8")
    for _ in list(nurse.review.doubts()):
        nurse.press("Tab", "F6")
    nurse.press("F12")
    assert nurse.review.is_signed, nurse.message
    return QApplication.clipboard().text()


def fail_quoting_the_note(nurse) -> None:
    raise ValueError(nurse.review.text)


@pytest.mark.qt_no_exception_capture
def test_a_whole_shift(sound_device, computer, sit_down, tmp_path, capfd, caplog, qtlog):
    scanner, voices = Scanner(MARKERS), (speak(DICTATED), speak(IMPORTED))
    for voice in voices:
        scanner.listen_for(voice)
    (tmp_path / "recorder").mkdir()
    recording = write_wav(tmp_path / "recorder" / f"{SECOND[0]}.wav", voices[1])
    assert scanner.under(recording.parent) == {str(recording): {SECOND[0], "RIFF", "samples"}}
    nurse = sit_down(create_workspace(computer / "WARDNOTE_HOME", NAME, PASSWORD, "en")[0])
    window = nurse.window
    _send_faults_to(window.messages.say)

    dictated = nurse.start_recording(*FIRST)
    sound_device.say(voices[0])
    assert not scanner.under(computer)
    nurse.press("F9")
    nurse.wait_for_note(dictated)
    scanner.listen_for(nurse.workspace.open(dictated).samples(0, 10**7))
    nurse.select("patient")
    nurse.type(f"{TYPED} patient")
    assert f"{TYPED} patient slept well" in sign_and_copy(nurse)

    nurse.drop(recording)
    nurse.name_patient(*SECOND)
    nurse.wait_until(lambda: nurse.screen.header.name.text() == SECOND[0])
    nurse.wait_for_text()
    nurse.press("F5", "F5")
    assert "daughter will" in sign_and_copy(nurse)

    QTimer.singleShot(0, lambda: fail_quoting_the_note(nurse))
    nurse.wait_until(lambda: "ValueError" in window.messages.message.text())

    nurse.press("Ctrl+Shift+F")
    QTest.keyClicks(QApplication.focusWidget(), TYPED)
    nurse.wait_until(lambda: list(window.worklist.notes.note_rows()) == [dictated])

    nurse.press("Ctrl+Shift+L")
    assert window.is_locked and not QApplication.clipboard().text()
    assert not scanner.under(computer)
    password = window.locking.screen.form.password
    QTest.keyClicks(password, PASSWORD)
    QTest.keyClick(password, Qt.Key.Key_Return)
    nurse.wait_until(lambda: not window.is_locked)

    window.show_settings(BackupSection)
    backing_up, backup = window.findChild(BackupSection), computer / "backups" / "shift.wardnote-backup"
    backing_up.back_up(backup)
    nurse.wait_until(backing_up.back_up_button.isEnabled)
    assert backup.exists() and not scanner.under(computer)

    titles = "\n".join(each.windowTitle() for each in QApplication.topLevelWidgets())
    nurse.leave()
    assert not scanner.under(computer)
    logged = "\n".join([*capfd.readouterr(), caplog.text, *(each.message for each in qtlog.records)])
    assert "unexpected ValueError" in logged
    assert not scanner.in_bytes(f"{logged}\n{titles}".encode())

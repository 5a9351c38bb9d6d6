from importlib.metadata import version

import psutil
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from support.window import Nurse
from wardnote.ui.shell.keys_sheet import KeysSheet

KEYS, CHECK, ABOUT = range(3)


def choose(nurse: Nurse, item: int) -> QDialog:
    nurse.return_to_window()
    nurse.press("Shift+F1")
    menu = QApplication.activePopupWidget()
    for key in [Qt.Key.Key_Down] * item + [Qt.Key.Key_Return]:
        QTest.keyClick(menu, key)
    nurse.wait_until(QApplication.activeModalWidget)
    return QApplication.activeModalWidget()


def text_of(dialog: QDialog) -> str:
    return "\n".join(each.text() for each in dialog.findChildren(QLabel))


def test_help_gives_the_keys_the_version_and_the_limits(ward, sit_down):
    nurse = sit_down(ward.workspace)
    keys = choose(nurse, KEYS)
    assert isinstance(keys, KeysSheet)
    keys.accept()
    about = choose(nurse, ABOUT)
    assert version("wardnote") in text_of(about) and "not clinically validated" in text_of(about)
    about.accept()


def test_the_check_uses_the_apps_own_recogniser_and_settings(speech_model, ward, sit_down, scripted_ollama):
    ward.write("Foley catheter removed.")
    ward.workspace.set_preferences(replace(ward.workspace.preferences, llm=scripted_ollama.settings))
    nurse, processes = sit_down(ward.workspace), set(psutil.Process().children())
    sheet = choose(nurse, CHECK)

    def is_done() -> bool:
        assert set(psutil.Process().children()) <= processes or "fonts" not in sheet.findings
        return sheet.again.isEnabled()

    nurse.wait_until(is_done)
    assert [sheet.findings[topic][0].level for topic in ("models", "ollama", "databases")] == ["ok"] * 3
    assert "every signed note" in text_of(sheet) and "Quenby" not in text_of(sheet)
    sheet.accept()


def test_a_recording_goes_on_through_the_check(speech_model, sound_device, ward, sit_down):
    nurse = sit_down(ward.workspace)
    nurse.start_recording("Quenby Marker", "ID-778899")
    sheet = choose(nurse, CHECK)
    nurse.wait_until(sheet.again.isEnabled)
    assert "recording is under way" in sheet.findings["microphone"][0].text
    assert "not tried" in sheet.findings["models"][0].text
    assert nurse.window.dictation.is_listening and sound_device.is_microphone_open()
    sheet.accept()


def test_closing_the_sheet_stops_the_check(sound_device, ward, sit_down, scripted_ollama):
    ward.workspace.set_preferences(replace(ward.workspace.preferences, llm=scripted_ollama.settings))
    nurse = sit_down(ward.workspace)
    sheet = choose(nurse, CHECK)
    findings = sheet.findings
    nurse.wait_until(sound_device.is_microphone_open)
    sheet.reject()
    nurse.wait_until(lambda: not sound_device.is_microphone_open())
    nurse.qtbot.wait(200)
    assert not findings and not scripted_ollama.paths

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from wardnote.llm.settings import LlmSettings
from wardnote.store.settings import Policy
from wardnote.ui.settings.audit import AuditSection
from wardnote.ui.settings.keys import KeysSection
from wardnote.ui.settings.microphone import MicrophoneSection


def give_key(nurse, name, key):
    section = nurse.window.settings.section(KeysSection)
    field = section.fields[name]
    field.setFocus()
    combination = QKeySequence(key)[0]
    QTest.keyClick(field, combination.key(), combination.keyboardModifiers())
    nurse.wait_until(lambda: not field.hasFocus())
    return section.error.text() if section.error.isVisible() else ""


def test_a_pedal_can_take_the_place_of_the_record_key(sit_down, ward, sound_device):
    nurse = sit_down(ward.workspace)
    nurse.press("Ctrl+,")
    nurse.window.settings.turn_to(KeysSection)
    assert "typing" in give_key(nurse, "record", "R")
    assert "Sign and copy" in give_key(nurse, "record", "F12")
    assert not give_key(nurse, "record", "F13")
    nurse.leave()

    ward.reopen()
    nurse = sit_down(ward.workspace)
    nurse.start_recording("Ana Silva", "001", key="F13")
    nurse.press("F9")
    assert nurse.window.dictation.recording
    nurse.press("F13")
    assert not nurse.window.dictation.recording


def test_trying_the_microphone_warns_of_silence_and_ends_with_the_screen(sit_down, ward, sound_device):
    nurse = sit_down(ward.workspace)
    nurse.press("Ctrl+,")
    section = nurse.window.settings.section(MicrophoneSection)
    nurse.wait_until(lambda: section.device.count() > 1)
    assert not sound_device.is_microphone_open()
    QTest.keyClick(section.device, Qt.Key.Key_Down)
    assert ward.workspace.preferences.microphone == section.device.currentText()
    section.test_button.click()
    nurse.wait_until(lambda: "hears nothing" in section.verdict.text())
    nurse.press("Esc")
    nurse.wait_until(lambda: not sound_device.is_microphone_open())
    assert not ward.workspace.notes.drafts()


def test_the_audit_log_gives_details_in_words(sit_down, ward):
    workspace = ward.workspace
    workspace.staff.add("Sample nurse", "long enough", ["nurse", "annotator"])
    workspace.set_preferences(replace(workspace.preferences, policy=Policy(idle_lock_min=9)))
    workspace.set_preferences(replace(workspace.preferences, llm=LlmSettings(passes=("words",))))
    nurse = sit_down(workspace)
    nurse.window.show_settings(AuditSection)
    table = nurse.window.settings.section(AuditSection).table
    nurse.wait_until(lambda: table.rows and "Sample nurse" in table.rows[2][-1])
    llm, policy, account = (row[-1] for row in table.rows[:3])
    assert llm.startswith("Language model: Off · ") and llm.endswith("Passes: Words")
    assert policy.startswith("Idle lock (min): 9 · ") and policy.endswith("Audio erased after (days): Off")
    assert account == "Sample nurse: Annotator, Nurse"

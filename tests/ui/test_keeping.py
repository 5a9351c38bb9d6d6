"""The Backup and Retention sections of the settings."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from support.kept import keep, restore, sql
from support.ward import NAME
from wardnote.ui.settings.backup import BackupSection
from wardnote.ui.settings.retention import RetentionSection


def turn_to(nurse, kind):
    nurse.window.show_settings(kind)
    return nurse.window.findChild(kind)


def test_backing_up_and_verifying(sit_down, ward, tmp_path):
    keep(ward.workspace, "Wound dry")
    nurse = sit_down(ward.workspace)
    section = turn_to(nurse, BackupSection)
    nurse.wait_until(lambda: "No backup" in section.last.text())
    section.back_up_button.click()
    dialog = section.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "ward.wardnote-backup"))
    dialog.reject()
    nurse.wait_until(lambda: NAME in section.last.text())
    assert restore(tmp_path / "ward.wardnote-backup", tmp_path / "other").notes == 1

    def verdict_after(action) -> str:
        action()
        nurse.wait_until(section.verify_button.isEnabled)
        return section.verdict.message.text()

    assert "cannot be written" in verdict_after(lambda: section.back_up(tmp_path / "unplugged" / "b"))
    assert "Nothing is damaged" in verdict_after(section.verify_button.click)
    sql(ward.workspace, "UPDATE audit SET deed = 'viewed' WHERE id = 1")
    assert "Row 1 of the audit log has been changed" in verdict_after(section.verify_button.click)


def test_a_period_erases_only_once_confirmed_and_spares_a_hold(sit_down, ward):
    workspace, recordings = ward.workspace, ward.workspace.station.store.recordings
    old, held = (keep(workspace, text, signed_days_ago=100) for text in ("Old", "Held"))
    workspace.filing(held).set_hold(True)
    nurse = sit_down(workspace)
    section = turn_to(nurse, RetentionSection)
    for verb in ("Cancel", "Save and erase"):
        assert workspace.preferences.policy.audio_days is None and recordings.length(old)
        section.erases.click()
        section.save_button.click()
        nurse.answer(verb)
    nurse.wait_until(lambda: not recordings.length(old))
    assert recordings.length(held)

    nurse.wait_until(section.held.count)
    section.release_button.click()
    nurse.answer("Release")
    nurse.wait_until(lambda: not recordings.length(held))


def test_withdrawn_consent_erases_the_conversation_and_names_its_copies(sit_down, ward):
    workspace = ward.workspace
    dictated, talk = keep(workspace, "Dictated"), keep(workspace, "Spoken", conversation=True)
    workspace.open(talk).out.copy_note()
    nurse = sit_down(workspace)
    section = turn_to(nurse, RetentionSection)
    QTest.keyClicks(section.wanted, workspace.open(talk).summary.patient.identifier)
    QTest.keyClick(section.wanted, Qt.Key.Key_Return)
    nurse.wait_until(lambda: section.found.count() == 1)
    section.erase_button.click()
    nurse.answer("Erase")
    nurse.wait_until(lambda: "yours to deal with: 1" in section.verdict.message.text())
    assert workspace.notes.exists(dictated) and not workspace.notes.exists(talk)

"""Choosing the patient, and the ward list's page."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from support.ward import workspace_on
from support.window import store_note
from wardnote.store.keys import new_key
from wardnote.store.store import Store
from wardnote.ui.background import Background
from wardnote.ui.importing.patient_form import PatientForm
from wardnote.ui.settings.ward_list import WardListSection


@pytest.fixture
def nurse(sit_down):
    workspace = workspace_on(Store(None, new_key()))
    workspace.patients.ensure("Ana", "00123456", "1")
    workspace.patients.ensure("Trần Đức", "P0077", "2")
    return sit_down(workspace)


@pytest.fixture
def form(nurse):
    made = PatientForm(nurse.window, nurse.workspace, "", question="Who?", verb="Record")
    made.taken = []
    made.chosen.connect(
        lambda patient, *_: made.taken.append((patient.name, patient.identifier, patient.bed))
    )
    made.open()
    made.activateWindow()
    nurse.wait_until(made.isActiveWindow)
    return made


def keys(text: str) -> None:
    """Each goes to wherever the focus then is, as a scanner's do."""
    for letter in text:
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return if letter == "\n" else letter)


def test_a_scan_shows_the_name_and_a_person_confirms_it(form):
    keys("00123456\n")
    assert (form.name.text(), form.taken) == ("Ana", []) and "Ana" in form.advice.text()
    keys("\n")
    assert form.taken == [("Ana", "00123456", "1")]


def test_a_scan_works_while_a_korean_input_method_is_on(form):
    event = QInputMethodEvent()
    event.setCommitString("ㅖ")
    QApplication.sendEvent(form.name, event)
    keys("0077\n\n")
    assert form.taken == [("Trần Đức", "P0077", "2")]


def test_a_new_id_never_takes_the_name_scanned_before_it(form):
    keys("00123456\n0099\n")
    assert (form.name.text(), form.bed.text(), form.taken) == ("", "", [])
    keys("Chi\n")
    assert form.taken == [("Chi", "0099", "")]


@pytest.mark.parametrize("control", ["recent", "language", "dictation", "bed", "name"])
def test_a_scan_never_confirms_the_patient_chosen_before_it(form, control):
    keys("tran duc")
    QTest.keyClick(form.name, Qt.Key.Key_Down)
    assert form.identifier.text() == "P0077"
    getattr(form, control).setFocus()
    keys("00123456\n")
    assert form.taken == []
    keys("00123456\n\n")
    assert form.taken == [("Ana", "00123456", "1")]


def test_a_short_id_scanned_into_the_bed_is_noticed(form):
    keys("00123456\n")
    form.bed.setFocus()
    keys("P0077\n")
    assert "wrong field" in form.error.text() and not form.taken


def test_an_id_without_its_zeros_is_questioned(form):
    keys("123456\n")
    assert "leading zeros" in form.error.text() and not form.taken
    keys("00123456\n\n")
    assert form.taken == [("Ana", "00123456", "1")]


@pytest.fixture
def section(nurse, qtbot):
    made = WardListSection(nurse.workspace, Background(nurse.window))
    qtbot.addWidget(made)
    made.show()
    nurse.wait_until(lambda: made.table.rows)
    return made


def test_a_ward_list_is_previewed_and_imported_whole_or_not_at_all(nurse, section, tmp_path):
    path = tmp_path / "ward.csv"
    path.write_text("id,name,bed\n00000007,<b>Chi</b>,4\n00123456,Anna,5\n")
    section.preview(path)
    nurse.wait_until(QApplication.activeModalWidget)
    assert "row 3: The ID 00123456 belongs to Ana" in QApplication.activeModalWidget().problems.toPlainText()
    nurse.answer("Close")
    path.write_text(path.read_text().replace("Anna", "Ana"))
    section.preview(path)
    nurse.wait_until(QApplication.activeModalWidget)
    assert [row[3] for row in QApplication.activeModalWidget().table.rows] == ["New", "Another bed"]
    assert nurse.workspace.patients.listed() == []
    nurse.answer("Import")
    nurse.wait_until(lambda: section.table.rows[0] == ("<b>Chi</b>", "00000007", "4", "Yes"))


def test_a_corrected_name_reaches_the_worklist(nurse, section):
    store_note(nurse.workspace.station.store, patient="Quenbi")
    section.hide()
    section.show()
    nurse.wait_until(lambda: len(section.table.rows) == 3)
    section.table.selectRow(0)
    section.correct_button.click()
    QApplication.activeModalWidget().name.setText("Quenby")
    nurse.answer("Correct")
    notes = nurse.window.worklist.notes
    nurse.wait_until(lambda: notes.note_rows() and notes.rows[1].summary.patient.name == "Quenby")

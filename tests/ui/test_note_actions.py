import json
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QDateTime, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QWidget

from support.chart import pasted, pasted_body
from support.charting import FOLEY
from wardnote.audio import RATE
from wardnote.note.rows import Heard
from wardnote.ui.clipboard import HINTS


@pytest.fixture
def at_note(desk, sit_down):
    def open_on(*said, **details):
        note_id = desk.note(*said, **details).id
        nurse = sit_down(desk.workspace)
        nurse.window.show_note(note_id)
        return nurse

    return open_on


def form_of(nurse, key):
    nurse.press(key)
    nurse.wait_until(QApplication.activeModalWidget)
    return QApplication.activeModalWidget()


def test_the_copy_names_the_patient_stays_out_of_history_and_times_out(desk, at_note):
    desk.set_policy(clipboard_s=1)
    nurse = at_note("Slept well.")
    nurse.press("F12")
    assert pasted().startswith("Quenby Marker | ID 007") and pasted_body() == "Slept well."
    assert set(QApplication.clipboard().mimeData().formats()) == {"text/plain", *HINTS}
    nurse.wait_until(lambda: not pasted())


def test_a_refused_signing_takes_back_our_text_and_nobody_elses(desk, at_note):
    nurse = at_note("Slept well.")
    nurse.press("F12")
    nurse.window.show_note(desk.note(FOLEY).id)
    nurse.press("F12")
    assert "Not signed" in nurse.message and not pasted()
    nurse.select("제거함")
    nurse.press("Ctrl+C")
    assert pasted() == "제거함" and desk.audited("copied")[-1] == ("copied", "words")
    QApplication.clipboard().setText("from the EMR")
    nurse.press("F12")
    assert pasted() == "from the EMR"


def test_an_addendum_needs_a_reason_shows_under_the_note_and_outdates_the_copy(at_note):
    nurse = at_note("Gave 5 mg.")
    nurse.press("F12")
    form = form_of(nurse, "Ctrl+Shift+A")
    QTest.keyClicks(form.text, "It was <b>50</b> mg.")
    form.go.click()
    assert form.isVisible() and "reason" in form.error.text()
    QTest.keyClicks(form.reason, "wrong dose\r")
    nurse.return_to_window()
    nurse.wait_until(nurse.screen.addenda.isVisible)
    assert nurse.screen.addenda.toPlainText().endswith("wrong dose\nIt was <b>50</b> mg.") and not pasted()
    nurse.press("F12")
    assert "Gave 5 mg." in pasted() and pasted().endswith("It was <b>50</b> mg.")


def test_history_shows_what_was_heard_the_decisions_and_the_versions(at_note):
    nurse = at_note(FOLEY)
    nurse.press("F8", "F12")
    text = form_of(nurse, "Ctrl+H").text.toPlainText()
    for wanted in (
        "폴리를 제거함",
        "Nurse · Accepted: “폴리” → “Foley”",
        "Signed",
        "whisper-x",
        "9.9.9",
        "change 42",
    ):
        assert wanted in text


def test_an_export_has_the_latest_text_and_no_patient_in_its_name(desk, at_note, tmp_path):
    nurse = at_note("Slept well.")
    form = form_of(nurse, "Ctrl+S")
    form.formats["json"].click()
    form.go.click()
    dialog = form.findChild(QFileDialog)
    name, note = Path(dialog.selectedFiles()[0]).name, nurse.screen.session.note
    assert name == f"note-{note.summary.uid[:8]}-draft.json"
    desk.store.notes.append(note.id, Heard(1, FOLEY))
    dialog.setDirectory(str(tmp_path))
    dialog.accept()
    nurse.wait_until(lambda: "Saved" in form.outcome.message.text())
    assert json.loads((tmp_path / name).read_bytes())["text"] == "Slept well. 폴리를 제거함"
    assert desk.audited("exported") == [("exported", "json")]


def test_the_time_of_the_event_is_set_apart_from_the_time_of_dictation(at_note):
    nurse = at_note("Fell.")
    dictated = nurse.screen.session.note.summary.created_at
    form = form_of(nurse, "Ctrl+Shift+E")
    nurse.wait_until(form.moment.hasFocus)
    assert form.moment.currentSection() == form.moment.Section.HourSection
    form.moment.setDateTime(QDateTime(2020, 5, 6, 7, 8, 0))
    QTest.keyClick(form.moment, Qt.Key.Key_Return)
    nurse.wait_until(lambda: "2020-05-06 07:08" in nurse.screen.header.times.text())
    assert nurse.screen.session.note.summary.created_at == dictated


@pytest.mark.parametrize("is_signed", [False, True])
def test_moving_a_note_takes_back_the_copy_under_the_wrong_name(at_note, is_signed):
    nurse = at_note("Slept well.")
    nurse.press(*(["F12"] if is_signed else ["Ctrl+A", "Ctrl+C"]))
    assert pasted()
    form = form_of(nurse, "Ctrl+Shift+P")
    form.name.setText("Binh Tran")
    form.identifier.setText("008")
    form.confirm()
    if is_signed:
        QTest.keyClicks(nurse.screen.more.form.reason, "wrong bed\r")
    nurse.wait_until(lambda: nurse.screen.header.name.text() == "Binh Tran")
    assert not pasted() and nurse.screen.addenda.isVisible() == is_signed


def test_a_held_note_is_not_erased_until_it_is_released(at_note):
    nurse = at_note("Wrong patient.")
    nurse.press("Ctrl+Shift+H")
    nurse.answer("Hold")
    nurse.wait_until(nurse.screen.header.held.isVisible)
    nurse.press("Ctrl+Shift+X")
    assert "on hold" in nurse.message
    nurse.press("Ctrl+Shift+H")
    nurse.answer("Release")
    QTest.keyClick(form_of(nurse, "Ctrl+Shift+X"), Qt.Key.Key_Return)
    nurse.return_to_window()
    assert not nurse.screen.session.note.is_erased
    form_of(nurse, "Ctrl+Shift+X").go.click()
    nurse.wait_until(lambda: nurse.screen.session is None)


def test_withdrawing_consent_closes_the_note_and_lists_the_copies_that_remain(desk, at_note, tmp_path):
    nurse = at_note("Any pain?", talk=True)
    nurse.press("F10", "F12")
    nurse.screen.session.note.out.save(tmp_path / "note.pdf", "pdf", b"x")
    form = form_of(nurse, "Ctrl+Shift+X")
    assert form.withdraw.isChecked() and form.discard.isHidden()
    form.go.click()
    nurse.wait_until(lambda: nurse.screen.session is None and form.go.isHidden())
    assert "Exported as PDF" in form.copies.toPlainText() and "Copied the note" in form.copies.toPlainText()
    assert not pasted() and not nurse.editor.toPlainText() and not nurse.screen.isVisible()
    assert desk.audited("erased note") == [("erased note", "consent withdrawn")]


def test_playing_is_audited_and_stops_when_the_screen_is_hidden(desk, at_note, sound_device):
    nurse = at_note("Slept well.")
    desk.store.recordings.append(nurse.screen.session.note.id, np.zeros(60 * RATE, np.float32))
    nurse.screen.catch_up()
    nurse.press("F5")
    nurse.wait_until(lambda: desk.audited("played"))
    nurse.screen.hide()
    assert not nurse.screen.transport.is_playing


@pytest.mark.parametrize(
    "key", ["Ctrl+H", "Ctrl+S", "Ctrl+Shift+E", "Ctrl+Shift+P", "Ctrl+Shift+X", "Shift+F12"]
)
def test_no_label_reads_a_name_as_markup_and_no_title_holds_it(at_note, key):
    nurse = at_note("<h1>Slept</h1>", name="<b>Quenby</b> {0}")
    form_of(nurse, key)
    named = [each for each in nurse.window.findChildren(QLabel) if "<b>Quenby</b> {0}" in each.text()]
    assert named and {each.textFormat() for each in named} == {Qt.TextFormat.PlainText}
    widgets = [nurse.window, *nurse.window.findChildren(QWidget)]
    assert not any("Quenby" in each.windowTitle() + each.toolTip() for each in widgets)
    assert nurse.editor.toPlainText() == "<h1>Slept</h1>"

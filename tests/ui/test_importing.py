import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from support.speech import silence, write_wav
from support.ward import workspace_on
from support.window import passage
from wardnote.store.keys import new_key
from wardnote.store.store import Store
from wardnote.ui.widgets import Confirmation


@pytest.fixture
def nurse(sit_down):
    return sit_down(workspace_on(Store(None, new_key())))


def test_each_of_several_files_gets_its_own_patient(nurse, tmp_path):
    nurse.drop(write_wav(tmp_path / "a.wav", silence(1)), write_wav(tmp_path / "b.wav", silence(1)))
    nurse.name_patient("Ana", "001")
    form = nurse.window.imports.form
    assert (form.subject.text(), form.name.text(), form.identifier.text()) == ("File 2 of 2: b.wav", "", "")
    assert form.recent.item(0).text().startswith("Ana")
    nurse.name_patient("Binh", "001")
    assert "belongs to Ana" in form.error.text()
    nurse.name_patient("Binh", "002")
    nurse.wait_until(lambda: len(nurse.window.worklist.notes.note_rows()) == 2)
    assert [note.patient.name for note in nurse.workspace.notes.drafts()] == ["Binh", "Ana"]


def test_every_bad_file_is_named_with_its_cause(nurse, tmp_path):
    (tmp_path / "empty.wav").touch()
    (tmp_path / "letter.mp3").write_text("Dear doctor")
    nurse.drop(tmp_path / "empty.wav", tmp_path / "letter.mp3")
    nurse.name_patient("Ana", "001")
    nurse.name_patient("Ana", "001")
    nurse.wait_until(lambda: "letter.mp3 is not an audio file" in nurse.window.messages.message.text())
    assert "empty.wav is empty" in nurse.window.messages.message.text()
    assert not nurse.workspace.notes.drafts()


def test_a_cut_off_file_is_kept_with_a_notice_that_stays(nurse, tmp_path):
    path = write_wav(tmp_path / "cut.wav", silence(8))
    path.write_bytes(path.read_bytes()[:100_000])
    nurse.drop(path)
    nurse.name_patient("Ana", "001")
    nurse.wait_until(lambda: "cut.wav ends early" in nurse.screen.header.notice.message.text())
    nurse.press("F12")
    assert nurse.screen.header.notice.isVisible()
    assert nurse.screen.transport.duration_s > 3


def test_transcription_can_be_stopped_and_resumed(speech_model, nurse, tmp_path):
    nurse.drop(write_wav(tmp_path / "a.wav", silence(2)))
    nurse.name_patient("Ana", "001")
    nurse.wait_until(lambda: nurse.screen.session)
    nurse.press("Ctrl+T")
    assert "stopped" in nurse.screen.header.progress.message.text()
    nurse.press("Ctrl+T")
    nurse.wait_for_text()
    assert nurse.screen.panel.subject.text() == "No text"


def test_the_language_changes_only_after_confirmation(reviewing):
    nurse = reviewing(passage("안녕"), audio=silence(1))
    box = nurse.screen.header.language
    box.set_language("fr")
    box.activated.emit(box.currentIndex())
    assert (box.language(), nurse.review.text) == ("ko", "안녕")
    nurse.window.findChild(Confirmation).accept()
    assert (box.language(), nurse.editor.toPlainText()) == ("fr", "")
    nurse.wait_until(lambda: "is not installed" in nurse.screen.header.progress.message.text())


def test_markup_in_a_name_stays_text_and_out_of_the_title(reviewing):
    nurse = reviewing(passage("<i>ok</i>"), patient="<b>Kim</b>")
    nurse.press("F12")
    assert nurse.screen.header.name.text() == "<b>Kim</b>"
    assert {label.textFormat() for label in nurse.window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    assert "Kim" not in nurse.window.windowTitle()

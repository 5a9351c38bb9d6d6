import socket
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from support.chart import pasted_body
from support.ward import workspace_on
from support.window import passage, store_note
from wardnote.llm.settings import LlmSettings
from wardnote.note.rows import Proposed
from wardnote.note.transcript import Edit
from wardnote.store.keys import new_key
from wardnote.store.store import Store
from wardnote.ui.exporting.deidentify import DeidentifyForm
from wardnote.ui.review.llm_line import RefusedList
from wardnote.ui.settings.llm import LlmSection
from wardnote.ui.widgets import Confirmation

NOTE = "Needs a new creme. She takes 5 mg at night and sleeps well."


@pytest.fixture
def nurse(sit_down, ward):
    return sit_down(ward.workspace)


@pytest.fixture
def server_down():
    """A port that is ours, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield LlmSettings("any", f"127.0.0.1:{held.getsockname()[1]}")


def write(nurse, text):
    patient = nurse.workspace.patients.ensure("Quenby Marker", "ID-778899")
    nurse.window.show_note(nurse.workspace.add_text(text, patient, "en"))
    nurse.wait_for_text()


def test_a_late_edit_leaves_the_caret_alone_and_a_refused_one_can_be_inspected(nurse, scripted_ollama):
    scripted_ollama.edits = [("creme", "cream", "a spelling"), ("5 mg", "50 mg")]
    scripted_ollama.awake.clear()
    nurse.use_llm(scripted_ollama.settings)
    write(nurse, NOTE)
    nurse.select("sleeps")
    nurse.wait_until(nurse.screen.llm.reading.isVisible)
    scripted_ollama.awake.set()
    nurse.wait_for_helpers()
    assert [edit.after for _, edit in nurse.review.pending()] == ["cream"]
    assert nurse.editor.textCursor().selectedText() == "sleeps"
    assert nurse.screen.session.current is None and not nurse.screen.llm.reading.isVisible()

    nurse.press("Tab")
    assert "a spelling" in nurse.screen.panel.reason.text()
    nurse.press("Shift+F7")
    refused = nurse.window.findChild(RefusedList).edits
    assert refused.count() == 1 and "50" in refused.item(0).text()


def test_an_edit_that_arrives_in_mid_syllable_does_not_shift_the_typing(nurse, scripted_ollama):
    scripted_ollama.edits = [("creme", "cream")]
    scripted_ollama.awake.clear()
    nurse.use_llm(scripted_ollama.settings)
    write(nurse, NOTE)
    nurse.editor.put_caret(0, NOTE.index("sleeps"))
    nurse.compose("자")
    scripted_ollama.awake.set()
    nurse.wait_until(lambda: not nurse.workspace.is_asking_llm(nurse.screen.session.note.id))
    nurse.compose(commit="잘")
    nurse.type(" ")
    assert nurse.review.text == NOTE.replace("sleeps", "잘 sleeps")
    assert [edit.after for _, edit in nurse.review.pending()] == ["cream"]


def test_the_suggestion_in_hand_stays_there_when_it_gains_a_rival(sit_down):
    store = Store(None, new_key())
    note_id = store_note(store, passage("new creme", ("creme", "crème", "check")))
    nurse = sit_down(workspace_on(store))
    store.notes.append(note_id, Proposed(0, Edit(4, 9, "creme", "cream", "llm")))
    nurse.screen.catch_up()
    assert nurse.screen.session.choices == ("crème", "cream")


def test_a_server_that_is_down_costs_one_notice(nurse, server_down):
    nurse.use_llm(server_down)
    write(nurse, NOTE)
    nurse.wait_for_helpers()
    assert nurse.screen.header.notice.message.text().count("does not answer") == 1
    nurse.press("F12")
    assert pasted_body() == NOTE


def test_settings_start_off_and_list_the_models_of_a_local_server(nurse, scripted_ollama):
    section = nurse.window.settings.section(LlmSection)
    assert section.model.currentText() == "Off"
    section.host.setText("not a host")
    section.host.editingFinished.emit()
    assert "Not saved" in section.error.text()
    section.host.setText(scripted_ollama.settings.host)
    section.host.editingFinished.emit()
    assert nurse.workspace.preferences.llm.host == scripted_ollama.settings.host
    section.test_button.click()
    nurse.wait_until(section.test_button.isEnabled)
    assert "1 local model" in section.verdict.message.text()
    QTest.keyClick(section.model, Qt.Key.Key_Down)
    assert nurse.workspace.preferences.llm.model == "scripted:latest"


def test_the_deidentified_copy_is_previewed_and_the_note_is_never_masked(nurse, scripted_ollama, tmp_path):
    text = "Quenby Marker came from Leeds with Tobias. Dr Okafor called 020 7946 0958."
    write(nurse, text)
    scripted_ollama.names = ["Tobias"]
    nurse.use_llm(scripted_ollama.settings)
    nurse.press("Shift+F12")
    form = nurse.window.findChild(DeidentifyForm)
    nurse.wait_until(form.search.isHidden)
    form.findings.findItems("Okafor", Qt.MatchFlag.MatchContains)[0].setCheckState(Qt.CheckState.Unchecked)
    QTest.keyClicks(form.more, "leeds\r")
    wanted = "[DRAFT, not signed]\n\n[NAME] came from [NAME] with [NAME]. Dr Okafor called [PHONE]."
    assert form.preview.toPlainText() == wanted
    form.copy_button.click()
    form.save(str(tmp_path / "copy.txt"))
    assert QApplication.clipboard().text() == (tmp_path / "copy.txt").read_text().strip() == wanted
    assert nurse.review.text == text


def test_the_deidentified_copy_says_when_the_model_could_not_look(nurse, server_down):
    write(nurse, "Quenby Marker slept.")
    nurse.use_llm(server_down)
    nurse.press("Shift+F12")
    form = nurse.window.findChild(DeidentifyForm)
    nurse.wait_until(lambda: "Only the rules" in form.search.message.text())
    assert form.preview.toPlainText() == "[DRAFT, not signed]\n\n[NAME] slept."
    assert form.copy_button.isEnabled() and form.save_button.isEnabled()


@pytest.mark.parametrize("way_out", ["skip", "close", "quit"])
def test_the_copy_waits_for_the_name_search_which_can_be_abandoned(nurse, scripted_ollama, way_out):
    write(nurse, "Tobias came and sat by the window for a while. " * 100)  # Two chunks.
    scripted_ollama.names = ["Tobias"]
    scripted_ollama.awake.clear()
    nurse.use_llm(scripted_ollama.settings)
    others = set(threading.enumerate())
    nurse.press("Shift+F12")
    form = nurse.window.findChild(DeidentifyForm)
    nurse.wait_until(lambda: scripted_ollama.chats)
    assert not form.copy_button.isEnabled() and not form.save_button.isEnabled()
    (search,) = (each for each in set(threading.enumerate()) - others if each.name == "stoppable")
    assert search.daemon  # Exit does not wait for it.

    {"skip": form.skip_button.click, "close": form.reject, "quit": nurse.window.close}[way_out]()
    scripted_ollama.awake.set()
    nurse.wait_until(lambda: not search.is_alive())
    QApplication.processEvents()
    assert len(scripted_ollama.chats) == 1
    if way_out == "skip":
        assert form.copy_button.isEnabled() and form.save_button.isEnabled()
        assert "skipped" in form.search.message.text() and form.skip_button.isHidden()


@pytest.mark.parametrize("answer", ["Cancel", "Allow this server"])
def test_an_on_premises_server_needs_a_confirmation(nurse, monkeypatch, answer):
    contacted = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address, **_: contacted.append(address) or [])
    section, before, host = (
        nurse.window.settings.section(LlmSection),
        nurse.workspace.preferences.llm,
        "https://llm.ward.invalid",
    )
    section.allowed_host.setText(host)
    section.allowed_host.editingFinished.emit()
    assert nurse.workspace.preferences.llm == before and not section.allowed_host.text()
    buttons = section.findChild(Confirmation).findChildren(QPushButton)
    next(each for each in buttons if each.text() == answer).click()
    wanted = before if answer == "Cancel" else LlmSettings(host=host, allowed_host=host)
    assert nurse.workspace.preferences.llm == wanted
    assert section.allowed_host.text() == wanted.allowed_host and not contacted

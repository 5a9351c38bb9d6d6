"""Stray keys, colleagues and missing parts, as a nurse meets them."""

from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from support.window import PATIENCE_MS
from wardnote.ui.entrance.sign_in import SignIn
from wardnote.ui.translation import said, set_language
from wardnote.workspace.people.accounts import create_workspace


def shown_text(widget) -> str:
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def open_form(nurse, key):
    nurse.return_to_window()
    nurse.press(key)
    form = nurse.screen.more.form
    form.activateWindow()
    nurse.wait_until(form.isActiveWindow)
    return form


@pytest.fixture
def amending(desk, sit_down):
    """A nurse halfway through an addendum to a conversation, and the form."""
    desk.note("Gave 5 mg.", talk=True)
    nurse = sit_down(desk.workspace)
    nurse.press("F10", "F12")
    form = open_form(nurse, "Ctrl+Shift+A")
    QTest.keyClicks(form.text, "It was 50")
    QTest.keyClicks(form.reason, "wrong dose")
    yield nurse, form
    desk.workspace.station.unsigned_addenda.clear()


def test_an_addendum_outlives_esc_until_it_is_signed(amending):
    nurse, form = amending
    QTest.keyClick(form, Qt.Key.Key_Escape)
    nurse.wait_until(lambda: "Not signed" in shown_text(nurse.screen.panel))
    form = open_form(nurse, "Ctrl+Shift+A")
    QTest.keyClicks(form.text, " mg.")
    form.go.click()
    nurse.wait_until(nurse.screen.addenda.isVisible)
    assert nurse.screen.addenda.toPlainText().endswith("wrong dose\nIt was 50 mg.")
    assert "Not signed" not in shown_text(nurse.screen.panel)
    assert not open_form(nurse, "Ctrl+Shift+A").text.toPlainText()


def test_an_unsigned_addendum_waits_for_its_author_only(amending, desk, sit_down):
    nurse, form = amending
    note_id = nurse.screen.session.note.id
    nurse.window.finish()
    form.reject()
    colleague = desk.colleague("Binh", "nurse")
    assert colleague.filing(note_id).unsigned_addendum() == ("", "")
    assert not colleague.notes_with_unsigned_addendum()
    back = sit_down(desk.workspace)
    assert "Not signed" in shown_text(back.screen.panel)
    form = open_form(back, "Ctrl+Shift+A")
    assert (form.text.toPlainText(), form.reason.text()) == ("It was 50", "wrong dose")
    form.discard.click()
    assert not desk.workspace.notes_with_unsigned_addendum()


def test_closing_asks_before_an_unsigned_addendum_is_lost(amending):
    nurse, form = amending
    form.reject()
    assert not nurse.window.close()
    assert "will be lost" in shown_text(QApplication.activeModalWidget())
    QApplication.activeModalWidget().accept()
    nurse.wait_until(nurse.window.isHidden)


def test_erasing_a_note_erases_its_unsigned_addendum(amending, desk):
    nurse, _ = amending
    desk.workspace.filing(nurse.screen.session.note.id).withdraw_consent()
    assert not desk.workspace.station.unsigned_addenda


def test_enter_presses_the_button_that_has_the_focus(amending, desk):
    _, form = amending
    form.cancel.setFocus()
    QTest.keyClick(form.cancel, Qt.Key.Key_Return)
    assert form.isHidden() and not desk.audited("added addendum")


def test_enter_still_signs_in_after_a_wrong_password_was_sent_with_the_button(qtbot, themed, home):
    create_workspace(home, "Lan", "long enough", "vi")[0].close()
    screen = SignIn(home)
    screen.show()
    screen.activateWindow()
    qtbot.waitUntil(screen.password.hasFocus)
    QTest.keyClicks(screen.password, "not this one\t")
    QTest.keyClick(screen.focusWidget(), Qt.Key.Key_Space)
    qtbot.waitUntil(screen.error.isVisible, timeout=PATIENCE_MS)
    assert screen.password.hasFocus()
    with qtbot.waitSignal(screen.accepted, timeout=PATIENCE_MS):
        QTest.keyClicks(screen.password, "long enough\r")
    screen.workspace.close()


def test_the_window_does_not_wait_for_the_store_while_a_note_is_erased(desk, sit_down, monkeypatch):
    other = desk.note("Slept well.").id
    nurse = sit_down(desk.workspace)
    nurse.window.show_note(desk.note("Wrong patient.").id)
    # Opening a note reads its waveform a moment later, sooner than a person could erase it.
    nurse.wait_until(lambda: not nurse.screen.transport._drawing.isActive())
    erase, begun, window_ran, seen = desk.store.erasures.erase, Event(), Event(), []

    def slow_erase(*arguments):
        desk.workspace.station.changed(other)
        begun.set()
        seen.append(window_ran.wait(10))
        erase(*arguments)

    monkeypatch.setattr(desk.store.erasures, "erase", slow_erase)
    open_form(nurse, "Ctrl+Shift+X").go.click()
    begun.wait(10)
    nurse.qtbot.wait(400)
    window_ran.set()
    nurse.wait_until(lambda: nurse.screen.session is None)
    assert seen == [True]


def test_a_missing_model_is_named_before_the_first_note(desk, sit_down):
    assert "large-v3-turbo is not installed" in shown_text(sit_down(desk.workspace).window)


def test_an_installed_model_needs_no_warning(speech_model, desk, sit_down):
    assert "not installed" not in shown_text(sit_down(desk.workspace).window)


def test_french_goes_on_in_lower_case_after_a_colon(qapp):
    set_language(qapp, "fr")
    try:
        assert said("Nothing was erased: Permission denied.").endswith(": accès refusé.")
        assert said("Permission denied.") == "Accès refusé."
    finally:
        set_language(qapp, "en")

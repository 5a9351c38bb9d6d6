"""Several people take turns at one real window."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from support.ward import NAME, PASSWORD
from support.window import PATIENCE_MS, passage, store_note
from wardnote.audio import RATE
from wardnote.errors import WardnoteError
from wardnote.store.audit import Wanted
from wardnote.ui import clipboard, theme
from wardnote.ui.settings.account_forms import AccountForm
from wardnote.ui.settings.accounts import AccountsSection
from wardnote.ui.settings.appearance import AppearanceSection
from wardnote.ui.settings.audit import AuditSection
from wardnote.ui.settings.policy import PolicySection
from wardnote.ui.shell.shift import Shift
from wardnote.ui.translation import set_language


class Desk:
    def __init__(self, qtbot, shift):
        self.qtbot, self.shift = qtbot, shift

    @property
    def window(self):
        return self.shift.window

    def wait_until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def press(self, *keys):
        for key in keys:
            self.window.activateWindow()
            self.wait_until(self.window.isActiveWindow)
            pressed = QKeySequence(key)[0]
            QTest.keyClick(self.window.windowHandle(), pressed.key(), pressed.keyboardModifiers())

    def sign_in(self, name):
        self.window.lock()
        form = self.window.locking.screen.form
        form.name.setCurrentText(name)
        form.password.setText(PASSWORD)
        QTest.keyClick(form.password, Qt.Key.Key_Return)
        self.wait_until(lambda: not self.window.is_locked)
        assert self.shift.workspace.account.name == name

    def settings(self, kind):
        self.press("Ctrl+,")
        self.window.settings.turn_to(kind)
        return self.window.settings.current

    def in_sight(self):
        """What every window says, with the kinds of widget that show."""
        shown = [each for each in QApplication.allWidgets() if each.isVisible()]
        texts = [each.text() for each in shown if isinstance(each, QLabel)]
        return " ".join(texts + [f"{type(each).__name__} {each.windowTitle()}" for each in shown])

    def open_note(self, **details):
        store = self.shift.workspace.station.store
        note_id = store_note(store, passage("Slept well."), patient="Quenby", **details)
        self.window.show_note(note_id)
        return note_id


@pytest.fixture
def desk(qapp, qtbot, ward):
    shift = Shift(qapp, ward.workspace)
    shift.window.show()
    yield Desk(qtbot, shift)
    ward.workspace = shift.workspace
    shift.close()
    shift.window.hide()
    shift.window.deleteLater()
    theme.apply_theme(qapp)
    set_language(qapp, "en")


def test_the_idle_lock_hides_silences_and_forgets_until_the_nurse_is_back(desk, sound_device):
    desk.settings(PolicySection).numbers["idle_lock_min"].setValue(2)
    note_id, window = desk.open_note(audio=np.zeros(60 * RATE, np.float32)), desk.window
    desk.press("F12", "F5", "Ctrl+Shift+A")
    form = window.review.more.form
    desk.shift.idle.ticked.emit(119)
    assert window.review.transport.is_playing and form.isVisible() and "Quenby" in desk.in_sight()
    assert "Slept well." in QApplication.clipboard().text()

    desk.shift.idle.ticked.emit(120)
    desk.press("F12", "F5", "F9", "Ctrl+D", "Esc")
    assert not any(word in desk.in_sight() for word in ("Quenby", "Editor", "Worklist", "Form"))
    assert not window.review.transport.is_playing and not QApplication.clipboard().text()
    with pytest.raises(WardnoteError, match="locked"):
        desk.shift.workspace.open(note_id)
    late = QDialog(window)
    late.open()
    desk.wait_until(late.isHidden)
    late.reject()

    desk.sign_in(NAME)
    assert desk.window is window and window.review.isVisible()
    assert QApplication.activeModalWidget() is form
    form.reject()


def test_a_recording_goes_on_behind_the_lock_without_its_patient(desk, ward, sound_device):
    clipboard.put("The note before.", 600)
    desk.window.dictation.start(ward.patient, "en")
    assert not QApplication.clipboard().text()
    recording = desk.window.dictation.recording
    desk.press("Ctrl+Shift+L")
    desk.wait_until(lambda: "Recording  0:01" in desk.in_sight())
    assert "Quenby" not in desk.in_sight()
    desk.sign_in(NAME)
    assert desk.window.review.session.note.id == recording.note_id and recording.state == "recording"

    before, appearance = desk.window, desk.settings(AppearanceSection)
    appearance.theme.setCurrentText("Dark")
    appearance.apply_button.click()
    desk.wait_until(lambda: desk.window is not before)
    assert theme.COLOURS == theme.DARK and "AppearanceSection" in desk.in_sight()
    assert desk.window.dictation.bar.isVisible() and recording.state == "recording"

    desk.press("Ctrl+Shift+L")
    desk.window.locking.screen.stop_button.click()
    desk.wait_until(lambda: "The recording has stopped" in desk.in_sight())
    assert "Quenby" not in desk.in_sight()


def test_each_person_gets_what_their_rights_allow_on_the_same_station(desk):
    station, accounts = desk.shift.workspace.station, desk.settings(AccountsSection)
    for name, right in (("Binh", "nurse"), ("Chloé", "annotator"), ("Dae", "administrator")):
        accounts.add_button.click()
        form = next(each for each in accounts.findChildren(AccountForm) if each.isVisible())
        for field, text in ((form.name, name), (form.password, PASSWORD), (form.again, PASSWORD)):
            field.setText(text)
        for each, box in form.boxes.items():
            box.setChecked(each == right)
        with desk.qtbot.waitSignal(form.accepted, timeout=PATIENCE_MS):
            form.confirm.click()
    note_id = desk.open_note()
    desk.press("Ctrl+Shift+E")

    desk.sign_in("Binh")
    desk.press("Ctrl+D")
    assert "No note is open" in desk.in_sight() and "Form" not in desk.in_sight()
    assert desk.window.settings.section(AccountsSection) is None
    desk.press("Ctrl+PgDown", "F12")
    assert desk.window.review.session.note.summary.signer == "Binh"

    desk.sign_in("Chloé")
    desk.press("F9", "Ctrl+O", "Ctrl+PgDown", "Ctrl+D")
    assert desk.window.dictionary.isVisible() and not QApplication.activeModalWidget()
    assert "Quenby" not in desk.in_sight() and "Worklist" not in desk.in_sight()

    desk.sign_in("Dae")
    audit = desk.settings(AuditSection)
    audit.note.setText(str(note_id))
    life = [("Binh", "copied"), ("Binh", "signed"), ("Binh", "viewed"), (NAME, "viewed")]
    desk.wait_until(lambda: [(each.account, each.deed) for each in audit.table.items] == life)
    audit.verify_button.click()
    desk.wait_until(lambda: "The log is intact" in desk.in_sight())
    assert desk.shift.workspace.station is station
    left = desk.shift.workspace.audit.events(Wanted(deeds=["signed out"]))
    assert [each.account for each in left] == ["Chloé", "Binh", NAME]


def test_an_open_note_follows_a_move_and_closes_when_it_is_erased(desk, ward):
    note_id = desk.open_note(conversation=True)
    clipboard.put("Slept well.", 600)
    ward.workspace.filing(note_id).move_to(ward.workspace.patients.ensure("Ana Silva", "001"))
    desk.wait_until(lambda: "Ana Silva" in desk.in_sight())
    assert not QApplication.clipboard().text()
    ward.workspace.filing(note_id).withdraw_consent()
    desk.wait_until(lambda: "has been erased" in desk.in_sight())
    assert "Ana Silva" not in desk.in_sight() and "No note is open" in desk.in_sight()
    desk.press("F12", "Shift+F9")
    assert not desk.window.dictation.recording

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from support.ward import account_in, workspace_on
from support.window import passage, store_note
from wardnote.note.rows import Signed
from wardnote.store.keys import new_key
from wardnote.store.store import Store
from wardnote.ui.worklist import model

ANA, DUC, DRAFT = 1, 2, 3


@pytest.fixture
def nurse(sit_down):
    store = Store(None, new_key())
    for patient, text in (("Ana", "Pas d’hémorragie"), ("Trần Đức", "Đau đầu nhẹ")):
        note_id = store_note(store, passage(text), patient=patient)
        store.notes.append(note_id, Signed(text), account_in(store, "Nurse"))
    store.notes.set(ANA, copied_at="2020-03-01T12:00:00.000+00:00", event_at="2020-03-01T12:00:00.000+00:00")
    store_note(store, passage("카테터를 제거함"))
    return sit_down(workspace_on(store))


def shown(nurse) -> list[int]:
    return list(nurse.window.worklist.notes.note_rows())


def spoken(nurse) -> list[str]:
    notes = nurse.window.worklist.notes
    return [notes.index(n).data(Qt.ItemDataRole.AccessibleTextRole) for n in range(notes.rowCount())]


def choose(nurse, downs: int) -> None:
    nurse.press("Ctrl+Shift+M")
    for key in (*[Qt.Key.Key_Down] * downs, Qt.Key.Key_Return):
        QTest.keyClick(nurse.window.worklist.filters, key)
    if not QApplication.activeModalWidget():
        nurse.return_to_window()


def test_a_note_is_found_and_opened_by_keyboard(nurse):
    worklist = nurse.window.worklist
    nurse.press("Ctrl+Shift+F")
    QTest.keyClicks(QApplication.focusWidget(), "dau dau")
    nurse.press("Return")
    nurse.wait_until(worklist.rows.hasFocus)
    assert (shown(nurse), worklist.open_id) == ([DUC], DRAFT)
    nurse.press("Return")
    assert nurse.screen.session.note.id == DUC
    nurse.press("Ctrl+Shift+F", "Esc")
    assert shown(nurse) == [DRAFT, DUC, ANA] and nurse.editor.hasFocus()
    nurse.press("Ctrl+Shift+F", "Down", "Down", "Down", "Return")
    assert worklist.open_id == ANA


def test_typing_searches_and_says_when_nothing_fits(nurse):
    search = nurse.window.worklist.search
    search.setText("카테터가")
    nurse.wait_until(lambda: shown(nurse) == [DRAFT])
    search.setText('"NEAR(')
    nurse.wait_until(lambda: not shown(nurse))
    assert spoken(nurse)[0].startswith("No note has all of these words")


def test_a_note_leaves_the_uncopied_list_once_it_is_copied(nurse):
    worklist = nurse.window.worklist
    assert ["Not copied" in row for row in spoken(nurse)[3:]] == [True, False]
    choose(nurse, 2)
    assert (shown(nurse), worklist.in_force.text()) == ([DRAFT, DUC], "Not yet copied")
    nurse.workspace.open(DUC).out.copy_note()
    nurse.wait_until(lambda: shown(nurse) == [DRAFT])
    worklist.lift_button.click()
    assert shown(nurse) == [DRAFT, DUC, ANA] and not worklist.in_force.isVisible()


def test_filters_by_patient_and_by_day(nurse):
    choose(nurse, 3)
    chooser = QApplication.activeModalWidget()
    QTest.keyClicks(chooser.typed, "tran duc\r")
    nurse.return_to_window()
    assert shown(nurse) == [DUC]
    choose(nurse, 3)
    choose(nurse, 4)
    assert shown(nurse) == [DRAFT, DUC]
    choose(nurse, 6)
    chooser = QApplication.activeModalWidget()
    chooser.first.setDate(QDate(2020, 3, 2))
    chooser.last.setDate(QDate(2020, 3, 1))
    nurse.answer("Show")
    assert (shown(nurse), nurse.window.worklist.in_force.text()) == ([ANA], "2020-03-01 – 2020-03-02")
    choose(nurse, 1)
    assert spoken(nurse) == ["No note fits. Try fewer filters."]


def test_an_erased_note_leaves_the_results(nurse):
    nurse.window.worklist.search.setText("제거")
    nurse.wait_until(lambda: shown(nurse) == [DRAFT])
    nurse.window.show_note(ANA)
    nurse.workspace.filing(DRAFT).discard()
    nurse.wait_until(lambda: not shown(nurse))


def test_a_list_that_is_cut_short_says_so(nurse, monkeypatch):
    monkeypatch.setattr(model, "MOST_SHOWN", 1)
    nurse.window.worklist.notes.refresh(afresh=True)
    assert shown(nurse) == [DRAFT, DUC]
    assert spoken(nurse)[2] == "Signed, 1+" and "older ones" in spoken(nurse)[-1]

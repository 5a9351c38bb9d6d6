from PySide6.QtWidgets import QApplication

from support.chart import pasted_body
from support.ward import workspace_on
from support.window import passage, store_note
from wardnote.note.transcript import Mark
from wardnote.store.keys import new_key
from wardnote.store.store import Store

FOLEY = passage("폴리를 제거함", ("폴리", "Foley", "sure"))
SWALLOW = passage("디스파지아 있음", ("디스파지아", "dysphagia", "check", "dysphasia"))
UNIT = passage("50 미리 투여", marks=[Mark(3, 5, "partial-unit", "Which unit?", doubtful=True)])


def test_deciding_moves_on_until_the_note_can_be_signed(reviewing):
    nurse = reviewing(FOLEY, SWALLOW, UNIT)
    nurse.press("F2", "Alt+2", "F6", "F12")
    assert pasted_body() == "Foley를 제거함 dysphasia 있음 50 미리 투여"


def test_tab_goes_round_the_suggestions_both_ways(reviewing):
    nurse = reviewing(FOLEY, SWALLOW, passage("엘튜브", ("엘튜브", "L-tube", "sure")))
    visited = []
    for key in ("Tab", "Tab", "Tab", "Shift+Tab"):
        nurse.press(key)
        visited.append(nurse.screen.panel.subject.text())
    assert visited == ["dysphagia", "L-tube", "Foley", "L-tube"]


def test_a_refused_signing_says_why_and_goes_to_what_is_left(reviewing):
    QApplication.clipboard().clear()
    nurse = reviewing(FOLEY, SWALLOW, UNIT)
    nurse.press("F8", "Shift+F8", "Ctrl+Home", "F12")
    assert "Doubtful places still to check: 1" in nurse.message
    assert nurse.screen.panel.subject.text() == "미리"
    assert not QApplication.clipboard().text()


def test_undo_puts_the_reopened_suggestion_back_in_hand(reviewing):
    nurse = reviewing(FOLEY, SWALLOW)
    nurse.press("F3", "F2", "Ctrl+Z", "Ctrl+Z", "F2")
    assert nurse.review.text == "Foley를 제거함 디스파지아 있음"
    nurse.press("Ctrl+Z", "Ctrl+Y")
    assert nurse.review.text == "Foley를 제거함 디스파지아 있음"


def test_a_marks_option_becomes_the_reviewers_own_edit(reviewing):
    drug = Mark(0, 8, "drug", "A drug.", options=("dobutamine",))
    repeat = Mark(12, 12, "repeat", "Trimmed.", doubtful=True, options=("no",))
    nurse = reviewing(passage("dopamine, no", marks=[drug, repeat]))
    nurse.press("Alt+1", "F7", "Alt+1")
    assert nurse.review.text == "dobutamine, no no"
    assert all(standing.is_typed for standing in nurse.review.lines[0].standings)


def test_a_suggested_drugs_neighbour_is_one_key_away(reviewing):
    warning = Mark(0, 11, "drug", "A drug.", options=("hydralazine",))
    nurse = reviewing(passage("hydrolyzine given", ("hydrolyzine", "hydroxyzine", "check"), marks=[warning]))
    nurse.press("Alt+2")
    assert nurse.review.text == "hydralazine given"
    assert nurse.review.lines[0].standings[0].is_typed


def test_tall_man_letters_are_shown_but_never_copied(reviewing):
    nurse = reviewing(passage("하이드랄라진 투여", ("하이드랄라진", "hydralazine", "check")))
    assert "hydrALAZINE" in nurse.editor.toPlainText()
    nurse.press("F2", "F12")
    assert pasted_body() == "hydralazine 투여"


def test_a_signed_note_takes_no_input(reviewing):
    nurse = reviewing(FOLEY)
    nurse.press("F8", "F12", "Ctrl+Z", "Backspace", "Ctrl+A", "Ctrl+X", "Ctrl+V")
    nurse.type("x")
    nurse.compose(commit="가")
    assert nurse.editor.toPlainText() == "Foley를 제거함"


def test_a_long_note_is_redrawn_whole_and_formatted_where_it_is_seen(reviewing):
    nurse = reviewing(*[FOLEY] * 300, SWALLOW)
    nurse.press("F8")
    assert 300 in dict(nurse.editor.visible_lines())
    nurse.select("디스")
    assert nurse.editor.textCursor().charFormat().fontStrikeOut()


def test_reopening_restores_the_exact_state(sit_down, home):
    key = new_key()
    store = Store(home, key)
    store_note(store, FOLEY, SWALLOW, UNIT)
    nurse = sit_down(workspace_on(store))
    nurse.press("F2", "F3", "Ctrl+End")
    nurse.type("함")
    nurse.press("Ctrl+Z")
    lines = nurse.review.lines
    nurse.leave()

    nurse = sit_down(workspace_on(Store(home, key)))
    assert nurse.review.lines == lines
    nurse.press("Ctrl+Y")
    assert nurse.review.text.endswith("투여함")


def test_a_doubtful_drug_still_offers_the_suggestion_that_was_left_as_heard(reviewing):
    mark = Mark(0, 9, "drug", "", doubtful=True, options=("famotidine", "torsemide"))
    nurse = reviewing(passage("furosmide given", ("furosmide", "furosemide", "check"), marks=[mark]))
    nurse.press("Shift+F8", "F12")
    assert nurse.screen.session.choices == ("furosemide", "famotidine", "torsemide")
    nurse.press("Alt+1")
    assert nurse.review.lines[0].text == "furosemide given"

import pytest
from PySide6.QtWidgets import QApplication

from support.chart import pasted_body
from support.ward import workspace_on
from support.window import passage, store_note
from wardnote.note.transcript import Mark
from wardnote.store.keys import new_key
from wardnote.store.store import Store

FOLEY = passage("폴리를 제거", ("폴리", "Foley", "sure"))


def test_typing_over_a_suggestion_decides_it(reviewing):
    nurse = reviewing(FOLEY)
    nurse.press("Ctrl+E")
    nurse.type("PICC")
    assert nurse.review.text == "PICC를 제거"
    assert not list(nurse.review.pending())


def test_offsets_hold_after_an_emoji(reviewing):
    nurse = reviewing(passage("😀😀 폴리 ok", ("폴리", "Foley", "sure")))
    nurse.press("F2")
    nurse.select("ok")
    nurse.type("🙂ab")
    nurse.press("Left", "Left", "Backspace", "Delete")
    assert nurse.review.text == "😀😀 Foley b"


def test_copying_gives_the_reviewed_text_and_not_both_halves(reviewing):
    nurse = reviewing(FOLEY, passage("끝"))
    nurse.press("Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text() == "폴리를 제거 끝"


def test_cutting_and_pasting_across_lines_go_through_the_record(reviewing):
    nurse = reviewing(passage("one"), passage("two"))
    nurse.press("Ctrl+A", "Ctrl+X")
    assert (QApplication.clipboard().text(), nurse.review.text) == ("one two", "")
    QApplication.clipboard().setText("a\r\nb\u2029<b>c</b>\x07")
    nurse.press("Ctrl+V", "Return", "Ctrl+K", "Alt+4")
    nurse.type("d")
    assert nurse.review.text == "a\nb\n<b>c</b>\nd"


def test_speech_without_text_can_be_typed_in(reviewing):
    nurse = reviewing(passage("", marks=[Mark(0, 0, "no-text", "Nothing recognised.", doubtful=True)]))
    nurse.type("no pain")
    nurse.press("F12")
    assert pasted_body() == "no pain"


def test_korean_is_composed_over_a_selection(reviewing):
    nurse = reviewing(FOLEY)
    nurse.select("Foley")
    for preedit, commit in [("ㄷ", ""), ("도", ""), ("뇨", "도"), ("", "뇨")]:
        nurse.compose(preedit, commit)
    assert nurse.review.text == "도뇨를 제거"


def test_a_cancelled_syllable_changes_nothing(reviewing):
    nurse = reviewing(FOLEY)
    nurse.select("제거")
    nurse.compose("ㅎ")
    nurse.compose("")
    assert not nurse.review.can_undo


def test_a_vietnamese_tone_replaces_letters_already_typed(reviewing):
    nurse = reviewing(passage("😀 dau"))
    nurse.press("End")
    nurse.compose(commit="đầu", replace_back=3)
    assert nurse.review.text == "😀 đầu"


@pytest.mark.parametrize(
    "interrupt",
    [
        pytest.param(lambda nurse: nurse.click("제거"), id="click"),
        pytest.param(lambda nurse: nurse.editor.clearFocus(), id="focus loss"),
        pytest.param(lambda nurse: nurse.press("F12"), id="signing"),
        pytest.param(lambda nurse: nurse.window.worklist.step(1), id="another note"),
        pytest.param(lambda nurse: nurse.window.close(), id="closing"),
    ],
)
def test_the_last_syllable_is_never_lost(sit_down, interrupt):
    store = Store(None, new_key())
    other, written = store_note(store, passage("다른 노트")), store_note(store, passage("제거"))
    nurse = sit_down(workspace_on(store))
    nurse.press("End")
    nurse.compose("함")
    interrupt(nurse)
    assert nurse.workspace.open(written).review.text == "제거함"
    assert nurse.workspace.open(other).review.text == "다른 노트"

"""The annotator's screens, by their keys."""

import threading

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from support.window import passage
from wardnote.errors import WardnoteError
from wardnote.lexicon.entry import Entry
from wardnote.store.terms import Revision
from wardnote.ui.dictionary.words import Words
from wardnote.ui.translation import set_language

DRESSINGS = ("조르바플렉스", "Zorbaflex"), ("조르바프렉스", "Zorba-flex"), ("퀼라덤", "Quilladerm")


@pytest.fixture
def annotating(reviewing):
    def open_queue(*pairs: tuple[str, str]):
        nurse = reviewing(passage("상처에 조르바플렉스 적용함"))
        nurse.wait_for_dictionary()
        revisions = [Revision(None, Entry(term, heard, "ko")) for heard, term in pairs]
        nurse.workspace._store.terms.change(revisions, "added", "Elsewhere")
        nurse.workspace.dictionary._standing.forget()
        nurse.press("Ctrl+D")
        nurse.wait_for_dictionary()
        return nurse, nurse.window.dictionary

    return open_queue


def trusts(nurse) -> dict[str, str]:
    return {entry.term: entry.trust for entry in nurse.workspace.dictionary.entries()}


def test_keys_land_on_successive_rows_while_nothing_has_been_saved_yet(annotating):
    nurse, screen = annotating(*DRESSINGS, ("벨록사", "Veloxa"))
    gate = threading.Event()
    screen.errands.write(lambda: gate.wait(30), lambda _: None)
    nurse.press("F2", "F2")
    screen.refresh()
    nurse.press("F3")
    assert [row[1] for row in screen.queue.table.rows] == ["Veloxa"]
    gate.set()
    nurse.wait_for_dictionary()
    assert trusts(nurse) == {
        "Zorbaflex": "approved",
        "Zorba-flex": "approved",
        "Quilladerm": "retired",
        "Veloxa": "unapproved",
    }


def test_a_drug_says_that_it_waits_and_is_not_under_the_next_key(annotating):
    nurse, screen = annotating(("메로패냄", "meropenem"))
    nurse.press("F2")
    nurse.wait_for_dictionary()
    assert "second approval" in screen.messages.message.text()
    nurse.press("F3")
    assert [row[2] for row in screen.queue.table.rows] == ["Second approval"]


def test_a_bulk_approval_names_its_warnings_and_leaves_out_the_refused(annotating):
    nurse, screen = annotating(DRESSINGS[0], ("타진", "Targin"), ("왼쪽", "right"))
    nurse.press("Ctrl+A", "F2")
    nurse.wait_until(QApplication.activeModalWidget)
    named = QApplication.activeModalWidget().findChild(QPlainTextEdit).toPlainText()
    assert "타진" in named and "왼쪽" in named and "Zorbaflex" not in named
    nurse.answer("Approve 2")
    assert "right" in [row[1] for row in screen.queue.table.rows]
    assert trusts(nurse)["Zorbaflex"] == "approved"


def test_merged_forms_are_found_respelled_together_retired_and_restored(annotating):
    nurse, screen = annotating(*DRESSINGS[:2])
    nurse.press("Ctrl+A", "Ctrl+J")
    nurse.answer("Save and approve")
    assert not screen.queue.table.rows
    nurse.press("Ctrl+F")
    screen.browse.scope.setCurrentText("The ward's")
    nurse.wait_for_dictionary()
    nurse.press("Ctrl+E")
    form = QApplication.activeModalWidget()
    form.term.setCurrentText("ZorbaFlex")
    form.everywhere.click()
    nurse.answer("Save and approve")
    assert [row[1] for row in screen.browse.table.rows] == ["ZorbaFlex"] * 2
    screen.browse.scope.setCurrentText("All entries")
    screen.browse.query.setText("조르바플렉스")
    screen.browse.spoken.set_language("ko")
    screen.browse.sentence.setText("조르바플렉스 적용함")
    nurse.wait_for_dictionary()
    assert "ZorbaFlex · sure" in screen.browse.tried.text()
    assert screen.browse.table.current().heard == "조르바플렉스"
    for key, trust in (("F3", "retired"), ("F8", "approved")):
        nurse.press(key)
        nurse.wait_for_dictionary()
        assert screen.browse.table.current().trust == trust


def test_an_import_is_previewed_and_can_be_exported(annotating, tmp_path):
    nurse, screen = annotating(DRESSINGS[0])
    path = tmp_path / "terms.csv"
    path.write_text(
        "term,heard,language\nZorbex,조르바플렉스,ko\nQuilladerm,퀼라덤,ko\nright,왼쪽,ko\n", "utf-8"
    )
    screen.exchange.import_from(path)
    nurse.wait_for_dictionary()
    assert [row[0] for row in QApplication.activeModalWidget().table.rows] == ["Conflict", "Refused", "Add"]
    nurse.answer("Import")
    assert set(trusts(nurse)) == {"Zorbaflex", "Quilladerm"}
    screen.exchange.export_to(tmp_path / "out.csv")
    nurse.wait_for_dictionary()
    assert "Quilladerm" in (tmp_path / "out.csv").read_text("utf-8-sig")


def test_a_sentence_says_when_it_has_no_audio_and_opens_its_note(annotating):
    nurse, screen = annotating(DRESSINGS[0])
    assert "Would change 조르바플렉스 → Zorbaflex" in screen.queue.detail.sentences.item(0).text()
    nurse.press("F4")
    nurse.wait_for_dictionary()
    assert "no recording" in screen.messages.message.text()
    nurse.press("F7")
    assert nurse.screen.isVisible()


def test_a_dictionary_key_may_be_shared_only_with_a_note(reviewing):
    commands = reviewing(passage("투여함")).window.commands
    commands.check_free("merge_entries", QKeySequence("F12"))
    for taken in ("F9", "F2"):
        with pytest.raises(WardnoteError):
            commands.check_free("merge_entries", QKeySequence(taken))


def test_a_bulk_approval_says_what_was_approved_as_well_as_what_waits(annotating):
    nurse, screen = annotating(DRESSINGS[2], ("메로패냄", "meropenem"))
    nurse.press("Ctrl+A", "F2")
    nurse.wait_for_dictionary()
    assert "Approved 퀼라덤" in screen.messages.message.text()
    assert "second approval: 메로패냄" in screen.messages.message.text()


def test_sound_alikes_follow_the_written_matches_and_the_first_is_selected(annotating):
    nurse, screen = annotating(DRESSINGS[0])
    nurse.press("Ctrl+F")
    screen.browse.query.setText("조르바프렉스")
    nurse.wait_until(lambda: (entry := screen.browse.table.current()) and entry.term == "Zorbaflex")


def test_in_korean_a_refusal_is_korean_and_a_category_is_stored_in_english(annotating, qapp, tmp_path):
    nurse, screen = annotating()
    (path := tmp_path / "terms.csv").write_text("term,heard,language\nright,왼쪽,ko\n", "utf-8")
    set_language(qapp, "ko")
    try:
        screen.exchange.import_from(path)
        nurse.wait_for_dictionary()
        form, words = QApplication.activeModalWidget(), Words()
        assert not form.table.rows[0][3].isascii()
        form.reject()
        assert all(words.category_named(name) == key for key, name in words.categories().items())
    finally:
        set_language(qapp, "en")

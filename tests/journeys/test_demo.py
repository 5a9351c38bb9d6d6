from PySide6.QtWidgets import QApplication

from wardnote.workspace.demo import open_demo


def test_the_demo_needs_no_model_and_leaves_nothing_behind(sit_down, home):
    nurse = sit_down(open_demo())
    nurse.wait_for_text()
    nurse.press("F8", "Shift+F8", *["F6"] * len(list(nurse.review.doubts())), "F12")
    assert "Foley catheter를 제거" in QApplication.clipboard().text()

    nurse.press("Ctrl+PgUp")
    nurse.wait_for_text()
    assert nurse.review.language == "en"
    assert nurse.screen.transport.duration_s > 10
    assert any(line.marks for line in nurse.review.lines)
    nurse.leave()
    assert not list(home.iterdir())


def test_the_demo_has_a_conversation_with_its_roles_suggested(sit_down):
    nurse = sit_down(open_demo())
    [talk] = [note for note in nurse.workspace.notes.drafts() if note.is_conversation]
    nurse.window.show_note(talk.id)
    nurse.wait_for_helpers()
    assert [part.role for part in nurse.review.cast.values()] == ["clinician", "patient"]
    assert nurse.screen.header.notice.isHidden()

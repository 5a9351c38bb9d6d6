import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from support.chart import pasted_body
from support.window import passage


@pytest.fixture
def nurse(reviewing):
    lines = passage("Any pain today? Yes in my knee."), passage("Since Monday."), passage("I will look.")
    return reviewing(*lines, conversation=True)


def turns(nurse):
    return [(turn.speaker, turn.text) for turn in nurse.review.turns]


def test_a_conversation_cannot_start_without_consent(sit_down, ward):
    nurse = sit_down(ward.workspace)
    nurse.press("F9")
    form = nurse.window.dictation.form
    assert form.dictation.isChecked()
    form.name.setText("Ana Silva")
    form.identifier.setText("001")
    form.conversation.click()
    QTest.keyClick(form.identifier, Qt.Key.Key_Return)
    assert form.isVisible() and "consent" in form.error.text()
    assert not nurse.window.dictation.recording and not ward.workspace.notes.drafts()


def test_turns_are_split_merged_and_undone_by_keyboard(nurse):
    whole = turns(nurse)
    nurse.click("Yes")
    nurse.press("Ctrl+K")
    nurse.choose_speaker(1)
    assert turns(nurse) == [("A", "Any pain today?"), ("B", "Yes in my knee. Since Monday. I will look.")]
    assert [chip.speaker for _, chip in nurse.editor.openings(0)] == ["A", "B"]

    nurse.select("I will lo")
    nurse.press("Ctrl+G")
    nurse.choose_speaker(1)
    split = turns(nurse)
    assert split[1:] == [("B", "Yes in my knee. Since Monday."), ("A", "I will look.")]

    nurse.click("Monday")
    nurse.press("Ctrl+J")
    assert turns(nurse) == whole
    nurse.press("Ctrl+J")
    assert "no turn before" in nurse.message
    nurse.press("Ctrl+Z")
    assert turns(nurse) == split
    nurse.press("Ctrl+Z", "Ctrl+Z")
    assert turns(nurse) == whole


def test_roles_are_set_once_and_head_the_copied_turns(nurse):
    nurse.select("Yes in my knee.")
    nurse.press("Ctrl+G")
    nurse.choose_speaker(1)
    nurse.press("F12")
    assert not nurse.review.is_signed

    nurse.press("Ctrl+R")
    fields = nurse.screen.speakers.form.fields
    QTest.keyClick(fields["A"][0], "c")
    QTest.keyClicks(fields["A"][1], "<b>Nurse")
    QTest.keyClick(fields["B"][0], "p")
    QTest.keyClick(fields["B"][1], Qt.Key.Key_Return)
    nurse.return_to_window()
    nurse.select("today? Yes")
    nurse.press("Ctrl+Shift+C")
    # Roles are written in the note's language, which here is Korean.
    assert pasted_body() == "<b>Nurse: Any pain today?\n환자: Yes in my knee."
    nurse.press("Ctrl+Z")
    assert not any(part.confirmed for part in nurse.review.cast.values())


def test_a_dictation_shows_no_speakers(reviewing):
    nurse = reviewing(passage("Slept well."))
    assert nurse.screen.speakers.strip.isHidden() and not nurse.editor.openings(0)
    assert not nurse.window.commands["split_turn"].isEnabled()

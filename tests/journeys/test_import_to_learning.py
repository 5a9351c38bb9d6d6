"""The main job, through the real window, store, worker and recogniser."""

from PySide6.QtWidgets import QApplication

from support.speech import speak, write_wav
from wardnote.workspace.people.accounts import create_workspace

# A made-up dressing, so that neither the recogniser nor any dictionary can spell it.
TERM = "zorbaflex"


def test_a_typed_correction_is_proposed_on_the_next_note_and_approved(speech_model, sit_down, home, tmp_path):
    recording = write_wav(tmp_path / "round.wav", speak("The wound was covered with Zorbaflex this morning."))
    nurse = sit_down(create_workspace(home, "Lan", "long enough", "en")[0])

    nurse.drop(recording)
    nurse.name_patient("Ana Silva", "001")
    nurse.wait_for_text()
    nurse.press("F8", "Shift+F8")
    heard = nurse.review.text.partition(" with ")[2].partition(" this ")[0]
    assert heard and heard != TERM
    nurse.select(heard)
    nurse.type(TERM)
    for _ in list(nurse.review.doubts()):
        nurse.press("Tab", "F6")
    nurse.press("F12")
    assert QApplication.clipboard().text().endswith(f"\n\nThe wound was covered with {TERM} this morning.")

    nurse.drop(recording)
    nurse.name_patient("Binh Tran", "002")
    nurse.wait_until(lambda: nurse.screen.header.name.text() == "Binh Tran")
    nurse.wait_for_text()
    [(_, edit)] = nurse.review.pending()
    assert (edit.before, edit.after, edit.source, edit.tier) == (heard, TERM, "learned", "check")

    nurse.press("Ctrl+D")
    nurse.wait_for_dictionary()
    assert [row[1] for row in nurse.window.dictionary.queue.table.rows] == [TERM]
    nurse.press("F2", "Esc")
    nurse.wait_for_dictionary()
    assert [(entry.term, entry.trust) for entry in nurse.workspace.dictionary.entries()] == [
        (TERM, "approved")
    ]
    assert list(nurse.review.pending()), "F2 in the dictionary must not also accept in the note."

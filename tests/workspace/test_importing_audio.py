import numpy as np
import pytest

from support.speech import silence, speak, write_wav
from support.ward import wait_until
from wardnote.audio import RATE
from wardnote.errors import WardnoteError
from wardnote.store.notes import Notes

pytestmark = pytest.mark.usefixtures("speech_model")


def test_a_truncated_file_keeps_what_was_read_and_says_so(ward, tmp_path):
    path = write_wav(tmp_path / "cut.wav", np.concatenate([speak("The patient slept well."), silence(6)]))
    path.write_bytes(path.read_bytes()[: -5 * RATE * 2])
    note = ward.transcribed(ward.start_import(path))
    assert "slept well" in note.review.text
    assert "cut.wav ends early" in note.summary.notice


def test_a_file_that_is_not_audio_makes_no_note(ward, tmp_path):
    (tmp_path / "list.wav").write_text("milk, eggs")
    with pytest.raises(WardnoteError, match=r"list\.wav is not an audio file"):
        ward.start_import(tmp_path / "list.wav")
    assert ward.workspace.notes.drafts() == []


def test_a_full_disk_leaves_a_note_that_says_its_audio_is_incomplete(ward, tmp_path):
    noise = np.random.default_rng(0).uniform(-0.1, 0.1, 30 * RATE).astype(np.float32)
    db = ward.workspace._store._db
    db.run(f"PRAGMA max_page_count = {db.value('PRAGMA page_count') + 60}")
    note = ward.workspace.open(ward.start_import(write_wav(tmp_path / "long.wav", noise)))
    wait_until(lambda: note.summary.notice)
    assert "Not all of long.wav was kept" in note.summary.notice and "disk is full" in note.summary.notice
    assert 0 < note.duration_s < 30


def test_a_disk_that_fills_at_the_very_end_is_shown_and_can_be_resumed(ward, tmp_path, monkeypatch):
    def fail(*_):
        raise WardnoteError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(Notes, "add_notice", fail)
        note_id = ward.start_import(write_wav(tmp_path / "round.wav", speak("The patient slept well.")))
        wait_until(lambda: ward.workspace.progress(note_id).stopped == "The disk is full.")
    ward.workspace.resume_transcribing(note_id)
    assert "slept well" in ward.transcribed(note_id).review.text

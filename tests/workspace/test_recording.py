import numpy as np
import pytest
from msgspec.structs import replace

from support.speech import speak, write_wav
from support.ward import wait_until
from wardnote.audio import RATE
from wardnote.errors import WardnoteError


def start(ward):
    recording = ward.workspace.record(ward.patient, "en")
    wait_until(lambda: recording.state == "recording")
    return recording


def test_sound_from_the_first_moment_to_the_last_is_kept(ward, sound_device):
    recording = start(ward)
    sound_device.say(0.5 * np.sin(2 * np.pi * 440 * np.arange(RATE) / RATE))
    recording.stop()
    assert recording.finished.result(60) == ""
    kept = ward.workspace.open(recording.note_id).samples(0, 600 * RATE)
    assert np.square(kept).sum() / (0.5**2 / 2) / RATE == pytest.approx(1, abs=0.02)
    assert abs(np.abs(np.fft.rfft(kept)).argmax() * RATE / len(kept) - 440) < 5


def test_a_missing_microphone_is_named_and_leaves_no_note(ward, sound_device):
    ward.workspace.set_preferences(replace(ward.workspace.preferences, microphone="Headset"))
    with pytest.raises(WardnoteError, match="Headset"):
        ward.workspace.record(ward.patient, "en").finished.result(60)
    assert not ward.workspace.notes.drafts()


def test_a_full_disk_stops_the_recording_and_loses_nothing_that_was_heard(speech_model, ward, sound_device):
    recording = start(ward)
    sound_device.say(speak("The patient slept well."))
    ward.workspace._store._db.run("PRAGMA max_page_count = 1")
    while not recording.finished.done():
        sound_device.say(np.random.default_rng(0).normal(0, 0.01, RATE // 2))
    assert "disk is full" in recording.finished.result()
    note = ward.workspace.open(recording.note_id)
    assert "Recording stopped" in note.summary.notice
    assert note.duration_s > recording.seconds - 1

    ward.reopen()
    note = ward.transcribed(recording.note_id)
    assert "full" in note.summary.notice
    assert "slept well" in note.review.text


def test_dictation_and_its_tail_go_ahead_of_an_earlier_import(speech_model, ward, sound_device, tmp_path):
    imported = ward.start_import(
        write_wav(tmp_path / "round.wav", speak("Her daughter will visit tomorrow."))
    )
    ward.workspace.stop_transcribing(imported)
    recording = start(ward)
    ward.workspace.resume_transcribing(imported)
    sound_device.say(speak("The patient slept well."))
    assert ward.workspace.progress(imported).done_s == 0
    recording.stop()
    assert "daughter" in ward.transcribed(imported).review.text
    assert ward.workspace.progress(recording.note_id) is None

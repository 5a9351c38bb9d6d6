"""A consultation, through the real window, store, recogniser and diarizer."""

import numpy as np
import pytest

from support.chart import pasted_body
from support.speakers import install_test_speaker_model
from support.speech import MAN, WOMAN, models_for_tests, silence, speak, write_wav

CONSULTATION = (
    (WOMAN, "Good morning. What brings you in today? Do you have any pain when you walk?"),
    (MAN, "I have had pain in my heel for a week, doctor. It hurts when I stand, and I feel tired."),
    (WOMAN, "Let me examine you. Are you taking any medication? I will prescribe a cream for you."),
    (MAN, "Thank you, doctor. I took my tablets last night, but my foot is still sore and I cannot sleep."),
)


def recording(folder, turns):
    parts = [part for voice, text in turns for part in (speak(text, voice), silence(0.7))]
    return write_wav(folder / "visit.wav", np.concatenate(parts))


@pytest.fixture
def speaker_model(tmp_path, monkeypatch):
    """A models folder of its own, so that the other tests stay without a speaker model."""
    models = tmp_path / "models"
    models.mkdir()
    for each in models_for_tests().iterdir():
        (models / each.name).symlink_to(each)
    install_test_speaker_model(models)
    monkeypatch.setenv("WARDNOTE_MODELS", str(models))


def settle(nurse):
    nurse.press("F8", "Shift+F8")
    for _ in list(nurse.review.doubts()):
        nurse.press("Tab", "F6")


def test_two_speakers_become_a_signed_note_with_roles(
    speaker_model, sit_down, ward, scripted_ollama, tmp_path
):
    scripted_ollama.edits = [("cream", "creme", "a spelling"), ("night", "knight", "sounds alike")]
    nurse = sit_down(ward.workspace)
    nurse.use_llm(scripted_ollama.settings)
    nurse.drop(recording(tmp_path, CONSULTATION))
    nurse.name_patient("Ana Silva", "001", conversation=True)
    nurse.wait_for_helpers()
    assert [turn.speaker for turn in nurse.review.turns] == ["A", "B", "A", "B"]
    assert set(nurse.screen.transport.waveform.lanes) == {"A", "B"}
    assert [edit.after for _, edit in nurse.review.pending() if edit.source == "llm"] == ["creme", "knight"]

    nurse.click("night")
    nurse.press("F3")
    nurse.click("cream")
    nurse.press("F2")
    settle(nurse)
    nurse.press("F12")
    assert "who is speaking" in nurse.message
    nurse.press("F10", "F12")
    signed = pasted_body()
    assert [line.partition(":")[0] for line in signed.splitlines()] == ["Clinician", "Patient"] * 2
    assert nurse.review.is_signed and "last night" in signed and "a creme" in signed


def test_finding_the_speakers_can_be_skipped(speaker_model, sit_down, ward, tmp_path):
    nurse = sit_down(ward.workspace)
    nurse.drop(recording(tmp_path, CONSULTATION[:2]))
    nurse.name_patient("Ana Silva", "001", conversation=True)
    nurse.wait_until(nurse.screen.speakers.strip.progress.isVisible)
    nurse.press("Ctrl+Shift+T")
    assert not nurse.screen.speakers.strip.progress.isVisible()
    settle(nurse)
    nurse.press("F10", "F12")
    assert nurse.review.is_signed


def test_without_a_speaker_model_the_speakers_are_set_by_hand(speech_model, sit_down, ward, tmp_path):
    nurse = sit_down(ward.workspace)
    nurse.drop(recording(tmp_path, [(WOMAN, "How are you today?"), (MAN, "Much better, thank you.")]))
    nurse.name_patient("Ana Silva", "001", conversation=True)
    nurse.wait_for_helpers()
    assert "speaker model" in nurse.screen.header.notice.message.text()
    settle(nurse)
    nurse.click("better")
    nurse.press("Ctrl+Left", "Ctrl+Left", "Ctrl+K")
    nurse.choose_speaker(1)
    nurse.press("F10", "F12")
    assert nurse.review.is_signed and len(pasted_body().splitlines()) == 2

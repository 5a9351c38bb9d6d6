"""Transcription survives a dead worker, a closed app, a pause and a change of language."""

import multiprocessing
import threading

import numpy as np
import pytest

from support.speech import silence, speak, write_wav
from support.ward import wait_until
from wardnote.errors import WardnoteError
from wardnote.speech import LOOKAHEAD_S
from wardnote.store.terms import Terms

pytestmark = pytest.mark.usefixtures("speech_model")


@pytest.fixture
def recording(tmp_path):
    """Two sentences so far apart that the worker is called once for each."""
    parts = [speak("The patient slept well."), silence(LOOKAHEAD_S + 5), speak("The wound is clean and dry.")]
    return write_wav(tmp_path / "round.wav", np.concatenate(parts))


def after_the_first_line(ward, action) -> threading.Event:
    """Acts from the runner's own thread, which is then certain to be in the middle of the job."""
    done = threading.Event()

    def listen(note_id: int) -> None:
        is_runner = threading.current_thread().name == "Runner"
        if is_runner and ward.workspace.open(note_id).review.lines:
            ward.workspace.listeners.remove(listen)
            action(note_id)
            done.set()

    ward.workspace.listeners.append(listen)
    return done


def assert_each_sentence_once(note) -> None:
    text = note.review.text.lower()
    assert (len(note.review.lines), text.count("slept"), text.count("clean")) == (2, 1, 1)


def test_a_worker_killed_mid_job_restarts_and_repeats_no_line(ward, recording):
    def kill(_note_id: int) -> None:
        [worker] = multiprocessing.active_children()
        worker.kill()

    killed = after_the_first_line(ward, kill)
    assert_each_sentence_once(ward.transcribed(ward.start_import(recording)))
    assert killed.is_set()


def test_a_stopped_note_cannot_be_signed_until_it_is_resumed(ward, recording):
    stopped = after_the_first_line(ward, ward.workspace.stop_transcribing)
    note_id = ward.start_import(recording)
    wait_until(stopped.is_set)
    assert ward.workspace.progress(note_id).stopped == ""
    with pytest.raises(WardnoteError, match="not fully transcribed"):
        ward.workspace.open(note_id).sign()
    ward.workspace.resume_transcribing(note_id)
    assert_each_sentence_once(ward.transcribed(note_id))


def test_a_job_goes_on_after_reopening(ward, recording):
    is_held = threading.Event()

    def hold_until_closing(_note_id: int) -> None:
        is_held.set()
        wait_until(lambda: ward.workspace.station._lanes[0]._closing)

    after_the_first_line(ward, hold_until_closing)
    note_id = ward.start_import(recording)
    wait_until(lambda: is_held.is_set() and not ward.workspace.station.importer.declared_s)
    assert ward.workspace.progress(note_id).fraction < 1
    ward.reopen()
    assert_each_sentence_once(ward.transcribed(note_id))


def test_transcribing_again_mid_job_starts_afresh(ward, recording):
    restarted = after_the_first_line(ward, lambda note: ward.workspace.open(note).transcribe_again("en"))
    note = ward.transcribed(ward.start_import(recording))
    assert restarted.is_set()
    assert_each_sentence_once(note)

    note.transcribe_again("fr")
    assert note.summary.language == "fr"


def test_an_unexpected_fault_is_named_without_its_text_and_can_be_retried(ward, monkeypatch):
    def fail(_terms):
        raise ValueError("Slept well.")

    with monkeypatch.context() as patch:
        patch.setattr(Terms, "entries", fail)
        ward.reopen()
        note_id = ward.workspace.add_text("Slept well.", ward.patient, "en")
        wait_until(lambda: ward.workspace.progress(note_id).stopped)
    assert ward.workspace.progress(note_id).stopped == "Something went wrong (ValueError)."
    ward.workspace.resume_transcribing(note_id)
    assert ward.transcribed(note_id).review.text == "Slept well."

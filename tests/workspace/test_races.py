"""Two threads, connections or views of a note at once."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from support.kept import keep
from support.ward import sign
from wardnote.errors import WardnoteError
from wardnote.note.transcript import Span
from wardnote.store.store import Store


def test_a_command_gets_its_turn_beside_a_window_that_hardly_stops_writing(ward):
    store, is_done = ward.workspace.station.store, threading.Event()

    def write_on():
        while not is_done.is_set():
            with store.transaction():
                time.sleep(0.05)
            time.sleep(0.0002)

    with ThreadPoolExecutor() as pool, closing(Store(ward.folder, store.key)) as visitor:
        pool.submit(write_on)
        try:
            for _ in range(8):
                time.sleep(0.11)
                visitor.audit.add("backed up", None)
        finally:
            is_done.set()
    assert store.audit.verify()[0] == 9


def test_transcribing_again_holds_no_lock_that_a_dictionary_change_waits_for(ward, monkeypatch):
    store = ward.workspace.station.store
    note = ward.workspace.open(keep(ward.workspace, "Words", signed_days_ago=None))
    last_change, was_free = store.terms.last_change, []

    def take_notes_lock():
        was_free.append(store.lock.acquire(timeout=5))
        if was_free[-1]:
            store.lock.release()

    def after_an_annotator():
        with ThreadPoolExecutor() as pool:
            pool.submit(take_notes_lock)
        return last_change()

    monkeypatch.setattr(store.terms, "last_change", after_an_annotator)
    note.transcribe_again("fr")
    assert was_free == [True]


def test_a_view_from_before_the_signing_changes_nothing(ward):
    note_id = keep(ward.workspace, "Words", signed_days_ago=None)
    first, second = ward.workspace.open(note_id), ward.workspace.open(note_id)
    sign(ward.workspace.open(note_id))
    for attempt in (lambda: first.type({0: Span(0, 0)}, "No "), lambda: second.transcribe_again("fr")):
        with pytest.raises(WardnoteError, match="signed note cannot be changed"):
            attempt()
    assert first.summary.language == "en"

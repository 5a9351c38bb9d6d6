"""Signed notes with timed utterances, and the corpus that is made of them."""

import json
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from support.ward import sign
from support.window import passage
from wardnote.audio import RATE
from wardnote.note.rows import Consented, Heard, Started
from wardnote.note.transcript import Span
from wardnote.workspace.administration.corpus import Corpus


def dictate(workspace, *said, language="en", typed=None, signed=True, conversation=False, speakers="") -> int:
    """Utterance n lies from 2n + 0.5 to 2n + 2 seconds. `typed` is the new text by line."""
    store = workspace.station.store
    patient = store.patients.ensure("Quenby Marker", "ID-778899", "")
    note_id = store.notes.create(patient, workspace.account, Started(language))
    if conversation:
        store.notes.append(note_id, Consented())
    for number, each in enumerate(said):
        heard = passage(each) if isinstance(each, str) else each
        speaker = speakers[number : number + 1] or "A"
        timed = replace(heard.utterance, start_s=2 * number + 0.5, end_s=2 * number + 2, speaker=speaker)
        store.notes.append(note_id, Heard(number, replace(heard, utterance=timed)))
    store.recordings.append(note_id, np.linspace(0, 0.9, 2 * len(said) * RATE, dtype=np.float32))
    note = workspace.open(note_id)
    for number, text in (typed or {}).items():
        note.type_over(number, Span(0, len(note.review.lines[number].utterance.text)), text)
    if conversation:
        note.confirm_roles(note.review.cast)
    if signed:
        sign(note)
    return note_id


def corpus_of(workspace) -> Corpus:
    return Corpus(workspace.station.store, workspace.access)


def rows_in(folder: Path, language: str = "en") -> list[dict]:
    return [json.loads(line) for line in (folder / language / "manifest.jsonl").read_bytes().splitlines()]

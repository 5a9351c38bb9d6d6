"""A throw-away workspace with sample notes. It needs no account and no speech model."""

from importlib.resources import as_file, files

import msgspec

from wardnote.audio.decode import decode
from wardnote.note.rows import Consented, Started
from wardnote.note.transcript import Utterance
from wardnote.store.keys import new_key
from wardnote.store.patients import Patient
from wardnote.store.people import RIGHTS, Account
from wardnote.store.store import Store
from wardnote.workspace.station import Station
from wardnote.workspace.workspace import Workspace

_ACCOUNT = "Demo nurse"
_SAMPLES = files("wardnote.resources") / "samples"


def open_demo() -> Workspace:
    """Only what was heard is stored with the samples: the edits and marks are worked out afresh."""
    store = Store(None, new_key())
    nurse, patient = store.people.add(_ACCOUNT, RIGHTS), store.patients.ensure
    talk = _add_recording(store, nurse, patient("Sample patient C", "SAMPLE-003", ""), "conversation.en")
    store.notes.append(talk, Consented(), nurse)
    _add_recording(store, nurse, patient("Sample patient B", "SAMPLE-002", "7"), "recording.en")
    written = [Utterance(line) for line in (_SAMPLES / "note.ko.txt").read_text("utf-8").splitlines()]
    _add_note(store, nurse, patient("Sample patient A", "SAMPLE-001", "12"), "ko", written)
    return Workspace(Station(store), nurse)


def _add_recording(store: Store, nurse: Account, patient: Patient, sample: str) -> int:
    heard = msgspec.json.decode((_SAMPLES / f"{sample}.json").read_bytes(), type=list[Utterance])
    note_id = _add_note(store, nurse, patient, "en", heard)
    with as_file(_SAMPLES / f"{sample}.ogg") as path:
        for block in decode(path):
            store.recordings.append(note_id, block)
    return note_id


def _add_note(
    store: Store, nurse: Account, patient: Patient, language: str, utterances: list[Utterance]
) -> int:
    note_id = store.notes.create(patient, nurse, Started(language))
    store.jobs.add(note_id, "transcribe", given=utterances)
    return note_id

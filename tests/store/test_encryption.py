import numpy as np
import pytest

from support.ward import NAME, PASSWORD, account_in
from wardnote.errors import WardnoteError
from wardnote.note.rows import Signed, Started
from wardnote.store.keys import KeyFile, new_key
from wardnote.store.store import Store
from wardnote.workspace.people.accounts import KEY_FILE


def test_no_file_holds_a_patient_a_note_or_audio_in_the_clear(tmp_path):
    def everything() -> bytes:
        return b"".join(path.read_bytes() for path in tmp_path.iterdir())

    key = new_key()
    store = Store(tmp_path, key)
    patient, author = store.patients.ensure("Quenby", "ID-778899", "4"), account_in(store, "Lan")
    note_id = store.notes.create(patient, author, Started("en"))
    store.notes.append(note_id, Signed("Xylophone wound"), author)
    store.recordings.append(note_id, np.zeros(16000, np.float32))
    while_open = everything()
    store.close()
    for marker in (b"Quenby", b"ID-778899", b"Xylophone", b"fLaC", key):
        assert marker not in while_open + everything()


def test_another_key_does_not_open_the_notes(tmp_path):
    Store(tmp_path, new_key()).close()
    with pytest.raises(WardnoteError, match=r"Cannot use notes\.db"):
        Store(tmp_path, new_key())


def test_the_recovery_code_unwraps_the_key_and_is_stored_nowhere(ward):
    keys = KeyFile.read(ward.folder / KEY_FILE)
    key = keys.recovery.unwrap(ward.recovery_code)
    assert key and key == keys.accounts[NAME].unwrap(PASSWORD)
    assert keys.recovery.unwrap(PASSWORD) is None
    assert ward.recovery_code not in (ward.folder / KEY_FILE).read_text()

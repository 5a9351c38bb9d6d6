"""What the audit log records, and that it cannot be altered unnoticed."""

import random

import numpy as np
import pytest

from support.ward import NAME, PASSWORD
from support.window import passage, store_note
from wardnote.errors import WardnoteError
from wardnote.store.audit import Audit, Wanted
from wardnote.store.database import Database
from wardnote.store.keys import new_key
from wardnote.store.migrations import NOTES
from wardnote.store.notes import Sieve
from wardnote.workspace.people.accounts import unlock


def test_a_notes_whole_life_is_audited_without_its_words(ward, tmp_path):
    workspace, audio = ward.workspace, np.zeros(1600, np.float32)
    heard = passage("Zebrafish folly removed.", ("folly", "Foley", "sure"))
    note = workspace.open(store_note(workspace.station.store, heard, patient="Quenby", audio=audio))
    note.samples(0, 100)
    note.accept_sure()
    note.sign()
    note.out.copy_note()
    note.out.save(tmp_path / "Quenby.json", "json", b"{}")
    workspace.filing(note.id).add_addendum("Zebrafish again.", "Forgot the zebrafish")
    workspace.notes.find(Sieve(words="zebrafish"))
    mistake = ward.write("Zebrafish by mistake.")
    workspace.filing(mistake.id).discard()
    workspace.lock()
    with pytest.raises(WardnoteError):
        unlock(workspace, NAME, "zebrafish password")
    unlock(workspace, NAME, PASSWORD)

    def deeds(note_id):
        events = [each for each in workspace.audit.events(Wanted()) if each.note_id == note_id]
        assert {each.account for each in events} == {NAME}
        return ", ".join(each.deed for each in reversed(events))

    assert deeds(note.id) == "viewed, played, decided, signed, copied, exported, added addendum"
    assert deeds(mistake.id) == "created, viewed, erased note"
    assert deeds(None) == "signed in, searched, locked, failed sign-in, unlocked"
    [heard_by] = workspace.audit.events(Wanted(patient_identifier="ID-Quenby", deeds=["played"]))
    assert (heard_by.account, heard_by.note_id) == (NAME, note.id)

    workspace.audit.export(Wanted(), tmp_path / "audit.csv")
    exported = (tmp_path / "audit.csv").read_text("utf-8-sig")
    count, last_hash = workspace.audit.verify()
    assert len(exported.splitlines()) == count + 1 and last_hash in exported
    for private in ("zebrafish", "folly", "foley", "quenby"):
        assert private not in exported.lower().replace("id-quenby", "")


@pytest.fixture
def log():
    database = Database(None, NOTES, new_key())
    audit = Audit(database)
    for number in range(20):
        audit.add("searched", None, detail=str(number))
    assert audit.verify()[0] == 20
    yield database, audit
    database.close()


@pytest.mark.parametrize("column", ["at", "deed", "note_id", "patient_id", "detail", "hash"])
def test_a_changed_row_is_named(log, column):
    (database, audit), row = log, random.Random(column).randint(1, 20)
    database.run(f"UPDATE audit SET {column} = 7777 WHERE id = ?", row)
    with pytest.raises(WardnoteError, match=f"Row {row} of the audit log has been changed"):
        audit.verify()


@pytest.mark.parametrize("row", [1, 11, 20])
def test_a_removed_row_is_named_even_after_more_are_added(log, row):
    database, audit = log
    database.run("DELETE FROM audit WHERE id = ?", row)
    for _ in range(2):
        with pytest.raises(WardnoteError, match=f"Row {row} of the audit log is missing"):
            audit.verify()
        audit.add("searched", None)


def test_a_search_reads_a_stretch_at_a_time_and_misses_no_row(monkeypatch):
    monkeypatch.setattr("wardnote.store.audit._STRETCH", 7)
    audit, rng = Audit(Database(None, NOTES, new_key())), random.Random(0)
    deeds = rng.choices(["viewed", "played", "held"], [20, 5, 1], k=100)
    for deed in deeds:
        audit.add(deed, None)
    for _ in range(50):
        wanted, before, most = rng.sample(sorted(set(deeds)), 2), rng.randint(1, 120), rng.randint(1, 30)
        expected = [n for n, deed in enumerate(deeds, 1) if deed in wanted and n < before][::-1][:most]
        assert [event.id for event in audit.events(Wanted(deeds=wanted, before_id=before), most)] == expected

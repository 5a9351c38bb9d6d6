import random
from datetime import UTC, datetime, timedelta

import pytest

from support.ward import account_in, workspace_on
from support.window import passage, store_note
from wardnote.errors import WardnoteError
from wardnote.note.rows import Signed, Started
from wardnote.store.audit import Wanted
from wardnote.store.keys import new_key
from wardnote.store.notes import Sieve
from wardnote.store.store import Store


@pytest.fixture
def store():
    return Store(None, new_key())


@pytest.fixture
def workspace(store):
    opened = workspace_on(store)
    yield opened
    opened.close()


def found(workspace, *words, **filters) -> list[int]:
    drafts, signed = workspace.notes.find(Sieve(*words, **filters))
    return [note.id for note in drafts + signed]


def signed(store, text: str, patient: str = "Ana", by: str = "Nurse") -> int:
    who, nurse = store.patients.ensure(patient, f"ID-{patient}", ""), account_in(store, by)
    note_id = store.notes.create(who, nurse, Started("en"))
    store.notes.append(note_id, Signed(text), nurse)
    return note_id


def test_each_filter_narrows_the_list_and_they_combine(store, workspace):
    copied, others, old = signed(store, "a"), signed(store, "b", "Binh", "Other"), signed(store, "a")
    draft = store_note(store, passage("a"))
    workspace.open(copied).out.copy_note()
    two_days_ago = datetime.now(UTC) - timedelta(days=2)
    store.notes.set(old, event_at=two_days_ago.isoformat(timespec="milliseconds"))
    yesterday, me = datetime.now() - timedelta(days=1), workspace.account.id
    assert found(workspace) == [draft, old, others, copied]
    assert found(workspace, account_id=me) == [draft, old, copied]
    assert found(workspace, unsigned=True) == [draft]
    assert found(workspace, not_copied=True) == [draft, old, others]
    assert found(workspace, patient_id=store.notes.summary(others).patient.id) == [others]
    assert found(workspace, until=yesterday) == [old]
    assert found(workspace, "a", account_id=me, not_copied=True, since=yesterday) == [draft]


def test_a_draft_is_found_by_its_text_and_by_what_is_proposed(store, workspace):
    draft = store_note(store, passage("폴리 카테터를 제거함", ("폴리 카테터", "Foley catheter", "sure")))
    assert found(workspace, "foley") == found(workspace, "제거") == found(workspace, "김민수") == [draft]


def test_an_addendum_is_searched_and_makes_the_note_uncopied(store, workspace):
    note_id = signed(store, "Slept well")
    workspace.open(note_id).out.copy_note()
    assert found(workspace, "fievre") == []
    workspace.filing(note_id).add_addendum("Fièvre à 39", "late entry")
    assert found(workspace, "slept fievre", not_copied=True) == [note_id]


def test_a_moved_or_renamed_note_is_found_under_the_new_name_only(store, workspace):
    note_id = signed(store, "Slept well", "Quenby")
    other = workspace.patients.ensure("Trần Vawn", "00042")
    workspace.filing(note_id).move_to(other, "wrong bed")
    assert (found(workspace, "quenby"), found(workspace, "tran 42")) == ([], [note_id])
    workspace.patients.correct_name(other, "Trần Văn")
    assert (found(workspace, "vawn"), found(workspace, "van 00042")) == ([], [note_id])


def test_a_search_is_audited_without_its_words_and_refused_behind_the_lock(store, workspace):
    found(workspace, "quenby")
    [event] = store.audit.events(Wanted(deeds=("searched",)))
    assert "quenby" not in repr(event)
    workspace.lock()
    with pytest.raises(WardnoteError, match="locked"):
        found(workspace, "other")


def test_erased_notes_leave_no_trace_in_the_index(store):
    """So many that the index has many pages, each keyed by the beginning of a word."""
    chance, words = random.Random(7), {}
    for _ in range(60):
        stem = "".join(chance.choices("bcdfghjklm", k=8))
        words[signed(store, " ".join(f"{stem}x{'z' * n}" for n in range(30)))] = stem

    def index() -> bytes:
        columns = "block FROM note_words_data", "term FROM note_words_idx", "c0 FROM note_words_content"
        rows = (
            row for column in columns for row in store._db.run(f"SELECT hex({column.replace(' ', ') ', 1)}")
        )
        return b"\0".join(bytes.fromhex(cell) for [cell] in rows)

    store._db.run("INSERT INTO note_words (note_words) VALUES ('optimize')")
    assert store._db.value("SELECT count(*) FROM note_words_idx") > 2
    while words:
        note_id, stem = words.popitem()
        assert stem.encode() in index()
        store.erasures.erase([note_id], "note", None, "discarded")
        # The index leaves out the beginning that a word shares with the one before.
        assert stem[3:].encode() not in index()
        assert len(store.notes.sift(Sieve("ana"), 100)[1]) == len(words)
    store._db.run("INSERT INTO note_words (note_words) VALUES ('integrity-check')")
    store.close()

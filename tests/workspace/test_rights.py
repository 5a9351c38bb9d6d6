"""The core refuses by itself, whatever the window offers."""

import inspect
from datetime import UTC, datetime
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest
from msgspec.structs import replace

from support.ward import account_in
from support.window import passage, store_note
from wardnote.errors import WardnoteError
from wardnote.lexicon.entry import Entry
from wardnote.llm.settings import LlmSettings
from wardnote.note.speakers import Part
from wardnote.note.transcript import Span
from wardnote.store.audit import Wanted
from wardnote.store.examples import Example
from wardnote.store.keys import new_key
from wardnote.store.notes import Sieve
from wardnote.store.people import RIGHTS, Account
from wardnote.store.settings import Policy
from wardnote.store.store import Store
from wardnote.workspace.administration.backups import Backups
from wardnote.workspace.administration.corpus import Corpus
from wardnote.workspace.administration.retention import Retention
from wardnote.workspace.dictionary.curation import ImportPreview
from wardnote.workspace.patients.ward_list import WardList
from wardnote.workspace.station import Station
from wardnote.workspace.workspace import Workspace

ENTRY = Entry("Foley", "폴리", "ko")
NURSE, ANNOTATOR, ADMINISTRATOR = {"nurse"}, {"annotator"}, {"administrator"}


def actions(at):
    """(who may, the action). Each is a partial, so that the last test can tell what is missing."""
    w, note, filing, path, patient = at.workspace, at.note, at.filing, at.path, at.patient
    edit, terms = at.edit, w.dictionary
    table = {
        "nurse": [
            (w.open, note.id), (w.import_audio, path, patient, "en"), (w.record, patient, "en"),
            (w.record_more, note.id), (w.add_text, "Slept.", patient, "en"), (w.skip_speakers, note.id),
            (w.stop_transcribing, note.id), (w.resume_transcribing, note.id),
            (w.notes.find, Sieve(words="pain")), (w.patients.ensure, "Ana", "1"), (w.patients.with_id, "1"),
            (w.patients.recent,), (note.samples, 0, 10), (note.accept, 0, edit), (note.reject, 0, edit),
            (at.dictated.accept_sure,), (note.leave_the_rest_as_heard,), (note.type, {0: Span(0, 0)}, "x"),
            (note.type_over, 0, Span(0, 1), "x"), (note.acknowledge, 0, 0), (note.undo,), (note.redo,),
            (note.reassign, [(0, Span(0, 2))], "B"), (note.confirm_roles, {"A": Part("patient")}),
            (note.transcribe_again, "en"), (note.take_dictation,), (at.settled.sign,),
            (note.out.sheet,), (note.out.copy_note,), (note.out.copy_turns, []),
            (note.out.copy, "x", "words"), (note.out.save, path, "json", b"x"),
            (filing.unsigned_addendum,),
            (filing.history,), (filing.add_addendum, "x", "y"), (filing.move_to, patient),
            (filing.set_event_time, datetime.now(UTC)), (filing.discard,),
            (w.filing(at.settled.id).check_erasable,),
        ],
        "nurse administrator": [
            (filing.set_hold, True), (filing.copies,), (filing.withdraw_consent,),
            (w.patients.correct_name, patient, "Ana"), (w.patients.preview_list, path),
            (w.patients.import_list, WardList()),
        ],
        "annotator": [
            (terms.approve, [ENTRY]), (terms.save, [ENTRY]), (terms.retire, [ENTRY]),
            (terms.bring_back, [ENTRY]), (terms.preview_import, [ENTRY]),
            (terms.import_entries, ImportPreview([ENTRY], [], [], 0)),
            (terms.roll_back, SimpleNamespace(id=1, action="added")),
            (w.reference.search, "f"), (w.reference.try_sentence, "x", "en"), (w.reference.vet, [ENTRY]),
            (w.reference.impact, ENTRY), (w.reference.examples, ENTRY), (w.reference.touched, ENTRY),
            (w.reference.audio, Example(note.id, 0, "ko", "x", 0, 1, None)),
        ],
        "administrator": [
            (w.staff.accounts,), (w.staff.add, "New", "long enough", RIGHTS),
            (w.staff.set_rights, at.other, ()), (w.staff.disable, at.other),
            (w.staff.reset_password, at.other, "long enough"), (w.staff.renew_recovery_code,),
            (w.audit.events, Wanted()), (w.audit.verify,), (w.audit.export, Wanted(), path),
            (at.backups.back_up, path), (at.backups.verify,), (filing.set_hold, False),
            (at.corpus.check, path), (at.corpus.export, path),
            (at.retention.due_after, 1), (at.retention.conversations, "1"),
            (w.set_preferences, replace(w.preferences, policy=Policy(idle_lock_min=60))),
            (w.set_preferences, replace(w.preferences, llm=LlmSettings(model="any"))),
        ],
        "": [
            (w.set_preferences, replace(w.preferences, language="fr")),
            (w.staff.change_own_password, "long enough", "longer still"),
        ],
    }  # fmt: skip
    return [(set(who.split()), partial(*call)) for who, calls in table.items() for call in calls]


def lists(at):
    """What a hidden screen may keep up to date behind the lock."""
    w = at.workspace
    table = {
        "nurse": [w.notes.drafts, at.filing.addenda, partial(at.filing.keep_unsigned_addendum, "", "")],
        "nurse administrator": [w.patients.listed],
        "annotator": [w.dictionary.waiting, w.dictionary.dismissed],
        "administrator": [at.retention.held, at.backups.last],
    }
    return [(set(who.split()), partial(call)) for who, calls in table.items() for call in calls]


@pytest.fixture
def at(home, tmp_path):
    """Everything is opened with every right, as by a screen that stays open when one is taken away."""
    store = Store(home, new_key())
    workspace = Workspace(Station(store, runs_jobs=False), account_in(store, "Nurse"))
    heard = passage("폴리 제거 석션 함", ("폴리", "Foley", "sure"), ("석션", "suction", "check"))
    note = workspace.open(store_note(store, heard, audio=np.zeros(1600, np.float32), conversation=True))
    # So that there is something both to undo and to redo.
    note.type({0: Span(5, 5)}, "함")
    note.confirm_roles({"A": Part("patient")})
    note.undo()
    yield SimpleNamespace(
        workspace=workspace,
        store=store,
        note=note,
        edit=heard.edits[0],
        settled=workspace.open(store_note(store, passage("Slept well."))),
        dictated=workspace.open(store_note(store, heard)),
        filing=workspace.filing(note.id),
        patient=workspace.patients.ensure("Binh Tran", "002"),
        other=account_in(store, "Other"),
        backups=Backups(store, workspace.access),
        corpus=Corpus(store, workspace.access),
        retention=Retention(store, workspace.access),
        path=tmp_path / "out.csv",
    )
    workspace.close()


def give(at, rights, *, is_disabled=False):
    me = at.workspace.account
    at.store.people.change(Account(me.id, me.name, frozenset(rights), is_disabled))


def check_refused(at, calls, reason):
    before = at.store.audit.verify(), at.store.notes.rows(at.note.id), at.workspace.preferences
    assert calls
    for call in calls:
        with pytest.raises(WardnoteError, match=reason):
            call()
            pytest.fail(f"{call.func.__qualname__} was allowed.")
    assert (at.store.audit.verify(), at.store.notes.rows(at.note.id), at.workspace.preferences) == before
    assert not at.path.exists()


@pytest.mark.parametrize(
    "rights", [set(), NURSE, ANNOTATOR, ADMINISTRATOR, NURSE | ANNOTATOR, ANNOTATOR | ADMINISTRATOR]
)
def test_an_action_is_refused_without_its_right_and_changes_nothing(at, rights):
    give(at, rights)
    beyond = [call for who, call in actions(at) + lists(at) if who and not who & rights]
    check_refused(at, beyond, "^Only an? (nurse|annotator|administrator)")
    for who, call in lists(at):
        if who & rights:
            call()


def test_behind_the_lock_only_lists_are_kept_up_to_date(at):
    at.workspace.lock()
    check_refused(at, [call for _, call in actions(at)], "is locked")
    assert len(at.workspace.notes.drafts()) == 3


@pytest.mark.parametrize("how", ["signed out", "disabled"])
def test_nothing_works_for_someone_who_has_gone(at, how):
    at.workspace.sign_out() if how == "signed out" else give(at, RIGHTS, is_disabled=True)
    check_refused(at, [call for _, call in actions(at) + lists(at)], "signed out")


def test_every_public_method_is_in_the_table_or_needs_no_right(at):
    free = {
        "Workspace": "may lock resume sign_out close filing progress speaker_progress is_asking_llm"
        " notes_with_unsigned_addendum",
        "Finding": "exists list_version",
        # Of a note that was opened with the right.
        "OpenNote": "catch_up peaks",
        # terms.db is plain, and meant to be shared.
        "Curation": "entries forms_of history revisions",
        "Reference": "record close",
    }
    calls = [call.func for _, call in actions(at) + lists(at)]
    known = {call.__qualname__ for call in calls}
    known |= {f"{kind}.{name}" for kind, names in free.items() for name in names.split()}
    public = {
        method.__qualname__
        for kind in {type(call.__self__) for call in calls}
        for name, method in inspect.getmembers(kind, inspect.isfunction)
        if not name.startswith("_")
    }
    assert not public - known

"""The committed workspace of format 1 opens whole. If this fails, add a migration: never remake it."""

import shutil
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import pytest

from support.kept import backups, restore
from wardnote.note.speakers import Part
from wardnote.store.audit import Wanted
from wardnote.store.notes import Sieve
from wardnote.workspace.people.accounts import account_names, reset_password, sign_in
from wardnote.workspace.workspace import Workspace

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1"
ADMINISTRATOR, NURSE, PASSWORD = "Administrator", "간호사", "format one"
SIGNED, CONVERSATION, DRAFT, DRAFT_CONVERSATION, DISCARDED = 1, 2, 3, 4, 5


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    return shutil.copytree(FIXTURE / "workspace", tmp_path / "workspace")


@pytest.fixture(params=["folder", "backup"])
def workspace(request, folder: Path) -> Iterator[Workspace]:
    if request.param == "backup":
        shutil.rmtree(folder)
        restore(FIXTURE / "ward.wardnote-backup", folder, ADMINISTRATOR, PASSWORD)
    with closing(sign_in(folder, ADMINISTRATOR, PASSWORD, runs_jobs=False)) as opened:
        yield opened


def test_the_notes_are_as_they_were_left(workspace):
    note, filing = workspace.open(SIGNED), workspace.filing(SIGNED)
    summary, patient = note.summary, note.summary.patient
    assert note.review.is_signed and note.review.text == "Gave zorbamycin by the PICC line."
    assert (patient.name, patient.identifier, patient.bed) == ("Sample Élodie", "000123", "4")
    assert summary.signer == NURSE and summary.is_held and summary.copied_at
    assert summary.event_at == datetime(2025, 3, 1, 8, 30, tzinfo=UTC)
    assert [(each.text, each.reason) for each in filing.addenda()] == [("Afébrile à 14 h.", "Oubli")]
    assert np.allclose(note.samples(0, 10**6), np.sin(np.arange(16_000) / 7) / 4, atol=1e-3)
    assert len(filing.history()) == 1

    talk = workspace.open(CONVERSATION)
    assert talk.review.is_signed and talk.summary.audio_erased_at and not talk.duration_s
    assert talk.review.cast == {"A": Part("clinician", "nurse", True), "B": Part("patient", "", True)}
    assert workspace.open(DRAFT_CONVERSATION).review.is_conversation
    assert not workspace.notes.exists(DISCARDED)

    for words, note_id in {"afebrile": SIGNED, "dau bung": CONVERSATION, "카테터": DRAFT}.items():
        assert [each.id for found in workspace.notes.find(Sieve(words)) for each in found] == [note_id]

    draft = workspace.open(DRAFT)
    draft.redo()
    [(line, edit)] = draft.review.pending()
    assert edit.choices == ("L-tube", "T-tube")
    draft.accept(line, edit)
    assert draft.sign() == "Foley catheter를 제거하고 L-tube 유지함"
    assert backups(workspace).verify().signed_notes == 3


def test_people_settings_dictionary_and_audit_log_are_kept(workspace, folder):
    assert account_names(folder) == [ADMINISTRATOR, NURSE]
    assert {each.name: (sorted(each.rights), each.is_disabled) for each in workspace.staff.accounts()} == {
        ADMINISTRATOR: (["administrator", "annotator", "nurse"], False),
        NURSE: (["nurse"], False),
        "Leaver": (["annotator", "nurse"], True),
    }
    assert [each.identifier for each in workspace.patients.listed()] == ["000999"]
    preferences = workspace.preferences
    assert (preferences.language, preferences.keys) == ("ko", {"record": "Ctrl+F9"})
    assert (preferences.policy.idle_lock_min, preferences.policy.audio_days) == (3, 36_500)

    assert [(each.term, each.trust) for each in workspace.dictionary.entries()] == [("Zorbaflex", "approved")]
    assert [change.author for change in workspace.dictionary.history()] == [ADMINISTRATOR]
    assert "zorbamycin" in [each.entry.term for each in workspace.dictionary.waiting()]

    events = workspace.audit.events(Wanted(deeds=["signed", "erased note"]))
    assert [(each.deed, each.note_id, each.account) for each in events] == [
        ("erased note", DISCARDED, NURSE),
        ("signed", CONVERSATION, NURSE),
        ("signed", SIGNED, NURSE),
    ]
    assert backups(workspace).verify().signed_notes == 2


def test_the_recovery_code_still_opens_it(folder):
    code = (FIXTURE / "recovery-code.txt").read_text()
    with closing(reset_password(folder, NURSE, code, "a new password")) as recovered:
        assert [each.id for each in recovered.notes.drafts()] == [DRAFT_CONVERSATION, DRAFT]

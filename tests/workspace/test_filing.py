from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from support.charting import FOLEY
from support.ward import sign
from support.window import passage
from wardnote.errors import WardnoteError
from wardnote.note.rows import Heard, Started
from wardnote.note.transcript import Span
from wardnote.store.audit import Wanted


def test_a_signed_note_is_frozen_and_takes_only_addenda(desk):
    note = desk.note("Gave 5 mg.")
    filing = desk.colleague("Binh", "nurse").filing(note.id)
    with pytest.raises(WardnoteError, match="draft needs no addendum"):
        filing.add_addendum("It was 50 mg.", "wrong dose")
    sign(note)
    note.out.copy_note()
    for change in (
        lambda: note.type({0: Span(0, 0)}, "x"),
        lambda: note.transcribe_again("fr"),
        lambda: filing.set_event_time(datetime.now(UTC)),
        note.take_dictation,
    ):
        with pytest.raises(WardnoteError, match="signed note cannot be changed"):
            change()
    with pytest.raises(WardnoteError, match="a reason"):
        filing.add_addendum("It was 50 mg.", " ")
    filing.add_addendum("It was 50 mg.", "wrong dose")
    [addendum] = filing.addenda()
    assert (addendum.author, addendum.reason, note.review.text) == ("Binh", "wrong dose", "Gave 5 mg.")
    assert addendum.at >= note.summary.signed_at and note.summary.copied_at is None
    assert note.out.copy_note().text.endswith("Binh | Reason: wrong dose\nIt was 50 mg.")


def test_history_has_what_was_heard_each_decision_and_the_versions(desk):
    note = desk.note(FOLEY, passage("엘튜브 5mg", ("엘튜브", "L-tube", "check")), language="ko")
    note.accept_sure()
    note.undo()
    note.redo()
    note.leave_the_rest_as_heard()
    theirs = desk.colleague("Binh", "nurse").open(note.id)
    for _ in range(2):
        at = theirs.review.lines[1].shown.index("mg")
        theirs.type({1: Span(at, at)}, "0")
    theirs.sign()
    [told] = desk.workspace.filing(note.id).history()
    assert (told.started, told.heard) == (
        Started("ko", "whisper-x", "9.9.9", 42),
        ["폴리를 제거함", "엘튜브 5mg"],
    )
    assert [(step.who, step.kind, step.before, step.after) for step in told.steps] == [
        ("Nurse", "accepted", "폴리", "Foley"),
        ("Nurse", "undone", "Foley를", "폴리를"),
        ("Nurse", "redone", "폴리를", "Foley를"),
        ("Nurse", "rejected", "엘튜브", "L-tube"),
        ("Binh", "typed", "5mg", "500mg"),
        ("Binh", "signed", "", ""),
    ]
    assert desk.audited("viewed")[-1] == ("viewed", "history")


def test_history_keeps_a_transcription_that_was_replaced(desk):
    note = desk.note(FOLEY)
    note.accept_sure()
    desk.store.notes.append(note.id, Started("fr"), desk.workspace.account)
    desk.store.notes.append(note.id, Heard(0, passage("Sonde retirée.")))
    first, second = desk.workspace.filing(note.id).history()
    assert (first.heard, len(first.steps)) == (["폴리를 제거함"], 1)
    assert (second.heard, second.steps) == (["Sonde retirée."], [])


def test_a_copy_is_headed_by_the_patient_unless_the_ward_turns_that_off(desk):
    note = desk.note("Slept well.")
    desk.workspace.filing(note.id).set_event_time(datetime(2020, 5, 6, 7, 8).astimezone())
    heading = "Quenby Marker | ID 007 | Bed 3\nTime of event: 2020-05-06 07:08"
    assert note.out.copy_note().text == f"[DRAFT, not signed]\n{heading}\n\nSlept well."
    desk.set_policy(heads_copies=False)
    assert note.out.copy_note().text == "[DRAFT, not signed]\n\nSlept well."
    assert note.summary.copied_at is None
    sign(note)
    assert note.out.copy_note().text == "Slept well." and note.summary.copied_at


def test_the_event_cannot_be_in_the_future(desk):
    with pytest.raises(WardnoteError, match="future"):
        desk.workspace.filing(desk.note("Fell.").id).set_event_time(datetime.now(UTC) + timedelta(hours=1))


def test_playback_copying_and_export_are_audited_and_refused_behind_the_lock(desk, tmp_path):
    note = desk.note("Slept well.")
    desk.store.recordings.append(note.id, np.zeros(1600, np.float32))
    ways_out = (lambda: note.samples(0, 100), note.out.copy_note, lambda: note.out.save(path, "pdf", b"x"))
    path = tmp_path / "Quenby.pdf"
    for way in ways_out:
        way()
    path.unlink()
    desk.workspace.lock()
    for way in ways_out:
        with pytest.raises(WardnoteError, match="locked"):
            way()
    wanted = [("played", ""), ("copied", "note"), ("exported", "pdf")]
    assert desk.audited("played", "copied", "exported") == wanted and not list(tmp_path.iterdir())


def test_an_export_that_cannot_be_written_says_so(desk, tmp_path):
    with pytest.raises(WardnoteError, match=r"note\.pdf cannot be written"):
        desk.note("Slept well.").out.save(tmp_path / "gone" / "note.pdf", "pdf", b"x")
    assert not desk.audited("exported")


def test_moving_a_signed_note_needs_a_reason_and_is_audited_under_both_patients(desk):
    note = desk.note("Dort bien.", language="fr")
    sign(note)
    filing, other = desk.workspace.filing(note.id), desk.workspace.patients.ensure("Binh Tran", "008")
    with pytest.raises(WardnoteError, match="reason"):
        filing.move_to(other)
    filing.move_to(other, "mauvais lit")
    copied = note.out.copy_note().text
    assert copied.startswith("Binh Tran | ID 008") and "Quenby" not in copied
    assert copied.endswith("mauvais lit\nNote déplacée depuis un autre patient.")
    assert {each.patient_identifier for each in desk.store.audit.events(Wanted(deeds=["moved"]))} == {
        "007",
        "008",
    }


def test_only_its_author_discards_a_draft_and_only_an_administrator_lifts_a_hold(desk, tmp_path):
    note = desk.note("Wrong patient.")
    mine, theirs = desk.workspace.filing(note.id), desk.colleague("Binh", "nurse").filing(note.id)
    with pytest.raises(WardnoteError, match="Only its author"):
        theirs.discard()
    with pytest.raises(WardnoteError, match="Only a conversation"):
        theirs.withdraw_consent()
    theirs.set_hold(True)
    with pytest.raises(WardnoteError, match="on hold"):
        mine.discard()
    with pytest.raises(WardnoteError, match="administrator"):
        theirs.set_hold(False)
    mine.set_hold(False)
    note.out.save(tmp_path / "note.json", "json", b"{}")
    assert [(copy.deed, copy.detail) for copy in mine.discard()] == [("exported", "json")]
    with pytest.raises(WardnoteError):
        note.out.save(tmp_path / "again.json", "json", b"{}")
    assert note.is_erased and not (tmp_path / "again.json").exists()

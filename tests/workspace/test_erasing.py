import random
import shutil
from datetime import UTC, datetime, timedelta

import pytest

from support.kept import backups, decrypted, keep, pieces_of_audio, restore, set_period, sql
from support.ward import NAME, PASSWORD, sign, wait_until
from wardnote.errors import WardnoteError
from wardnote.note.transcript import Span
from wardnote.store.copies import AUTOMATIC_BACKUPS, keep_before_upgrade, pinned
from wardnote.store.erasure import ERASED_FILE, Erasures
from wardnote.workspace.administration.retention import Retention
from wardnote.workspace.people.accounts import sign_in, unlock

pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="openssl decrypts the free pages.")


def left_of(ward, *markers: bytes) -> list[bytes]:
    everything = decrypted(ward.folder, ward.workspace.station.store.key).lower()
    return [marker for marker in markers if marker.lower() in everything]


def conversation(ward) -> tuple[int, list[bytes]]:
    note_id = keep(ward.workspace, "Xylophonic wound", patient="Zebulon Quill", conversation=True, seconds=2)
    # A search index may store only a word's end, after a prefix that it shares with another.
    return note_id, [b"lophonic", b"Zebulon", *pieces_of_audio(ward.workspace, note_id)]


def test_only_old_signed_audio_without_a_hold_is_swept_and_only_once_a_period_is_set(ward):
    workspace, recordings = ward.workspace, ward.workspace.station.store.recordings
    old, held = (keep(workspace, text, signed_days_ago=40) for text in ("Old words", "Held"))
    recent, draft = keep(workspace, "New", signed_days_ago=29), keep(workspace, "Draft", signed_days_ago=None)
    sql(workspace, "UPDATE notes SET created_at = '2001-01-01T00:00:00+00:00'")
    workspace.filing(held).set_hold(True)
    audio = pieces_of_audio(workspace, old)
    assert not workspace.station.sweeper._sweep()
    assert len(left_of(ward, *audio)) > len(audio) / 2
    assert Retention(workspace.station.store, workspace.access).due_after(30) == 1

    set_period(workspace, 30)
    wait_until(lambda: not recordings.length(old))
    assert not workspace.station.sweeper._sweep()
    assert all(recordings.length(each) for each in (held, recent, draft))
    assert not left_of(ward, *audio)
    assert workspace.open(old).review.text == "Old words"
    assert sql(workspace, "SELECT note_id FROM audit WHERE deed = 'erased audio'") == [(old,)]


@pytest.mark.parametrize(("days_since_the_jump", "is_believed"), [(0, False), (6, False), (8, True)])
def test_a_clock_that_jumps_ahead_erases_nothing_for_a_week(
    ward, monkeypatch, days_since_the_jump, is_believed
):
    workspace, jumped = ward.workspace, datetime.now(UTC) + timedelta(3650)
    keep(workspace, "Overdue anyway", signed_days_ago=40)
    keep(workspace, "Signed today")
    workspace.station.store.audit.add("signed in", None, at=jumped.isoformat())

    class Clock(datetime):
        @staticmethod
        def now(_zone):
            return jumped + timedelta(days_since_the_jump)

    monkeypatch.setattr("wardnote.workspace.administration.retention.datetime", Clock)
    due = Retention(workspace.station.store, workspace.access).due_after
    assert (due(30), due(2)) == ((2, 2) if is_believed else (1, 1))


def test_a_note_signed_while_the_clock_was_behind_is_no_older_than_the_one_before(ward):
    keep(ward.workspace, "Before the battery died")
    keep(ward.workspace, "Signed in the last century", signed_days_ago=10_000)
    assert Retention(ward.workspace.station.store, ward.workspace.access).due_after(30) == 0


def test_a_cut_off_recording_is_closed_even_if_an_erasure_cannot_be_finished(ward):
    note_id = keep(ward.workspace, "Cut off", signed_days_ago=None)
    ward.workspace.station.store.jobs.add(note_id, "transcribe", "paused", position=16000)
    ward.workspace.close()
    (ward.folder / ERASED_FILE).mkdir()
    ward.workspace = sign_in(ward.folder, NAME, PASSWORD)
    assert "cut off at 0:01" in ward.workspace.open(note_id).summary.notice


def test_a_held_conversation_is_not_erased(ward):
    note_id, _ = conversation(ward)
    ward.workspace.filing(note_id).set_hold(True)
    with pytest.raises(WardnoteError, match="on hold"):
        ward.workspace.filing(note_id).withdraw_consent()
    assert ward.workspace.notes.exists(note_id)


def test_no_page_log_index_or_automatic_backup_holds_an_erased_conversation(ward):
    keep(ward.workspace, "Bystander")
    note_id, markers = conversation(ward)
    ward.workspace.filing(note_id).add_addendum("Quixotically late", "Forgotten")
    keep_before_upgrade(ward.folder / "notes.db", ward.workspace.station.store.key)
    assert len(left_of(ward, b"lophonic", b"Zebulon", b"ixotically")) == 3
    ward.workspace.filing(note_id).withdraw_consent()
    assert not left_of(ward, b"ixotically", *markers)
    assert left_of(ward, b"Bystander")
    assert not (ward.folder / AUTOMATIC_BACKUPS).exists()
    backups(ward.workspace).verify()


def test_what_was_learned_from_a_note_goes_with_it(ward):
    note = ward.write("Gave zorbuh mycin today.")
    note.type({0: Span(5, 17)}, "zorbamycin")
    sign(note)
    wait_until(lambda: sql(ward.workspace, "SELECT 1 FROM lessons"))
    ward.workspace.station.store.erasures.erase([note.id], "note", None, "")
    assert not left_of(ward, b"orbuh", b"orbamycin")


def test_nothing_is_left_in_the_gaps_of_pages_that_were_split_and_merged(ward):
    workspace, chance = ward.workspace, random.Random(7)
    with workspace.station.store.transaction():
        notes = {
            keep(workspace, f"w{n}qz{n:04}x " * chance.randint(1, 40), patient=f"P qz{n:04}x", seconds=0): n
            for n in range(600)
        }
    erased = chance.sample(sorted(notes), 400)
    for at in range(0, len(erased), 10):
        workspace.station.store.erasures.erase(erased[at : at + 10], "note", None, "")
    assert not left_of(ward, *(f"qz{notes[each]:04}x".encode() for each in erased))


@pytest.mark.parametrize("step", ["_carry_out", "empty_log"])
def test_an_erasure_that_a_crash_cut_short_is_finished_at_the_next_start(ward, monkeypatch, tmp_path, step):
    note_id, markers = conversation(ward)
    store = ward.workspace.station.store
    with monkeypatch.context() as patch, store.lock:
        patch.setattr(Erasures if step == "_carry_out" else store._db, step, lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            ward.workspace.filing(note_id).withdraw_consent()
        shutil.copytree(ward.folder, tmp_path / "crashed")
    ward.workspace.close()
    ward.folder = tmp_path / "crashed"
    assert left_of(ward, b"lophonic")
    ward.workspace = sign_in(ward.folder, NAME, PASSWORD)
    assert not ward.workspace.notes.exists(note_id)
    assert not left_of(ward, *markers)


def test_the_audit_log_calls_a_note_erased_only_if_it_is(ward, monkeypatch):
    note_id, _ = conversation(ward)
    erasures = "SELECT note_id FROM audit WHERE deed = 'erased note'"
    (ward.folder / ERASED_FILE).mkdir()
    with pytest.raises(WardnoteError, match="Nothing was erased"):
        ward.workspace.filing(note_id).withdraw_consent()
    assert ward.workspace.notes.exists(note_id) and not sql(ward.workspace, erasures)

    (ward.folder / ERASED_FILE).rmdir()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("os.fsync", lambda _: 1 / 0)
        ward.workspace.filing(note_id).withdraw_consent()
    ward.reopen()
    assert not ward.workspace.notes.exists(note_id) and sql(ward.workspace, erasures) == [(note_id,)]


def test_erasing_still_works_after_the_list_was_lost(ward):
    for _ in range(2):
        note_id, _ = conversation(ward)
        ward.workspace.filing(note_id).withdraw_consent()
        assert not ward.workspace.notes.exists(note_id)
        (ward.folder / ERASED_FILE).unlink()


def test_the_log_is_emptied_once_a_reader_lets_go(ward):
    note_id, markers = conversation(ward)
    with pinned(ward.folder / "notes.db", ward.workspace.station.store.key):
        ward.workspace.filing(note_id).withdraw_consent()
        assert left_of(ward, b"lophonic")
    wait_until(lambda: not (ward.folder / "notes.db-wal").stat().st_size, 10)
    assert not left_of(ward, *markers)


def test_what_is_erased_during_a_backup_is_in_neither_the_workspace_nor_the_backup(ward, tmp_path):
    note_id, markers = conversation(ward)

    def erase_meanwhile(_fraction):
        if ward.workspace.notes.exists(note_id):
            ward.workspace.filing(note_id).withdraw_consent()

    backups(ward.workspace).back_up(tmp_path / "b", erase_meanwhile)
    wait_until(lambda: not left_of(ward, *markers), 10)
    shutil.unpack_archive(tmp_path / "b", tmp_path / "unpacked", "zip")
    everything = decrypted(tmp_path / "unpacked", ward.workspace.station.store.key)
    assert b"CREATE TABLE" in everything and not any(marker in everything for marker in markers)


def test_restoring_does_not_bring_back_what_was_erased_since(ward, tmp_path):
    note_id, markers = conversation(ward)
    backups(ward.workspace).back_up(tmp_path / "b")
    ward.workspace.filing(note_id).withdraw_consent()
    ward.workspace.close()
    restore(tmp_path / "b", ward.folder)
    assert not left_of(ward, *markers)
    ward.workspace = sign_in(ward.folder, NAME, PASSWORD)


def test_only_an_administrator_sees_what_retention_would_do(ward):
    ward.workspace.staff.add("Nurse", PASSWORD, ["nurse"])
    ward.workspace = unlock(ward.workspace, "Nurse", PASSWORD)
    retention = Retention(ward.workspace.station.store, ward.workspace.access)
    for attempt in (retention.held, lambda: retention.due_after(1), lambda: retention.conversations("1")):
        with pytest.raises(WardnoteError, match="administrator"):
            attempt()

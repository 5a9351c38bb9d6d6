import shutil
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from support.kept import backups, change, contents, keep, restore, set_period, sql
from support.ward import NAME, PASSWORD, Ward
from wardnote.errors import WardnoteError
from wardnote.store import backup as backup_file
from wardnote.store import swapping
from wardnote.store.copies import AUTOMATIC_BACKUPS
from wardnote.workspace.administration.restoring import restoring
from wardnote.workspace.people.accounts import account_names, sign_in, unlock

NEWER = "INSERT INTO _sqlite_migrations VALUES (NULL, '{}', 'from_the_future', '')"


@pytest.fixture
def backup(ward, tmp_path) -> Path:
    keep(ward.workspace, "Xylophone wound")
    ward.workspace.staff.add("Minh", PASSWORD, ["nurse", "administrator"])
    backups(ward.workspace).back_up(tmp_path / "ward.wardnote-backup")
    return tmp_path / "ward.wardnote-backup"


def opened(folder, name=NAME, password=PASSWORD):
    return closing(sign_in(folder, name, password, runs_jobs=False))


def account(workspace, name):
    return workspace.station.store.people.named(name)


def damage(path: Path, at: int) -> None:
    data = bytearray(path.read_bytes())
    data[at] ^= 0xFF
    path.write_bytes(data)


def test_a_backup_is_encrypted_audited_and_opens_on_another_machine(ward, backup, tmp_path):
    assert list(tmp_path.iterdir()) == [backup]
    assert not any(marker in backup.read_bytes() for marker in (b"Xylophone", b"Ana Silva", b"fLaC"))
    assert backups(ward.workspace).last().account == NAME
    assert restore(backup, tmp_path / "other").carried is None
    with opened(tmp_path / "other") as other:
        assert other.open(1).review.text == "Xylophone wound"
        assert (other.open(1).samples(0, 16000) == ward.workspace.open(1).samples(0, 16000)).all()
        assert sql(other, "SELECT account_id FROM audit WHERE deed = 'restored'") == [(1,)]
        assert backups(other).verify().signed_notes == 1


def test_a_backup_is_of_one_moment_and_leaves_the_database_free(ward, tmp_path):
    keep(ward.workspace, "Long", seconds=100)
    fractions = []

    def work_meanwhile(fraction):
        assert not ward.workspace.station.store._db._db.conn.in_transaction
        fractions.append(fraction)
        keep(ward.workspace, "Meanwhile")

    backups(ward.workspace).back_up(tmp_path / "b", work_meanwhile)
    assert len(fractions) > 4 and fractions == sorted(fractions) and fractions[-1] == pytest.approx(1)
    assert restore(tmp_path / "b", tmp_path / "other").notes == 1


def test_a_backup_that_is_stopped_leaves_the_earlier_file_and_no_audit_row(ward, backup):
    before = contents(backup.parent)
    with pytest.raises(ZeroDivisionError):
        backups(ward.workspace).back_up(backup, lambda _: 1 / 0)
    assert contents(backup.parent) == before
    assert len(sql(ward.workspace, "SELECT 1 FROM audit WHERE deed = 'backed up'")) == 1


def test_a_backup_cannot_go_into_the_workspace(ward):
    with pytest.raises(WardnoteError, match="outside the workspace"):
        backups(ward.workspace).back_up(ward.folder / "notes.db")


def test_a_nurse_can_neither_back_up_verify_nor_restore(ward, tmp_path):
    ward.workspace.staff.add("Nurse", PASSWORD, ["nurse"])
    backups(ward.workspace).back_up(tmp_path / "b")
    ward.workspace = unlock(ward.workspace, "Nurse", PASSWORD)
    for attempt in (
        lambda: backups(ward.workspace).back_up(tmp_path / "c"),
        backups(ward.workspace).verify,
        lambda: restore(tmp_path / "b", tmp_path / "other", "Nurse"),
    ):
        with pytest.raises(WardnoteError, match="Only an administrator"):
            attempt()
    assert not contents(tmp_path / "other")


def test_the_recovery_code_restores_and_makes_an_administrator(ward, backup, tmp_path):
    with pytest.raises(WardnoteError, match="recovery code is wrong"):
        restore(backup, tmp_path / "other", "IT", "a new password", "AAAA")
    restore(backup, tmp_path / "other", "IT", "a new password", ward.recovery_code.lower())
    with opened(tmp_path / "other", "IT", "a new password") as other:
        assert other.account.rights == {"administrator"}


def test_restoring_over_a_workspace_keeps_what_was_decided_since(ward, backup):
    workspace = ward.workspace
    workspace.staff.disable(account(workspace, "Minh"))
    later = workspace.staff.add("Later", PASSWORD, ["annotator"])
    workspace.staff.change_own_password(PASSWORD, "a new password")
    workspace.filing(1).set_hold(True)
    workspace.filing(1).add_addendum("More", "Forgotten")
    set_period(workspace, 30)
    lost = workspace.station.store.notes.summary(keep(workspace, "Lost", patient="Lost Patient"))
    chain = sql(workspace, "SELECT * FROM audit")
    workspace.close()
    with pytest.raises(WardnoteError, match="password is wrong"):
        restore(backup, ward.folder)

    carried = restore(backup, ward.folder, password="a new password").carried
    assert (carried.lost_notes, carried.changed_notes, carried.unreadable) == (1, 1, [])
    ward.workspace = workspace = sign_in(ward.folder, NAME, "a new password")
    assert account(workspace, "Minh").is_disabled and account(workspace, "Later") == later
    assert workspace.open(1).summary.is_held and workspace.preferences.policy.audio_days == 30
    assert sql(workspace, "SELECT * FROM audit")[: len(chain)] == chain
    new = workspace.station.store.notes.summary(keep(workspace, "New", patient="New Patient"))
    assert new.id > lost.id and new.patient.id > lost.patient.id
    backups(workspace).verify()


def test_the_replaced_database_can_be_restored_in_its_turn(ward, backup):
    later = keep(ward.workspace, "Later")
    ward.workspace.close()
    restore(backup, ward.folder)
    [replaced] = (ward.folder / AUTOMATIC_BACKUPS).glob("*/notes.db")
    assert restore(replaced, ward.folder).notes == 2
    ward.workspace = sign_in(ward.folder, NAME, PASSWORD)
    assert ward.workspace.open(later).review.text == "Later"
    backups(ward.workspace).verify()


@pytest.mark.parametrize("harm", [Path.unlink, lambda p: p.write_bytes(b""), lambda p: damage(p, 100)])
def test_erasures_and_disabled_accounts_outlive_a_lost_database(ward, tmp_path, harm):
    workspace = ward.workspace
    leaver = workspace.staff.add("Leaver", PASSWORD, ["nurse"])
    erased, kept = keep(workspace, "Withdrawn", conversation=True), keep(workspace, "Kept")
    set_period(workspace, 30)
    backups(workspace).back_up(tmp_path / "b")
    workspace.filing(erased).withdraw_consent()
    workspace.staff.disable(leaver)
    workspace.close()
    harm(ward.folder / "notes.db")
    plan = restore(tmp_path / "b", ward.folder)
    assert plan.carried.lost_notes is None and plan.stops_retention
    ward.workspace = workspace = sign_in(ward.folder, NAME, PASSWORD)
    assert workspace.notes.exists(kept) and not workspace.notes.exists(erased)
    assert account(workspace, "Leaver").is_disabled and workspace.preferences.policy.audio_days is None


def test_a_lost_key_file_comes_back_without_the_disabled_accounts(ward, backup):
    ward.workspace.staff.disable(account(ward.workspace, "Minh"))
    ward.workspace.close()
    (ward.folder / "keys.json").write_text("{")
    with pytest.raises(WardnoteError, match="Only an administrator"):
        restore(backup, ward.folder, "Minh")
    restore(backup, ward.folder)
    assert account_names(ward.folder) == [NAME]
    ward.workspace = sign_in(ward.folder, NAME, PASSWORD)


def test_audit_logs_that_went_separate_ways_are_joined(ward, backup, tmp_path):
    restore(backup, tmp_path / "other")
    with opened(tmp_path / "other") as other:
        other.staff.add("There", PASSWORD, ["nurse"])
    ward.workspace.staff.add("Here", PASSWORD, ["nurse"])
    backups(ward.workspace).back_up(backup)
    restore(backup, tmp_path / "other")
    with opened(tmp_path / "other") as other:
        assert len(sql(other, "SELECT 1 FROM audit WHERE deed = 'added account'")) == 3
        assert account(other, "There").rights == {"nurse"}
        backups(other).verify()


def test_a_changed_audit_row_is_not_given_a_good_hash(ward, backup):
    sql(ward.workspace, "UPDATE audit SET detail = 'forged' WHERE deed = 'backed up'")
    ward.workspace.close()
    assert restore(backup, ward.folder).carried.unreadable == ["audit log"]
    ward.workspace = sign_in(ward.folder, NAME, PASSWORD)
    assert not sql(ward.workspace, "SELECT 1 FROM audit WHERE detail = 'forged'")
    backups(ward.workspace).verify()


def test_a_bad_backup_is_refused_and_nothing_is_touched(ward, backup, tmp_path, monkeypatch):
    bad = {name: tmp_path / name for name in ("cut", "flipped", "empty", "zip", "other", "format", "newer")}
    bad["cut"].write_bytes(backup.read_bytes()[:-100])
    damage(shutil.copy(backup, bad["flipped"]), 9000)
    bad["empty"].touch()
    zipfile.ZipFile(bad["zip"], "w").close()
    with monkeypatch.context() as patch:
        patch.setattr(backup_file, "_FORMAT", 2)
        backups(ward.workspace).back_up(bad["format"])
    sql(ward.workspace, NEWER.format("notes"))
    with monkeypatch.context() as patch:
        patch.setattr("wardnote.workspace.administration.backups.verify", lambda *_: None)
        backups(ward.workspace).back_up(bad["newer"])
    sql(ward.workspace, "DELETE FROM _sqlite_migrations WHERE name = 'from_the_future'")
    with closing(Ward(tmp_path / "another").workspace) as another:
        backups(another).back_up(bad["other"])
    with pytest.raises(WardnoteError, match="open already"):
        restore(backup, ward.folder)
    ward.workspace.close()
    before = contents(ward.folder)
    causes = {"other": "another workspace", "format": "newer version", "newer": "newer version"}
    for name, path in bad.items():
        with pytest.raises(WardnoteError, match=causes.get(name, "damaged, cut short")):
            restore(path, ward.folder)
        assert contents(ward.folder) == before
    with restoring(backup, ward.folder) as declined:
        declined.prepare(NAME, PASSWORD)
    assert contents(ward.folder) == before
    ward.workspace = sign_in(ward.folder, NAME, PASSWORD)


@pytest.mark.parametrize("is_over", [True, False])
@pytest.mark.parametrize("steps", range(4))
def test_a_crash_halfway_loses_nothing_and_restoring_again_works(
    ward, backup, tmp_path, monkeypatch, steps, is_over
):
    keep(ward.workspace, "Later")
    ward.workspace.close()
    folder, left, put = ward.folder if is_over else tmp_path / "other", [0] * steps, swapping.put_in_place
    with monkeypatch.context() as patch:
        patch.setattr(swapping, "put_in_place", lambda *paths: (left.pop(), put(*paths)))
        with pytest.raises(IndexError):
            restore(backup, folder)
    if is_over:
        with opened(folder) as workspace:
            assert backups(workspace).verify().signed_notes == (1 if steps == 3 else 2)
    assert restore(backup, folder).notes == 1
    ward.workspace = sign_in(folder, NAME, PASSWORD)
    backups(ward.workspace).verify()


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("UPDATE audit SET account_id = 9 WHERE id = 2", "Row 2 of the audit log has been changed"),
        ("DELETE FROM patients", "missing row of patients"),
        ("UPDATE note_rows SET body = replace(body, 'wound', 'scar') WHERE id = 2", "note 1 does not give"),
        ("UPDATE note_rows SET body = '{' WHERE id = 2", "note 1 does not give"),
    ],
)
def test_verify_names_what_was_changed(ward, tmp_path, statement, cause):
    keep(ward.workspace, "Xylophone wound")
    change(ward.folder / "notes.db", ward.workspace.station.store.key, statement)
    with pytest.raises(WardnoteError, match=cause):
        backups(ward.workspace).verify()
    with pytest.raises(WardnoteError, match=f"No backup was made.*{cause}"):
        backups(ward.workspace).back_up(tmp_path / "b")


@pytest.mark.parametrize(("name", "at"), [("notes.db", -2000), ("terms.db", -4096)])
def test_verify_finds_a_damaged_page(ward, name, at):
    keep(ward.workspace, "Xylophone wound")
    ward.workspace.close()
    damage(ward.folder / name, at)
    ward.workspace = sign_in(ward.folder, NAME, PASSWORD, runs_jobs=False)
    with pytest.raises(WardnoteError, match=name):
        backups(ward.workspace).verify()


def test_a_damaged_workspace_is_not_backed_up_as_if_it_were_whole(ward, tmp_path):
    keep(ward.workspace, "Xylophone wound")
    ward.workspace.close()
    damage(ward.folder / "notes.db", -2000)
    ward.workspace = sign_in(ward.folder, NAME, PASSWORD, runs_jobs=False)
    with pytest.raises(WardnoteError, match=r"notes\.db"):
        backups(ward.workspace).back_up(tmp_path / "b")
    assert not contents(tmp_path)


@pytest.mark.parametrize("at", [-2000, -10_000])
def test_damaged_audio_is_named_and_the_other_notes_go_on_working(ward, at):
    sound, damaged = keep(ward.workspace, "Sound"), keep(ward.workspace, "Damaged")
    ward.workspace.close()
    damage(ward.folder / "notes.db", at)
    ward.workspace = sign_in(ward.folder, NAME, PASSWORD, runs_jobs=False)
    with pytest.raises(WardnoteError, match=r"notes\.db is damaged"):
        ward.workspace.open(damaged).samples(0, 16000)
    assert len(ward.workspace.open(sound).samples(0, 16000)) == 16000
    assert ward.workspace.notes.exists(keep(ward.workspace, "Written afterwards"))

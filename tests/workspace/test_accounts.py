"""Passwords, disabled accounts, and taking turns at one station."""

from datetime import datetime, timedelta

import pytest
from msgspec.structs import replace

from support.ward import NAME, PASSWORD, wait_until
from wardnote.errors import WardnoteError
from wardnote.store.audit import Wanted
from wardnote.store.settings import Policy
from wardnote.workspace.people import credentials
from wardnote.workspace.people.accounts import account_names, reset_password, sign_in, unlock


def test_wrong_passwords_slow_down_that_account_even_after_a_restart(ward, monkeypatch):
    class Clock(datetime):
        moment = datetime.now().astimezone()

        @classmethod
        def now(cls, tz=None):
            return cls.moment

    def refusal(password):
        with pytest.raises(WardnoteError) as refused:
            sign_in(ward.folder, NAME, password)
        return str(refused.value)

    ward.workspace.staff.add("Binh", PASSWORD, ["nurse"])
    ward.workspace.close()
    monkeypatch.setattr(credentials, "datetime", Clock)
    monkeypatch.setattr(credentials, "now", lambda: Clock.moment.isoformat())
    assert "is wrong" in refusal("a guess") and "is wrong" in refusal("a guess")
    for wait_s in (5, 10, 20):
        assert "is wrong" in refusal("a guess")
        assert f"Try again in {wait_s} s" in refusal(PASSWORD)
        Clock.moment += timedelta(seconds=wait_s - 1)
        assert "Try again in 1 s" in refusal(PASSWORD)
        Clock.moment += timedelta(seconds=1)
    assert "is wrong" in refusal("a guess")
    sign_in(ward.folder, "Binh", PASSWORD, runs_jobs=False).close()
    Clock.moment += timedelta(seconds=40)
    ward.workspace = sign_in(ward.folder, NAME, PASSWORD, runs_jobs=False)
    assert [e.account for e in ward.workspace.audit.events(Wanted(deeds=["failed sign-in"]))] == [NAME] * 6


def test_a_password_is_changed_reset_and_disabled(ward):
    def switch(name, password):
        ward.workspace.lock()
        ward.workspace = unlock(ward.workspace, name, password)

    binh = ward.workspace.staff.add("Binh", "first password", ["nurse"])
    switch("Binh", "first password")
    with pytest.raises(WardnoteError, match="wrong"):
        ward.workspace.staff.change_own_password("a guess", "second password")
    ward.workspace.staff.change_own_password("first password", "second password")
    with pytest.raises(WardnoteError, match="wrong"):
        switch("Binh", "first password")
    switch("Binh", "second password")

    switch(NAME, PASSWORD)
    ward.workspace.staff.disable(binh)
    assert account_names(ward.folder) == [NAME]
    with pytest.raises(WardnoteError, match="wrong"):
        switch("Binh", "second password")
    with pytest.raises(WardnoteError, match="wrong"):
        reset_password(ward.folder, "Binh", ward.recovery_code, "third password", ward.workspace)
    switch(NAME, PASSWORD)
    ward.workspace.staff.reset_password(binh, "third password")
    switch("Binh", "third password")
    assert ward.workspace.account.rights == {"nurse"}


def test_the_ward_always_keeps_an_administrator(ward):
    staff, me = ward.workspace.staff, ward.workspace.account
    for step in (lambda: staff.disable(me), lambda: staff.set_rights(me, ["nurse"])):
        with pytest.raises(WardnoteError, match="another administrator"):
            step()
    assert ward.workspace.account == me and account_names(ward.folder) == [NAME]


def test_only_the_latest_recovery_code_works_at_the_lock(ward):
    code = ward.workspace.staff.renew_recovery_code()
    ward.workspace.lock()
    with pytest.raises(WardnoteError, match="wrong"):
        reset_password(ward.folder, NAME, ward.recovery_code, "another one", ward.workspace)
    assert reset_password(ward.folder, NAME, code, "another one", ward.workspace) is ward.workspace
    assert ward.workspace.audit.events(Wanted())[0].deed == "recovered"


@pytest.mark.parametrize("cause", ["behind the lock", "someone else signed in"])
def test_a_recording_outlives_the_lock_but_not_its_limit_or_its_nurse(ward, sound_device, cause):
    first = ward.workspace
    first.staff.add("Binh", PASSWORD, ["nurse"])
    recording = first.record(ward.patient, "en")
    wait_until(lambda: recording.seconds)
    if cause == "behind the lock":
        # Shorter than an administrator may set.
        short = replace(first.preferences, policy=Policy(locked_recording_min=0.02))
        first.station.store.settings.write(short)
        first.lock()
    else:
        first.lock()
        at_lock = recording.seconds
        wait_until(lambda: recording.seconds > at_lock + 0.5)
        ward.workspace = unlock(first, "Binh", PASSWORD)
    assert cause in recording.finished.result(30)
    ward.workspace = unlock(ward.workspace, NAME, PASSWORD)
    note = ward.workspace.open(recording.note_id)
    assert note.duration_s == recording.seconds > 0
    assert cause in note.summary.notice and note.summary.author == NAME

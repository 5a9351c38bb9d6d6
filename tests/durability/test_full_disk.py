"""A full disk gives a clear message, loses nothing, leaves notes readable, and passes once there is room.

Each test runs with SQLite's own limit on pages, and again on a small file system that is really filled.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import pytest

from durability.busy_nurse import SAID, hear
from durability.killing import check_soundness
from support.ward import NAME, PASSWORD, Ward, sign, wait_until
from wardnote.audio import RATE
from wardnote.errors import WardnoteError
from wardnote.note.rows import Started
from wardnote.note.transcript import Passage, Span, Utterance
from wardnote.store.audit import Wanted
from wardnote.workspace.notes.open_note import OpenNote
from wardnote.workspace.people.accounts import sign_in

SMALL_DISK = os.environ.get("WARDNOTE_TEST_SMALL_DISK")
ON_A_SMALL_DISK = [
    *("unshare", "--map-root-user", "--mount", "sh", "-c"),
    'mount -t tmpfs -o size=16m tmpfs "$WARDNOTE_TEST_SMALL_DISK" && exec "$@"',
    "sh",
]
# Longer than the room that is left in any page.
LONG = "통증 없음 " * 2000


@pytest.fixture
def ward(home: Path) -> Iterator[Ward]:
    with tempfile.TemporaryDirectory(dir=SMALL_DISK or home) as folder:
        opened = Ward(Path(folder))
        yield opened
        opened.workspace.close()


@contextmanager
def full_disk(ward: Ward) -> Iterator[None]:
    if not SMALL_DISK:
        ward.workspace.station.store._db.run("PRAGMA max_page_count = 1")
        yield
        ward.workspace.station.store._db.run("PRAGMA max_page_count = 1000000")
        return
    filler = ward.folder / "filler"
    with suppress(OSError), filler.open("wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))
    assert shutil.disk_usage(ward.folder).free == 0
    yield
    filler.unlink()


def draft(ward: Ward, passage: Passage = SAID) -> OpenNote:
    workspace, store = ward.workspace, ward.workspace.station.store
    note_id = store.notes.create(ward.patient, workspace.account, Started("ko"))
    workspace.access.log("created", note_id)
    hear(workspace, note_id, passage)
    return workspace.open(note_id)


def test_typing(ward):
    note = draft(ward)
    note.type({0: Span(0, 0)}, "오전 ")
    stored = note.review.text
    with full_disk(ward):
        with pytest.raises(WardnoteError, match="disk is full"):
            note.type({0: Span(0, 0)}, LONG)
        assert note.review.text == ward.workspace.open(note.id).review.text == stored
    note.type({0: Span(0, 0)}, "오늘 ")
    ward.reopen()
    assert ward.workspace.open(note.id).review.text == f"오늘 {stored}"
    check_soundness(ward.workspace)


def test_signing(ward):
    note = draft(ward, Passage(Utterance(LONG.strip())))
    with full_disk(ward):
        with pytest.raises(WardnoteError, match="disk is full"):
            note.sign()
        assert not note.review.is_signed
        assert [each.id for each in ward.workspace.notes.drafts()] == [note.id]
        assert ward.workspace.open(note.id).review.text == LONG.strip()
    assert note.sign() == LONG.strip()
    ward.reopen()
    assert ward.workspace.open(note.id).review.is_signed
    check_soundness(ward.workspace)


def test_recording(ward, sound_device):
    noise = np.random.default_rng(0).normal(0, 0.05, RATE // 2)
    recording = ward.workspace.record(ward.patient, "en")
    wait_until(lambda: recording.state == "recording")
    sound_device.say(noise)
    with full_disk(ward):
        while not recording.finished.done():
            assert recording.seconds < 60
            sound_device.say(noise)
        assert "disk is full" in recording.finished.result()
        note = ward.workspace.open(recording.note_id)
        assert "Recording stopped" in note.summary.notice
        assert len(note.samples(0, 60 * RATE))
    heard_s = recording.seconds

    more = ward.workspace.record_more(note.id)
    wait_until(lambda: more.state == "recording" or more.finished.done())
    more.stop()
    assert more.finished.result(60) == ""
    # What the disk refused was kept in memory, and has been stored since.
    assert note.duration_s == more.seconds > heard_s
    ward.reopen()
    assert "disk is full" in ward.workspace.open(note.id).summary.notice
    check_soundness(ward.workspace)


@pytest.mark.skipif(not SMALL_DISK, reason="A limit on pages ends with its connection.")
@pytest.mark.parametrize("was_killed", [False, True])
def test_signing_in(ward, was_killed):
    note = draft(ward)
    text = sign(note)
    files = {path: path.read_bytes() for path in ward.folder.glob("notes.db*")}
    ward.workspace.close()
    for path, content in files.items() if was_killed else ():
        path.write_bytes(content)
    with full_disk(ward):
        with pytest.raises(WardnoteError, match="password is wrong"):
            sign_in(ward.folder, NAME, "not the password")
        ward.workspace = sign_in(ward.folder, NAME, PASSWORD)
        assert ward.workspace.open(note.id).review.text == text
    ward.workspace.filing(note.id).add_addendum("Afebrile.", "Left out")
    ward.reopen()
    assert len(ward.workspace.audit.events(Wanted(deeds=["signed in"]))) == 3
    assert len(ward.workspace.audit.events(Wanted(deeds=["viewed"]))) == 2
    check_soundness(ward.workspace)


@pytest.mark.skipif(bool(SMALL_DISK), reason="This is that run.")
def test_all_of_it_on_a_disk_that_is_really_full(tmp_path):
    env = os.environ | {"WARDNOTE_TEST_SMALL_DISK": str(tmp_path)}
    if not shutil.which("unshare") or subprocess.run([*ON_A_SMALL_DISK, "true"], env=env).returncode:
        pytest.skip("This system does not let a user mount a private tmpfs.")
    command = [*ON_A_SMALL_DISK, sys.executable, "-m", "pytest", "-q", "--tb=short", __file__]
    assert subprocess.run(command, env=env).returncode == 0

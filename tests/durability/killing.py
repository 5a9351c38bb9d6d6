"""Kills a working nurse's process at a random moment, then checks the workspace against what she was told."""

import math
import multiprocessing
import random
import signal
import threading
import time
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from durability.busy_nurse import DICTIONARY, approved_in, state_of, work_until_killed
from support.ward import NAME, PASSWORD
from wardnote.audio import RATE
from wardnote.store.audit import Wanted
from wardnote.workspace.people.accounts import create_workspace, sign_in
from wardnote.workspace.workspace import Workspace

_LATEST_KILL_S = 1.5
_IMPORTED = (np.sin(np.arange(12 * RATE) / 7) / 4).astype(np.float32)
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(["wardnote.workspace.people.accounts", "pytest"])
# Starting a child polls the others, and could take the exit status that another thread is waiting for.
_REAPING = threading.Lock()


@dataclass
class Kill:
    doing: str = ""
    subject: int | str | None = None
    acknowledged: int = 0
    recording_id: int | None = None
    # The virtual microphone runs in real time, so what it has given is the time since this moment.
    sound_began: float = math.inf
    killed_at: float = 0
    lost_s: float | None = None
    imports: list[int] = field(default_factory=list)


class Trial:
    """One workspace, which every further kill finds as the last one left it."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._audio = folder / "workspace", folder / "round.wav"
        create_workspace(self._folder, NAME, PASSWORD, "en")[0].close()
        soundfile.write(self._audio, _IMPORTED, RATE)
        self._told: dict[int | str, Any] = {DICTIONARY: set()}

    def run(self, seed: int) -> Kill:
        kill = self._kill(seed)
        with closing(sign_in(self._folder, NAME, PASSWORD)) as workspace:
            self._check_actions(workspace, kill)
            _check_audio(workspace, kill)
            check_soundness(workspace)
        return kill

    def _kill(self, seed: int) -> Kill:
        kill, chance = Kill(), random.Random(seed)
        # One kill in twenty comes while the workspace is being opened.
        cue, latest_s = ("doing", 0.5) if seed % 20 == 19 else ("recording", _LATEST_KILL_S)
        ours, theirs = _PROCESSES.Pipe(duplex=False)
        child = _PROCESSES.Process(target=work_until_killed, args=(self._folder, self._audio, seed, theirs))
        with _REAPING:
            child.start()
        theirs.close()
        reader = threading.Thread(target=self._read_on, args=(ours, kill))
        try:
            while ours.poll(60) and self._take(ours.recv(), kill) != cue:
                pass
            # Another thread reads on, so that no message decides the moment of the kill.
            reader.start()
            time.sleep(chance.uniform(0, latest_s))
        finally:
            kill.killed_at = time.monotonic()
            child.kill()
            with _REAPING:
                child.join()
        reader.join()
        assert child.exitcode == -signal.SIGKILL, (
            f"The nurse's process ended by itself, with {child.exitcode}."
        )
        return kill

    def _read_on(self, pipe: Connection, kill: Kill) -> None:
        with pipe, suppress(EOFError, OSError):
            while True:
                self._take(pipe.recv(), kill)

    def _take(self, message: tuple, kill: Kill) -> str:
        match message:
            case "doing", doing, subject:
                kill.doing, kill.subject = doing, subject
            case "state", subject, state:
                self._told[subject], kill.subject = state, None
                kill.acknowledged += 1
            case "heard", note_id, began:
                kill.recording_id, kill.sound_began = note_id, min(began, kill.sound_began)
            case "importing", note_id:
                kill.imports.append(note_id)
        return message[0]

    def _check_actions(self, workspace: Workspace, kill: Kill) -> None:
        for subject, told in self._told.items():
            if subject == DICTIONARY:
                found = approved_in(workspace)
            else:
                exists = workspace.notes.exists(subject)
                found = state_of(workspace, workspace.open(subject)) if exists else None
            # The one action that was under way may have been stored too, but only whole.
            assert found == told or (subject == kill.subject and _is_one_step(kill.doing, told, found)), (
                f"Killed while {kill.doing}. {subject} was {told} and is {found}."
            )
            self._told[subject] = found


def _is_one_step(doing: str, told: Any, found: Any) -> bool:
    if doing == "erasing":
        return found is None
    if doing == "approving":
        return found > told and len(found - told) == 1
    grown, kept = ("addenda", "actions") if doing == "amending" else ("actions", "addenda")
    return found is not None and found[grown][:-1] == told[grown] and found[kept] == told[kept]


def _check_audio(workspace: Workspace, kill: Kill) -> None:
    if kill.recording_id is not None:
        note = workspace.open(kill.recording_id)
        kill.lost_s = kill.killed_at - kill.sound_began - len(note.samples(0, 3600 * RATE)) / RATE
        assert kill.lost_s <= 1, f"{kill.lost_s:.2f} s of the recording is lost."
        assert "cut off" in note.summary.notice
    for note_id in kill.imports:
        if not workspace.notes.exists(note_id):
            assert workspace.audit.events(Wanted(note_id=note_id, deeds=["erased note"]))
            continue
        note = workspace.open(note_id)
        kept = note.samples(0, 3600 * RATE)
        assert np.allclose(kept, _IMPORTED[: len(kept)], atol=1e-3)
        assert len(kept) == len(_IMPORTED) or "It ends at" in note.summary.notice


def check_soundness(workspace: Workspace) -> None:
    store = workspace.station.store
    for db in (store._db, store.terms._db):
        assert db.run("PRAGMA integrity_check") == [("ok",)]
        assert not db.run("PRAGMA foreign_key_check")
    workspace.audit.verify()
    deeds = Counter((event.note_id, event.deed) for event in workspace.audit.events(Wanted(), 10**9))
    for [note_id] in store._db.run("SELECT id FROM notes"):
        note = workspace.open(note_id)
        assert deeds[note_id, "created"] == 1
        assert deeds[note_id, "signed"] == note.review.is_signed == bool(note.summary.signed_at)
        assert deeds[note_id, "added addendum"] == len(workspace.filing(note_id).addenda())
        assert not deeds[note_id, "erased note"], "The audit log calls a note erased that is still there."
    for note_id in (note_id for note_id, deed in deeds if deed == "created"):
        assert workspace.notes.exists(note_id) or deeds[note_id, "erased note"]

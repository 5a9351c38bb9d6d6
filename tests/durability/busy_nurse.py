"""Works on a real workspace until it is killed, and reports each action before and after it."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from support.ward import NAME, PASSWORD, wait_until
from wardnote.lexicon.entry import Entry
from wardnote.note.rows import Heard
from wardnote.note.transcript import Edit, Passage, Span, Utterance
from wardnote.workspace.notes.open_note import OpenNote
from wardnote.workspace.people.accounts import sign_in
from wardnote.workspace.workspace import Workspace

DICTIONARY = "dictionary"
SAID = Passage(
    Utterance("폴리 카테터를 제거하고 엘튜브 유지함"),
    (
        Edit(0, 6, "폴리 카테터", "Foley catheter", "dictionary", "exact", "sure"),
        Edit(13, 16, "엘튜브", "L-tube", "dictionary", "exact", "check"),
    ),
)


def state_of(workspace: Workspace, note: OpenNote) -> dict[str, Any]:
    """What the nurse has been shown."""
    review = note.review
    return {
        "patient": note.summary.patient.identifier,
        "actions": [row for _, author, row in workspace.station.store.notes.record(note.id) if author],
        "addenda": [each.text for each in workspace.filing(note.id).addenda()],
        "shown": (review.text, review.is_signed, review.can_undo, review.can_redo),
    }


def approved_in(workspace: Workspace) -> set[str]:
    return {entry.heard for entry in workspace.dictionary.entries() if entry.trust == "approved"}


def hear(workspace: Workspace, note_id: int, *passages: Passage) -> None:
    """Stores a result as the recogniser's lane does, without the seconds that loading it takes."""
    store = workspace.station.store
    with store.transaction():
        for line, passage in enumerate(passages):
            store.notes.append(note_id, Heard(line, passage))
        store.jobs.cancel(note_id)


class BusyNurse:
    def __init__(self, workspace: Workspace, audio: Path, seed: int, pipe: Connection) -> None:
        self._workspace, self._audio, self._pipe = workspace, audio, pipe
        self._random = random.Random(seed)
        self._recording = workspace.record(self._patient(), "ko")
        wait_until(lambda: self._recording.state == "recording")
        pipe.send(("recording",))

    def work(self) -> None:
        while True:
            self._see_a_patient()
            self._approve()

    def _see_a_patient(self) -> None:
        workspace, chance = self._workspace, self._random
        note = self._import() if chance.random() < 0.3 else self._write()
        filing, (_, unsure) = workspace.filing(note.id), SAID.edits
        self._act("deciding", note, note.accept_sure)
        self._act("deciding", note, chance.choice([note.accept, note.reject]), 0, unsure)
        for letter in chance.choice([" 통증 없음", " đau", " été"]):
            end = len(note.review.lines[0].shown)
            self._act("typing", note, note.type, {0: Span(end, end)}, letter)
        self._act("undoing", note, note.undo)
        if chance.random() < 0.5:
            self._act("undoing", note, note.redo)
        if chance.random() < 0.3:
            with self._doing("erasing", note.id):
                filing.discard()
                self._pipe.send(("state", note.id, None))
        else:
            self._act("signing", note, note.sign)
            self._act("amending", note, filing.add_addendum, f"체온 {chance.randrange(360, 400)}", "누락")

    def _write(self) -> OpenNote:
        with self._doing("writing"):
            note_id = self._workspace.add_text(SAID.utterance.text, self._patient(), "ko")
            return self._opened(note_id)

    def _import(self) -> OpenNote:
        with self._doing("importing"):
            note_id = self._workspace.import_audio(self._audio, self._patient(), "ko").result()
            self._pipe.send(("importing", note_id))
            wait_until(lambda: not self._workspace.progress(note_id).feed)
            return self._opened(note_id)

    def _opened(self, note_id: int) -> OpenNote:
        hear(self._workspace, note_id, SAID)
        note = self._workspace.open(note_id)
        self._pipe.send(("state", note_id, state_of(self._workspace, note)))
        return note

    def _approve(self) -> None:
        entry = Entry("Foley catheter", f"폴리{chr(self._random.randrange(0xAC00, 0xD7A4))}", "ko")
        with self._doing("approving", DICTIONARY):
            # Past the vetting, which stores nothing and takes seconds to load.
            self._workspace.dictionary._write([entry], (), "approved")
            self._pipe.send(("state", DICTIONARY, approved_in(self._workspace)))

    def _act(self, doing: str, note: OpenNote, action: Callable[..., object], *given: object) -> None:
        with self._doing(doing, note.id):
            action(*given)
            self._pipe.send(("state", note.id, state_of(self._workspace, note)))

    @contextmanager
    def _doing(self, doing: str, subject: int | str | None = None) -> Iterator[None]:
        self._pipe.send(("heard", self._recording.note_id, time.monotonic() - self._recording.seconds))
        self._pipe.send(("doing", doing, subject))
        yield
        self._pipe.send(("doing", "between actions", None))

    def _patient(self):
        number = self._random.randrange(10**6)
        return self._workspace.patients.ensure(f"환자 {number}", f"{number:08}")


def work_until_killed(folder: Path, audio: Path, seed: int, pipe: Connection) -> None:
    pipe.send(("doing", "signing in", None))
    workspace = sign_in(folder, NAME, PASSWORD, runs_jobs=False)
    pipe.send(("doing", "starting to record", None))
    BusyNurse(workspace, audio, seed, pipe).work()

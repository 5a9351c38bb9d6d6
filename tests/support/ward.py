"""A real workspace on disk, driven without the window."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from wardnote.store.people import RIGHTS, Account
from wardnote.store.store import Store
from wardnote.workspace.notes.open_note import OpenNote
from wardnote.workspace.people.accounts import create_workspace, sign_in
from wardnote.workspace.station import Station
from wardnote.workspace.workspace import Workspace

NAME, PASSWORD = "Lan Nguyen", "long enough"


def wait_until(condition: Callable[[], object], most_s: float = 120) -> None:
    deadline = time.monotonic() + most_s
    while not condition():
        assert time.monotonic() < deadline, "The workspace never got there."
        time.sleep(0.01)


def account_in(store: Store, name: str) -> Account:
    return store.people.named(name) or store.people.add(name, RIGHTS)


def workspace_on(store: Store) -> Workspace:
    return Workspace(Station(store), account_in(store, "Nurse"))


def sign(note: OpenNote) -> str:
    note.accept_sure()
    note.leave_the_rest_as_heard()
    for line, mark in list(note.review.doubts()):
        note.acknowledge(line, mark)
    return note.sign()


class Ward:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.workspace, self.recovery_code = create_workspace(folder, NAME, PASSWORD, "en")
        self.patient = self.workspace.patients.ensure("Quenby Marker", "ID-778899")

    def reopen(self) -> None:
        self.workspace.close()
        self.workspace = sign_in(self.folder, NAME, PASSWORD)

    def start_import(self, path: Path) -> int:
        return self.workspace.import_audio(path, self.patient, "en").result(60)

    def write(self, text: str) -> OpenNote:
        return self.transcribed(self.workspace.add_text(text, self.patient, "en"))

    def transcribed(self, note_id: int) -> OpenNote:
        def is_done() -> bool:
            progress = self.workspace.progress(note_id)
            assert progress is None or progress.stopped is None, progress
            return progress is None

        wait_until(is_done)
        return self.workspace.open(note_id)


@pytest.fixture
def ward(home: Path) -> Iterator[Ward]:
    opened = Ward(home)
    yield opened
    opened.workspace.close()

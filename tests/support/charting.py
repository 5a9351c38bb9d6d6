"""Timed notes in a workspace in memory, with no recogniser."""

from collections.abc import Iterator

import pytest
from msgspec.structs import replace

from support.ward import account_in, workspace_on
from support.window import passage
from wardnote.note.rows import Consented, Heard, Started
from wardnote.note.transcript import Passage
from wardnote.store.audit import Deed, Wanted
from wardnote.store.keys import new_key
from wardnote.store.people import Right
from wardnote.store.store import Store
from wardnote.workspace.notes.open_note import OpenNote
from wardnote.workspace.workspace import Workspace

FOLEY = passage("폴리를 제거함", ("폴리", "Foley", "sure"))


class Desk:
    def __init__(self) -> None:
        self.store = Store(None, new_key())
        self.workspace = workspace_on(self.store)

    def note(
        self, *said: str | Passage, name: str = "Quenby Marker", language: str = "en", talk: bool = False
    ) -> OpenNote:
        """A line starts every three seconds, and lasts two."""
        patient = self.store.patients.ensure(name, "007", "3")
        started = Started(language, "whisper-x", "9.9.9", 42)
        note_id = self.store.notes.create(patient, account_in(self.store, "Nurse"), started)
        if talk:
            self.store.notes.append(note_id, Consented(), account_in(self.store, "Nurse"))
        for number, each in enumerate(said):
            heard = passage(each) if isinstance(each, str) else each
            timed = replace(heard.utterance, start_s=3.0 * number, end_s=3.0 * number + 2)
            self.store.notes.append(note_id, Heard(number, replace(heard, utterance=timed)))
        return self.workspace.open(note_id)

    def colleague(self, name: str, *rights: Right) -> Workspace:
        return Workspace(self.workspace.station, self.store.people.add(name, rights))

    def set_policy(self, **rules: object) -> None:
        old = self.workspace.preferences
        self.workspace.set_preferences(replace(old, policy=replace(old.policy, **rules)))

    def audited(self, *deeds: Deed) -> list[tuple[str, str]]:
        events = reversed(self.store.audit.events(Wanted(deeds=deeds)))
        return [(event.deed, event.detail) for event in events]


@pytest.fixture
def desk() -> Iterator[Desk]:
    made = Desk()
    yield made
    made.workspace.close()

"""Work that is still to be done on a note. A job is a stored row, so a crash loses none."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import msgspec

from wardnote.note.transcript import Utterance
from wardnote.store.database import Database

# "transcribe" turns audio or a given text into lines, "learn" takes the lessons from a signed note,
# "reconsider" brings new lessons to a draft, "diarize" finds speakers, and "advise" asks the LLM.
JobKind = Literal["transcribe", "learn", "reconsider", "diarize", "advise"]
# What is still adding audio to the note, if anything. "paused" is a microphone that may go on.
Feed = Literal["", "file", "microphone", "paused"]
DICTATING: tuple[Feed, ...] = "microphone", "paused"


@dataclass(frozen=True)
class Job:
    id: int
    note_id: int
    kind: JobKind
    feed: Feed
    text: str
    # How many samples are done with, and how many lines they gave.
    position: int
    lines: int
    # Why the job is not running: a fault, or "" if a person stopped it. None while it runs.
    stopped: str | None
    # Someone is waiting for it: it was dictated, and stays so after Stop.
    live: bool

    @property
    def given(self) -> list[Utterance]:
        """Text that came with the note, and takes the place of recognition."""
        return msgspec.json.decode(self.text or "[]", type=list[Utterance])


class Jobs:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(
        self,
        note_id: int,
        kind: JobKind,
        feed: Feed = "",
        given: Sequence[Utterance] = (),
        position: int = 0,
        lines: int = 0,
    ) -> None:
        """Takes the place of the note's job of that kind, whose late results then go nowhere."""
        self._db.run(
            "INSERT OR REPLACE INTO jobs (note_id, kind, feed, text, position, lines, live)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            note_id,
            kind,
            feed,
            msgspec.json.encode(given).decode() if given else "",
            position,
            lines,
            feed in DICTATING,
        )

    def all(self) -> list[Job]:
        return [Job(*row) for row in self._db.run("SELECT * FROM jobs ORDER BY id")]

    def transcription(self, note_id: int) -> Job | None:
        return self.of(note_id, "transcribe")

    def of(self, note_id: int, kind: JobKind) -> Job | None:
        rows = self._db.run("SELECT * FROM jobs WHERE note_id = ? AND kind = ?", note_id, kind)
        return Job(*rows[0]) if rows else None

    def is_current(self, job: Job) -> bool:
        return self._db.value("SELECT position FROM jobs WHERE id = ?", job.id) is not None

    def advance(self, job: Job, samples: int, lines: int) -> None:
        self._db.run(
            "UPDATE jobs SET position = ?, lines = ? WHERE id = ?",
            job.position + samples,
            job.lines + lines,
            job.id,
        )

    def finish(self, job: Job) -> None:
        self._db.run("DELETE FROM jobs WHERE id = ?", job.id)

    def cancel(self, note_id: int) -> None:
        self._db.run("DELETE FROM jobs WHERE note_id = ?", note_id)

    def set_feed(self, note_id: int, feed: Feed) -> None:
        self._db.run(
            "UPDATE jobs SET feed = ?, live = live OR ? WHERE note_id = ? AND kind = 'transcribe'",
            feed,
            feed in DICTATING,
            note_id,
        )

    def set_stopped(self, job: Job, reason: str | None) -> None:
        self._db.run("UPDATE jobs SET stopped = ? WHERE id = ?", reason, job.id)

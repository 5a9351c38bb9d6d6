"""Exporting the signed notes as speech to measure and adapt the recogniser with."""

import errno
import hashlib
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Literal

from wardnote.audio import RATE
from wardnote.errors import WardnoteError
from wardnote.export.clips import Cutter, Flaw
from wardnote.export.corpus import CorpusWriter
from wardnote.folders import home_folder
from wardnote.note.review import Review
from wardnote.note.transcript import Span
from wardnote.splits import Split
from wardnote.store.copies import Told, untold
from wardnote.store.notes import NoteSummary
from wardnote.store.store import Store
from wardnote.store.unfinished import unfinished_folder
from wardnote.workspace.access import Access
from wardnote.workspace.jobs.worker import Worker, WorkerDied

Reason = Literal["no audio", "addendum"]
# The rest of the time goes to finding terms.
_CUTTING = 0.85


@dataclass
class Exported:
    notes: int = 0
    seconds: float = 0
    # By language. With none, no folder was made.
    utterances: dict[str, Counter[Split]] = field(default_factory=dict)
    notes_left_out: Counter[Reason] = field(default_factory=Counter)
    utterances_left_out: Counter[Flaw] = field(default_factory=Counter)


class Corpus:
    def __init__(self, store: Store, access: Access) -> None:
        self._store, self._access = store, access

    def check(self, folder: Path) -> None:
        """Says why this person cannot export to that folder, if so."""
        self._access.require("administrator")
        if folder.resolve().is_relative_to((self._store.folder or home_folder()).resolve()):
            raise WardnoteError("Keep the corpus outside the workspace's folder.")
        if os.path.lexists(folder):
            raise WardnoteError(f"{folder} exists already. Choose a new name for the corpus.")

    def export(self, folder: Path, language: str | None = None, told: Told = untold) -> Exported:
        self.check(folder)
        worker = Worker(Cutter)
        try:
            # The demo has no folder in which to note the draft.
            with _made_whole(folder, self._store.folder or folder.parent) as draft:
                return _Export(self._store, self._access, worker, draft, told).run(language)
        except WorkerDied as error:
            raise WardnoteError("The export stopped unexpectedly, so no corpus was made.") from error
        finally:
            worker.kill()


class _Export:
    def __init__(self, store: Store, access: Access, worker: Worker[Cutter], draft: Path, told: Told) -> None:
        self._store, self._access, self._worker, self._draft, self._told = store, access, worker, draft, told
        self._writers: dict[str, CorpusWriter] = {}
        self._exported, self._clips, self._searched = Exported(), 0, 0

    def run(self, language: str | None) -> Exported:
        self._worker.call(Cutter.teach, self._store.terms.entries())
        signed = self._store.notes.signed_ids(language)
        for done, note_id in enumerate(signed):
            self._go_on(_CUTTING * done / len(signed))
            self._take(note_id)
        for code, writer in self._writers.items():
            self._exported.utterances[code] = writer.finish(partial(self._terms_in, code=code))
        self._go_on(1)
        return self._exported

    def _go_on(self, fraction: float) -> None:
        # The idle lock may fall during a long export.
        self._access.require("administrator", even_locked=True)
        self._told(fraction)

    def _take(self, note_id: int) -> None:
        store, exported = self._store, self._exported
        with store.lock:
            if not store.notes.exists(note_id):
                return
            note, length = store.notes.summary(note_id), store.recordings.length(note_id)
            # An addendum is free text, so any may correct what was said.
            if not length or store.addenda.of(note_id):
                exported.notes_left_out["addendum" if length else "no audio"] += 1
                return
            rows = store.notes.rows(note_id)
        review = Review(rows.values())
        cut = self._worker.call(Cutter.cut, review.lines, note.language, note.patient, length)
        exported.utterances_left_out.update(cut.flaws)
        if not cut.clips:
            return
        with store.transaction():
            self._refuse_if_erased(note_id)
            self._access.log("exported", note_id, "corpus")
        if note.language not in self._writers:
            self._writers[note.language] = CorpusWriter(self._draft / note.language)
        has_cast = review.is_conversation or len(review.cast) > 1
        for clip in cut.clips:
            with store.lock:
                self._refuse_if_erased(note_id)
                samples = store.recordings.read(note_id, clip.start, clip.end - clip.start)
            speaker = self._opaque(f"{note.uid} {clip.speaker}") if has_cast else self._author_of(note)
            self._writers[note.language].add(self._opaque(note.uid), speaker, clip, samples)
            exported.seconds += len(samples) / RATE
        exported.notes += 1
        self._clips += len(cut.clips)

    def _refuse_if_erased(self, note_id: int) -> None:
        if not self._store.recordings.length(note_id):
            raise WardnoteError("A recording was erased during the export, so no corpus was made. Try again.")

    def _terms_in(self, reference: str, code: str) -> list[Span]:
        self._go_on(_CUTTING + (1 - _CUTTING) * self._searched / self._clips)
        self._searched += 1
        return self._worker.call(Cutter.terms_in, reference, code)

    def _author_of(self, note: NoteSummary) -> str:
        return self._opaque(f"author {note.author}")

    def _opaque(self, name: str) -> str:
        """The same in every corpus of this workspace. Without its key, it matches no other export's ids."""
        return hashlib.blake2b(
            name.encode(), digest_size=8, key=self._store.key, person=b"corpus"
        ).hexdigest()


@contextmanager
def _made_whole(folder: Path, workspace: Path) -> Iterator[Path]:
    try:
        with unfinished_folder(folder, workspace) as scratch:
            draft = scratch / "corpus"
            draft.mkdir(0o700)
            yield draft
            if any(draft.iterdir()):
                draft.rename(folder)
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise WardnoteError("The disk is full, so no corpus was made.") from error
        raise WardnoteError(f"No corpus was made: {error.strerror}.") from error


def usual_name() -> str:
    return f"wardnote-corpus-{datetime.now():%Y-%m-%d-%H%M%S}"

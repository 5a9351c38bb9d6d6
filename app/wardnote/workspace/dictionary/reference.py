"""Looking things up in the dictionary and the notes. A call may take a moment; any thread may make it."""

import threading
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice

from wardnote.audio import RATE, Samples
from wardnote.errors import WardnoteError
from wardnote.language import LANGUAGES
from wardnote.lexicon.entry import Entry
from wardnote.note.transcript import Edit, Passage, Span, Utterance
from wardnote.pipeline import Context
from wardnote.store.examples import Example
from wardnote.store.store import Store
from wardnote.store.uses import Record
from wardnote.terms.vetting import Vetted
from wardnote.workspace.access import Access
from wardnote.workspace.dictionary.desk import Desk, Scope
from wardnote.workspace.dictionary.standing import Standing, Teacher
from wardnote.workspace.jobs.worker import Worker, WorkerDied

_MOST_TRIED = 200


@dataclass(frozen=True)
class Impact:
    vetted: Vetted
    # Whether a title such as "Dr" marks the heard words as a name in some note.
    has_a_title: bool
    changes: list[tuple[Example, list[Edit]]]
    # There are earlier sentences, which were not tried.
    is_partial: bool


class Reference:
    def __init__(self, store: Store, access: Access, standing: Standing) -> None:
        self._store, self._access, self._teacher = store, access, Teacher(standing)
        self._worker: Worker[Desk] | None = None
        self._lock = threading.Lock()
        self._audited: set[int] = set()

    def search(
        self, query: str, language: str = "", scope: Scope = "all", most: int = 300, *, by_sound: bool = True
    ) -> list[Entry]:
        """The ward's and the shipped entries, best first. An empty query gives the ward's latest."""
        with self._desk() as desk:
            return desk.call(
                Desk.search, unicodedata.normalize("NFC", query), language, scope, most, by_sound
            )

    def try_sentence(self, text: str, language: str) -> Passage:
        with self._desk() as desk:
            return desk.call(
                Desk.correct, [Utterance(unicodedata.normalize("NFC", text))], Context(language)
            )[0]

    def vet(self, entries: Sequence[Entry]) -> list[Vetted]:
        with self._desk() as desk:
            return desk.call(Desk.vet, entries, self._store.people.names())

    def impact(self, entry: Entry) -> Impact:
        """What it would change in the latest sentences that could hold it. No note is altered."""
        found = list(islice(self._store.examples.holding(entry), _MOST_TRIED + 1))
        tried, [vetted] = found[:_MOST_TRIED], self.vet([entry])
        with self._desk() as desk:
            edits = desk.call(Desk.edits_by, vetted.entry, [(each.text, each.language) for each in tried])
        has_a_title = any(
            LANGUAGES[each.language].is_a_name(each.text, Span(at, at + len(entry.heard)))
            for each in tried
            if entry.heard and (at := each.text.lower().find(entry.heard.lower())) >= 0
        )
        changes = [change for change in zip(tried, edits, strict=True) if change[1]]
        self._shown([example for example, _ in changes])
        return Impact(vetted, has_a_title, changes, len(found) > _MOST_TRIED)

    def examples(self, entry: Entry, most: int = 50) -> list[Example]:
        """Where reviewers made this correction."""
        return self._shown(self._store.examples.taught(entry, most))

    def touched(self, entry: Entry) -> list[Example]:
        """Every sentence of a signed note in which it was proposed."""
        return self._shown(self._store.examples.proposed(entry))

    def record(self, entry: Entry) -> Record:
        return self._store.uses.record(entry)

    def audio(self, example: Example) -> Samples:
        """Empty if the sentence has none."""
        self._access.require("annotator")
        self._access.log_reading("played", example.note_id, "a sentence")
        start_s, end_s = example.start_s or 0, example.end_s or 0
        return self._store.recordings.read(
            example.note_id, round(start_s * RATE), round((end_s - start_s) * RATE)
        )

    def close(self) -> None:
        """Gives the worker's memory back. A later call starts another."""
        worker, self._worker = self._worker, None
        if worker:
            worker.kill()

    def _shown(self, examples: list[Example]) -> list[Example]:
        """Each note is audited once for a sign-in, however often its sentences come up."""
        self._access.require("annotator")
        if news := {example.note_id for example in examples} - self._audited:
            with self._store.transaction():
                for note_id in sorted(news):
                    self._access.log("viewed", note_id, "a sentence")
            self._audited |= news
        return examples

    @contextmanager
    def _desk(self) -> Iterator[Worker[Desk]]:
        self._access.require("annotator")
        with self._lock:
            self._worker = worker = self._worker or Worker(Desk)
            try:
                self._teacher.bring_up_to_date(worker, Desk)
                yield worker
            except WorkerDied as error:
                self.close()
                raise WardnoteError("The dictionary's helper stopped. Try again.") from error

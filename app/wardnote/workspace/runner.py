"""The thread that takes stored jobs to the worker, a window of audio at a time, and stores the results."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress

from wardnote.audio import RATE
from wardnote.errors import cause_of
from wardnote.lexicon.entry import Entry
from wardnote.note.review import Review
from wardnote.note.rows import Heard, Proposed, Row
from wardnote.note.transcript import Passage
from wardnote.pipeline import Context, Pipeline
from wardnote.speech import LOOKAHEAD_S
from wardnote.speech.folders import is_installed, model_for
from wardnote.store.jobs import Feed, Job
from wardnote.store.store import Store
from wardnote.workspace.worker import Worker, WorkerDied

_MOST_RESTARTS = 2
# Lessons come first, so that the very next note has them.
_LEARN, _LIVE, _RECONSIDER, _IMPORT = range(4)


class Runner:
    def __init__(
        self, store: Store, vocabulary: Callable[[], list[Entry]], changed: Callable[[int], None]
    ) -> None:
        self._store, self._vocabulary, self._changed = store, vocabulary, changed
        self._worker: Worker | None = None
        self._is_taught = False
        self._restarts = 0
        # Jobs that wait for audio, with their note's length and feed when the worker asked for more.
        self._starved: dict[int, tuple[int, Feed]] = {}
        self._wake = threading.Event()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="runner", daemon=True)
        self._thread.start()

    def wake(self) -> None:
        self._wake.set()

    def reteach(self) -> None:
        self._is_taught = False

    def close(self) -> None:
        self._closing = True
        while self._thread.is_alive():
            self.wake()
            if worker := self._worker:
                worker.kill()
            self._thread.join(0.05)
        self._drop_worker()

    def _run(self) -> None:
        with suppress(Exception):  # The first job meets the same fault, and reports it.
            self._warm_up()
        while not self._closing:
            self._wake.clear()
            job = None
            try:
                job = self._next_job()
                if job:
                    self._attempt(job)
            except Exception:
                # The store cannot even record a fault. The job stays as it was, for the next wake.
                job = None
            if job is None and not self._closing:
                self._wake.wait()

    def _warm_up(self) -> None:
        if self._next_job() is None:
            language = self._store.settings.read().language
            model = model_for(language)
            self._ready_worker().call(Pipeline.warm_up, language, model if is_installed(model) else None)

    def _next_job(self) -> Job | None:
        def is_starved(job: Job) -> bool:
            had = self._starved.get(job.id)
            return bool(job.feed) and had == (self._store.recordings.length(job.note_id), job.feed)

        jobs = [job for job in self._store.jobs.all() if job.stopped is None]
        if any(job.feed == "microphone" for job in jobs):
            # A window of an import cannot be interrupted, and would hold up the speaker's next words.
            jobs = [job for job in jobs if _rank(job) <= _LIVE]
        return min((job for job in jobs if not is_starved(job)), key=_rank, default=None)

    def _attempt(self, job: Job) -> None:
        step = {"transcribe": self._transcribe, "learn": self._learn, "reconsider": self._reconsider}[
            job.kind
        ]
        try:
            summary = self._store.notes.summary(job.note_id)
            step(job, Context(summary.language, names=(summary.patient.name, summary.author)))
            self._restarts = 0
        except WorkerDied:
            self._drop_worker()
            self._restarts += 1
            if self._restarts > _MOST_RESTARTS and not self._closing:
                self._restarts = 0
                self._store.jobs.set_stopped(job, "The recogniser keeps stopping. Memory may be short.")
        except Exception as error:
            self._store.jobs.set_stopped(job, cause_of(error))
        self._changed(job.note_id)

    def _ready_worker(self) -> Worker:
        if self._worker is None:
            self._worker, self._is_taught = Worker(), False
        if not self._is_taught:
            # Set first, so that an approval made during the call asks for another.
            self._is_taught = True
            try:
                self._worker.call(Pipeline.teach, self._vocabulary())
            except Exception:
                self._is_taught = False
                raise
        return self._worker

    def _drop_worker(self) -> None:
        if self._worker:
            self._worker.kill()
            self._worker = None

    def _transcribe(self, job: Job, context: Context) -> None:
        length = self._store.recordings.length(job.note_id)
        passages: list[Passage] = []
        consumed = 0
        if given := job.given:
            passages = self._ready_worker().call(Pipeline.correct, given, context)
            consumed = length
        elif job.position < length:
            samples = self._store.recordings.read(job.note_id, job.position, LOOKAHEAD_S * RATE)
            passages, consumed = self._ready_worker().call(
                Pipeline.hear,
                samples,
                context,
                model_for(context.language),
                start_s=job.position / RATE,
                more=job.feed in ("file", "microphone") or job.position + len(samples) < length,
                live=job.live,
            )
        if not consumed:
            self._starved[job.id] = length, job.feed
        with self._store.transaction():
            self._deliver(job, (Heard(line, passage) for line, passage in enumerate(passages, job.lines)))
            if consumed or passages:
                self._store.jobs.advance(job, consumed, len(passages))
            # Asked afresh, since more may have been dictated during the call.
            now = self._store.jobs.transcription(job.note_id)
            if now and not now.feed and now.position >= self._store.recordings.length(job.note_id):
                self._store.jobs.finish(job)
                self._starved.pop(job.id, None)

    def _learn(self, job: Job, context: Context) -> None:
        review = Review(self._store.notes.rows(job.note_id).values())
        lessons = self._ready_worker().call(Pipeline.learn, review.lines, context)
        with self._store.transaction():
            for lesson in lessons:
                self._store.lessons.add(job.note_id, lesson.line, lesson.entry, lesson.typed)
            for draft in self._store.notes.drafts() if lessons else ():
                if draft.language == context.language:
                    self._store.jobs.add(draft.id, "reconsider")
            self._store.jobs.finish(job)
        if lessons:
            self.reteach()

    def _reconsider(self, job: Job, context: Context) -> None:
        lines = Review(self._store.notes.rows(job.note_id).values()).lines
        passages = self._ready_worker().call(Pipeline.correct, [line.utterance for line in lines], context)
        news = (
            Proposed(number, edit)
            for number, (line, passage) in enumerate(zip(lines, passages, strict=True))
            for edit in passage.edits
            if edit.source == "learned" and not any(s.edit == edit for s in line.standings)
        )
        with self._store.transaction():
            self._deliver(job, news)
            self._store.jobs.finish(job)

    def _deliver(self, job: Job, rows: Iterable[Row]) -> None:
        """A result is dropped if its note was signed or transcribed anew in the meantime."""
        if self._store.jobs.is_current(job):
            for row in rows:
                self._store.notes.append(job.note_id, row)


def _rank(job: Job) -> int:
    return (
        _LIVE if job.live else {"learn": _LEARN, "reconsider": _RECONSIDER, "transcribe": _IMPORT}[job.kind]
    )

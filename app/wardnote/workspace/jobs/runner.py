"""Takes recognition and learning to the warm worker, a window of audio at a time."""

import threading
from collections.abc import Callable
from contextlib import suppress

from wardnote.audio import RATE
from wardnote.errors import WardnoteError
from wardnote.note.review import Review
from wardnote.note.rows import Heard, Proposed
from wardnote.note.transcript import Passage
from wardnote.pipeline import Context, Pipeline
from wardnote.speech import LOOKAHEAD_S
from wardnote.speech.folders import is_installed, model_for
from wardnote.store.jobs import Feed, Job
from wardnote.store.store import Store
from wardnote.terms.uses import uses_in
from wardnote.workspace.dictionary.standing import Standing, Teacher
from wardnote.workspace.jobs.lane import Lane
from wardnote.workspace.jobs.worker import Worker, WorkerDied

_MOST_RESTARTS = 2
# Lessons come first, so that the very next note has them.
_RANKS, _LIVE = {"learn": 0, "reconsider": 2, "transcribe": 3}, 1


class Runner(Lane):
    def __init__(self, store: Store, standing: Standing, changed: Callable[[int], None]) -> None:
        super().__init__(store, changed)
        self._standing = standing
        self._worker: Worker[Pipeline] | None = None
        # The worker answers one caller at a time.
        self._turn = threading.Lock()
        self._teacher = Teacher(standing)
        self._restarts = 0
        # Jobs that wait for audio, with their note's length and feed when the worker asked for more.
        self._starved: dict[int, tuple[int, Feed]] = {}

    def try_model(self, language: str, model: str) -> bool:
        """Has the worker load the model in place of its own. False if it has notes to work on."""
        with self._turn:
            if self._closing or any(job.kind in _RANKS for job in self._running_jobs()):
                return False
            try:
                self._ready_worker().call(Pipeline.warm_up, language, model)
            except WorkerDied:
                self._worker = None
                raise
        return True

    def _run(self) -> None:
        with suppress(Exception), self._turn:  # The first job meets the same fault, and reports it.
            self._warm_up()
        super()._run()

    def _warm_up(self) -> None:
        if self._next_job(self._running_jobs()) is None:
            language = self._store.settings.read().language
            model = model_for(language)
            self._ready_worker().call(Pipeline.warm_up, language, model if is_installed(model) else None)

    def _next_job(self, jobs: list[Job]) -> Job | None:
        def is_starved(job: Job) -> bool:
            had = self._starved.get(job.id)
            return bool(job.feed) and had == (self._store.recordings.length(job.note_id), job.feed)

        jobs = [job for job in jobs if job.kind in _RANKS]
        if any(job.feed == "microphone" for job in jobs):
            # A window of an import cannot be interrupted, and would hold up the speaker's next words.
            jobs = [job for job in jobs if _rank(job) <= _LIVE]
        return min((job for job in jobs if not is_starved(job)), key=_rank, default=None)

    def _interrupt(self) -> None:
        if worker := self._worker:
            worker.kill()

    def _step(self, job: Job) -> None:
        steps = {"transcribe": self._transcribe, "learn": self._learn, "reconsider": self._reconsider}
        summary = self._store.notes.summary(job.note_id)
        try:
            with self._turn:
                steps[job.kind](job, Context(summary.language, names=(summary.patient.name, summary.author)))
            self._restarts = 0
        except WorkerDied as error:
            self._interrupt()
            self._worker, self._restarts = None, (self._restarts + 1) % (_MOST_RESTARTS + 1)
            if not self._restarts:
                raise WardnoteError("The recogniser keeps stopping. Memory may be short.") from error

    def _ready_worker(self) -> Worker[Pipeline]:
        if self._worker is None:
            self._worker = Worker(Pipeline)
        self._teacher.bring_up_to_date(self._worker)
        return self._worker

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
                self._finish(job)
                self._starved.pop(job.id, None)

    def _learn(self, job: Job, context: Context) -> None:
        rows = list(self._store.notes.rows(job.note_id).values())
        lines = Review(rows).lines
        lessons = self._ready_worker().call(Pipeline.learn, lines, context)
        with self._store.transaction():
            if not self._store.jobs.is_current(job):
                return
            for lesson in lessons:
                self._store.lessons.add(job.note_id, lesson.line, lesson.entry, lesson.typed)
            for draft in self._store.notes.drafts() if lessons else ():
                if draft.language == context.language:
                    self._store.jobs.add(draft.id, "reconsider")
            uses = list(uses_in(rows, lines))
            self._store.uses.add(job.note_id, context.language, uses)
            self._store.jobs.finish(job)
        self._standing.take_in(context.language, uses)

    def _reconsider(self, job: Job, context: Context) -> None:
        lines = self._review(job).lines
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


def _rank(job: Job) -> int:
    return _LIVE if job.live else _RANKS[job.kind]

"""A thread that does stored jobs of some kinds, one step at a time, so that no kind waits for another."""

from collections.abc import Callable, Iterable

from wardnote.conversation import role_suggestion
from wardnote.errors import cause_of
from wardnote.note.review import Review
from wardnote.note.rows import Row
from wardnote.store.jobs import Job, JobKind
from wardnote.store.store import Store
from wardnote.workspace.jobs.sleeper import Sleeper


class Lane(Sleeper):
    def __init__(self, store: Store, changed: Callable[[int], None]) -> None:
        super().__init__()
        self._store, self._changed = store, changed

    def _next_job(self, jobs: list[Job]) -> Job | None:
        """The one to work on now, among all that are not stopped."""
        raise NotImplementedError

    def _step(self, job: Job) -> None:
        raise NotImplementedError

    def _run(self) -> None:
        while not self._closing:
            self._wake.clear()
            try:
                job = self._next_job(self._running_jobs())
                if job:
                    self._attempt(job)
            except Exception:
                # The store cannot even record a fault. The job stays as it was, for the next wake.
                job = None
            if job is None and not self._closing:
                self._wake.wait()

    def _running_jobs(self) -> list[Job]:
        return [job for job in self._store.jobs.all() if job.stopped is None]

    def _attempt(self, job: Job) -> None:
        try:
            self._step(job)
        except Exception as error:
            if not self._closing:
                self._store.jobs.set_stopped(job, cause_of(error))
        self._changed(job.note_id)

    def _review(self, job: Job) -> Review:
        return Review(self._store.notes.rows(job.note_id).values())

    def _deliver(self, job: Job, rows: Iterable[Row]) -> bool:
        """A result is dropped if its note was signed or transcribed anew in the meantime."""
        with self._store.transaction():
            is_wanted = self._store.jobs.is_current(job)
            for row in rows if is_wanted else ():
                self._store.notes.append(job.note_id, row)
        return is_wanted

    def _finish(self, job: Job) -> None:
        """Ends the job and queues what follows it: speakers after recognition, and the LLM after both."""
        with self._store.transaction():
            if not self._store.jobs.is_current(job):
                return
            self._store.jobs.finish(job)
            is_talk = job.kind == "transcribe" and self._store.notes.summary(job.note_id).is_conversation
            if is_talk and job.given:  # Its turns came with their speakers.
                self._store.notes.append(job.note_id, role_suggestion(self._review(job)))
            if is_talk and not job.given:
                self._store.jobs.add(job.note_id, "diarize")
            elif job.kind in ("transcribe", "diarize") and self._store.settings.read().llm.model:
                self._store.jobs.add(job.note_id, "advise")


class YieldingLane(Lane):
    """Its work takes both cores for minutes, so it gives way to dictation and starts again afterwards."""

    kind: JobKind
    _job: Job | None = None
    _gave_way = False

    def wake(self) -> None:
        if (job := self._job) and not self._is_wanted(job):
            self._gave_way = True
            self._interrupt()
        super().wake()

    @property
    def _is_called_off(self) -> bool:
        return self._closing or self._gave_way

    def _is_wanted(self, job: Job) -> bool:
        return self._store.jobs.is_current(job) and not any(each.live for each in self._running_jobs())

    def _next_job(self, jobs: list[Job]) -> Job | None:
        is_busy = any(job.live for job in jobs)
        return None if is_busy else next((job for job in jobs if job.kind == self.kind), None)

    def _attempt(self, job: Job) -> None:
        self._job, self._gave_way = job, False
        try:
            super()._attempt(job)
        finally:
            self._job = None

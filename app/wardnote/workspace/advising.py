"""Asks the LLM about finished notes. It has a worker of its own, so that nothing ever waits for it."""

from collections.abc import Callable

from wardnote.pipeline import Pipeline
from wardnote.store.jobs import Job
from wardnote.store.store import Store
from wardnote.workspace.lane import Lane
from wardnote.workspace.worker import Worker, WorkerDied


class Advising(Lane):
    def __init__(self, store: Store, changed: Callable[[int], None]) -> None:
        super().__init__(store, changed)
        self._worker: Worker | None = None

    def _next_job(self, jobs: list[Job]) -> Job | None:
        # The model would take both cores from someone who is waiting for their words.
        is_busy = any(job.live for job in jobs)
        return None if is_busy else next((job for job in jobs if job.kind == "advise"), None)

    def _interrupt(self) -> None:
        if worker := self._worker:
            worker.kill()

    def _step(self, job: Job) -> None:
        settings, notices = self._store.settings.read().llm, []
        self._worker = worker = Worker()
        try:
            worker.call(Pipeline.consult, self._review(job), settings)
            while (reply := worker.call(Pipeline.next_advice)) and self._deliver(job, reply[0]):
                notices += [reply[1]] if reply[1] else []
                self._changed(job.note_id)
        except WorkerDied:
            if self._closing:
                return
            notices.append("The language model's helper stopped, so it gave no more suggestions.")
        finally:
            worker.kill()
        with self._store.transaction():
            if notices and self._store.jobs.is_current(job):
                self._store.notes.add_notice(job.note_id, notices[0])
            self._finish(job)

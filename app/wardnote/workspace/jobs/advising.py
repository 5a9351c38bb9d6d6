"""Asks the LLM about finished notes. It has a worker of its own, so that nothing ever waits for it."""

from collections.abc import Callable

from wardnote.pipeline import Pipeline
from wardnote.store.jobs import Job
from wardnote.store.store import Store
from wardnote.workspace.jobs.lane import YieldingLane
from wardnote.workspace.jobs.worker import Worker, WorkerDied


class Advising(YieldingLane):
    kind = "advise"

    def __init__(self, store: Store, changed: Callable[[int], None]) -> None:
        super().__init__(store, changed)
        self._worker: Worker[Pipeline] | None = None
        self._settings = store.settings.read().llm

    def _is_wanted(self, job: Job) -> bool:
        """A server whose permission was just taken away must get no more text."""
        return super()._is_wanted(job) and self._settings == self._store.settings.read().llm

    def _interrupt(self) -> None:
        if worker := self._worker:
            worker.kill()

    def _step(self, job: Job) -> None:
        self._settings, notices = self._store.settings.read().llm, []
        self._worker = worker = Worker(Pipeline)
        try:
            worker.call(Pipeline.consult, self._review(job), self._settings)
            while (reply := worker.call(Pipeline.next_advice)) and self._deliver(job, reply.rows):
                notices += [reply.notice] if reply.notice else []
                self._changed(job.note_id)
        except WorkerDied:
            if self._is_called_off:
                return
            notices.append("The language model's helper stopped, so it gave no more suggestions.")
        finally:
            worker.kill()
        with self._store.transaction():
            if notices and self._store.jobs.is_current(job):
                self._store.notes.add_notice(job.note_id, " ".join(notices))
            self._finish(job)

"""Tells a conversation's speakers apart, and suggests their roles, once it is transcribed."""

from collections.abc import Callable, Iterator

from wardnote.audio import RATE, Samples
from wardnote.conversation import NO_SPEAKER_MODEL, attribution, role_suggestion
from wardnote.errors import WardnoteError
from wardnote.note.rows import Row
from wardnote.speakers.diarizer import Diarizer, Segment
from wardnote.speakers.folders import speaker_model
from wardnote.store.jobs import Job
from wardnote.store.store import Store
from wardnote.workspace.lane import Lane

_BLOCK = 30 * RATE


class Diarizing(Lane):
    def __init__(self, store: Store, changed: Callable[[int], None]) -> None:
        super().__init__(store, changed)
        self._running: tuple[Job, Diarizer] | None = None
        # From 0 to 1, by note.
        self.done: dict[int, float] = {}

    def wake(self) -> None:
        if (running := self._running) and not self._store.jobs.is_current(running[0]):
            self._interrupt()
        super().wake()

    def skip(self, job: Job) -> None:
        """The speakers are left to be set by hand."""
        self._finish(job)

    def _next_job(self, jobs: list[Job]) -> Job | None:
        if any(job.feed == "microphone" for job in jobs):
            return None
        return next((job for job in jobs if job.kind == "diarize"), None)

    def _interrupt(self) -> None:
        if running := self._running:
            running[1].cancel()

    def _step(self, job: Job) -> None:
        notice, segments = "", []
        try:
            segments = self._segments(job)
        except WardnoteError as error:
            if self._closing:
                return
            # The text is there all the same, so this costs a notice and does not hold up signing.
            notice = str(error)
        with self._store.transaction():
            review = self._review(job)
            rows: list[Row] = []
            if segments:
                rows.append(attribution(review, segments))
                review.apply(rows[0])
                rows.append(role_suggestion(review))
            if self._deliver(job, rows) and notice not in self._store.notes.summary(job.note_id).notice:
                self._store.notes.add_notice(job.note_id, notice)
            self._finish(job)

    def _segments(self, job: Job) -> list[Segment]:
        folder = speaker_model()
        if folder is None:
            raise WardnoteError(NO_SPEAKER_MODEL)

        def report(fraction: float) -> None:
            self.done[job.note_id] = fraction
            self._changed(job.note_id)

        self._running = job, Diarizer(folder)
        try:
            return self._running[1].run(self._audio(job.note_id), progress=report)
        finally:
            self._running = None
            self.done.pop(job.note_id, None)

    def _audio(self, note_id: int) -> Iterator[Samples]:
        for start in range(0, self._store.recordings.length(note_id), _BLOCK):
            yield self._store.recordings.read(note_id, start, _BLOCK)

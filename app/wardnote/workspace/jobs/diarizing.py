"""Tells a conversation's speakers apart, and suggests their roles, once it is transcribed."""

from collections.abc import Callable, Iterator

from wardnote.audio import RATE, Samples
from wardnote.conversation import attribution, role_suggestion, speaker_model_or_error
from wardnote.errors import WardnoteError
from wardnote.note.rows import Row
from wardnote.speakers.diarizer import Diarizer, Segment
from wardnote.store.jobs import Job
from wardnote.store.store import Store
from wardnote.workspace.jobs.lane import YieldingLane

_BLOCK = 30 * RATE


class Diarizing(YieldingLane):
    kind = "diarize"

    def __init__(self, store: Store, changed: Callable[[int], None]) -> None:
        super().__init__(store, changed)
        self._diarizer: Diarizer | None = None
        # From 0 to 1, by note.
        self.done: dict[int, float] = {}

    def skip(self, job: Job) -> None:
        """The speakers are left to be set by hand."""
        self._finish(job)

    def _interrupt(self) -> None:
        if diarizer := self._diarizer:
            diarizer.cancel()

    def _step(self, job: Job) -> None:
        notice, segments = "", []
        try:
            segments = self._segments(job)
        except WardnoteError as error:
            if self._is_called_off:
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
        def report(fraction: float) -> None:
            self.done[job.note_id] = fraction
            self._changed(job.note_id)

        self._diarizer = Diarizer(speaker_model_or_error())
        try:
            return self._diarizer.run(self._audio(job.note_id), progress=report)
        finally:
            self._diarizer = None
            self.done.pop(job.note_id, None)

    def _audio(self, note_id: int) -> Iterator[Samples]:
        for start in range(0, self._store.recordings.length(note_id), _BLOCK):
            yield self._store.recordings.read(note_id, start, _BLOCK)

"""Files and texts to proposals, in this process and with no workspace."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from wardnote.audio import Samples
from wardnote.conversation import attribution, llm_advice, role_suggestion, speaker_model_or_error
from wardnote.errors import WardnoteError
from wardnote.export.proposal import Proposal
from wardnote.llm.settings import LlmSettings
from wardnote.note.review import Review
from wardnote.note.rows import Consented, Heard, Started
from wardnote.note.transcript import Passage, Utterance
from wardnote.note.turns import turn_by_line
from wardnote.pipeline import Context, Pipeline
from wardnote.speakers.diarizer import Diarizer


class Batch:
    def __init__(self, pipeline: Pipeline, language: str, llm: LlmSettings) -> None:
        self._pipeline, self._context, self._llm = pipeline, Context(language), llm

    def correct(self, note_id: str | int, turns: Sequence[Utterance]) -> Proposal:
        """The turns come back one for one."""
        review = self._review(self._pipeline.correct(turns, self._context))
        warnings = self._finish(review)
        return Proposal(note_id, review, turn_by_line(review.lines), warnings)

    def transcribe(
        self, path: Path, model: str, speakers: int | None, progress: Callable[[float], object]
    ) -> Proposal:
        """`speakers` is None to work their number out. `progress` is told the seconds done."""
        from wardnote.audio.decode import EndsEarly, decode

        def readable() -> Iterator[Samples]:
            with suppress(EndsEarly):
                yield from decode(path)

        blocks = decode(path)
        first = next(blocks)  # A bad file is refused before the model takes seconds to load.
        passages, damage = [], []
        try:
            for passage in self._pipeline.hear_all(chain([first], blocks), self._context, model):
                passages.append(passage)
                progress(passage.utterance.end_s or 0)
        except EndsEarly as error:
            damage.append(str(error))
        review, warnings = self._review(passages), list(damage)
        if speakers != 1 and passages:
            try:
                review.apply(
                    attribution(review, Diarizer(speaker_model_or_error()).run(readable(), speakers))
                )
            except WardnoteError as error:
                warnings.append(str(error))
        warnings += self._finish(review)
        return Proposal(path.stem, review, review.turns, warnings, is_incomplete=bool(damage))

    def _review(self, passages: Iterable[Passage]) -> Review:
        return Review([Started(self._context.language), *(Heard(*each) for each in enumerate(passages))])

    def _finish(self, review: Review) -> list[str]:
        if len(review.cast) > 1:
            review.apply(Consented())
            review.apply(role_suggestion(review))
        notices = []
        for reply in llm_advice(review, self._llm) if self._llm.model else ():
            notices += [reply.notice] if reply.notice else []
            if reply.notice and not reply.unparseable:
                self._llm = LlmSettings()  # A hung server would cost its whole time-out for each note.
            for row in reply.rows:
                review.apply(row)
        return notices

"""Takes each row through the stages. Audio is recognised once, and every stage starts from that."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from time import perf_counter
from typing import Literal

from wardnote.audio import RATE, Samples
from wardnote.audio.decode import decode
from wardnote.conversation import attribution, llm_advice, role_suggestion, speaker_model_or_error
from wardnote.errors import WardnoteError
from wardnote.evaluation.speakers import reference_segments, segments_of
from wardnote.evaluation.stages import Output, Stage, Substitution
from wardnote.export.proposal import Proposal, as_json
from wardnote.llm.settings import LlmSettings
from wardnote.manifest import Item, SpokenTurn
from wardnote.note.review import Review
from wardnote.note.rows import Consented, Heard, Started
from wardnote.note.transcript import Passage, Utterance
from wardnote.pipeline import Context, Pipeline
from wardnote.speakers.diarizer import Diarizer, Segment

RAW, DICTIONARY, SOUND_ALIKE = "raw", "dictionary", "sound-alike"
LLM_ONLY, EVERYTHING = "llm-only", "everything"
# A hung server would cost its whole time-out for each row.
_MOST_LLM_FAILURES_IN_A_ROW = 3

Speakers = int | Literal["auto", "known"] | None


def recognise(items: Iterable[Item], language: str, model: str, label: str) -> Stage:
    """What the model hears in each row's audio, uncorrected. A row with no audio keeps its text."""
    [stage] = Runner(Pipeline(), language, model, [RAW], prefers_audio=True).run(items)
    return Stage(label, stage.outputs)


@dataclass
class _Draft:
    """A row before the LLM sees it."""

    passages: list[Passage] = field(default_factory=list)
    seconds: float = 0
    audio_s: float = 0
    diarized: tuple[Segment, ...] | None = None


@dataclass
class Runner:
    pipeline: Pipeline
    language: str
    model: str | None
    stages: Sequence[str]
    # Whether audio is recognised even where the row has a text.
    prefers_audio: bool = False
    llm: LlmSettings = field(default_factory=LlmSettings)
    speakers: Speakers = None
    _llm_failures: list[str] = field(default_factory=list)

    def run(self, items: Iterable[Item]) -> list[Stage]:
        self.pipeline.warm_up(self.language, self.model)  # Loading is no part of the real-time factor.
        stages = [Stage(name, []) for name in self.stages]
        for item in items:
            try:
                drafts = self._drafts(item)
            except WardnoteError as error:
                drafts, cause = {}, f"{item.place}: {error}"
            for name, outputs in ((stage.label, stage.outputs) for stage in stages):
                outputs.append(self._output(item, drafts[name], name) if drafts else cause)
        return stages

    def _drafts(self, item: Item) -> dict[str, _Draft]:
        raw, full = self._read(item) if not self._uses_audio(item) else self._hear(item)
        if self.speakers and item.audio and self._uses_audio(item) and (item.turns or item.rttm):
            started, diarized = perf_counter(), self._diarize(item, item.audio)
            for draft in (raw, full):
                draft.diarized, draft.seconds = diarized, draft.seconds + perf_counter() - started
        drafts = {RAW: raw, LLM_ONLY: raw, SOUND_ALIKE: full, EVERYTHING: full}
        return drafts | ({DICTIONARY: self._corrected(raw, False)} if DICTIONARY in self.stages else {})

    def _uses_audio(self, item: Item) -> bool:
        return bool(item.audio and (self.prefers_audio or item.text is None))

    @property
    def _needs_sounds(self) -> bool:
        return SOUND_ALIKE in self.stages or EVERYTHING in self.stages

    def _read(self, item: Item) -> tuple[_Draft, _Draft]:
        turns = item.text_turns or [SpokenTurn("A", item.text or "")]
        raw = _Draft([Passage(Utterance(turn.text, speaker=str(turn.speaker))) for turn in turns])
        return raw, self._corrected(raw, True) if self._needs_sounds else _Draft()

    def _hear(self, item: Item) -> tuple[_Draft, _Draft]:
        assert item.audio
        raw, full, context = _Draft(), _Draft(), Context(self.language)

        def measured(blocks: Iterable[Samples]) -> Iterator[Samples]:
            for block in blocks:
                raw.audio_s = full.audio_s = raw.audio_s + len(block) / RATE
                yield block

        if not item.reference:  # Only who spoke when is scored.
            return raw, full
        started, correcting_s, blocks = perf_counter(), 0.0, measured(decode(item.audio))
        for hearing in self.pipeline.hearings(blocks, context, self.model or ""):
            raw.passages += hearing.passages
            heard_at = perf_counter()
            # Sound-alike names are chosen by listening again, so this cannot wait until the end.
            full.passages += self.pipeline.corrected(hearing, context) if self._needs_sounds else []
            correcting_s += perf_counter() - heard_at
        full.seconds = perf_counter() - started
        raw.seconds = full.seconds - correcting_s
        return raw, full

    def _corrected(self, raw: _Draft, by_sound: bool) -> _Draft:
        started, utterances = perf_counter(), [passage.utterance for passage in raw.passages]
        passages = self.pipeline.correct(utterances, Context(self.language), by_sound)
        return replace(raw, passages=passages, seconds=raw.seconds + perf_counter() - started)

    def _diarize(self, item: Item, audio: Path) -> tuple[Segment, ...]:
        count = self.speakers if isinstance(self.speakers, int) else None
        if self.speakers == "known":
            count = len({each.speaker for each in reference_segments(item) or item.turns})
        return tuple(Diarizer(speaker_model_or_error()).run(decode(audio), count))

    def _output(self, item: Item, draft: _Draft, stage: str) -> Output | str:
        started, unparseable = perf_counter(), 0
        review = Review([Started(self.language), *(Heard(*each) for each in enumerate(draft.passages))])
        if draft.diarized and draft.passages:
            review.apply(attribution(review, draft.diarized))
        if stage in (LLM_ONLY, EVERYTHING):
            try:
                unparseable = self._consult(review)
            except WardnoteError as error:
                return f"{item.place}: {error}"
        proposal = as_json(Proposal(item.id, review, review.turns))
        given = () if self._uses_audio(item) else item.text_turns
        texts = proposal["text"].split("\n")
        return Output(
            tuple(SpokenTurn(turn.speaker, text) for turn, text in zip(review.turns, texts, strict=False)),
            bool(given) or draft.diarized is not None,
            segments_of(given) if given else draft.diarized,
            tuple(Substitution(edit["step"] or edit["source"], edit["after"]) for edit in proposal["edits"]),
            unparseable,
            draft.seconds + perf_counter() - started,
            draft.audio_s,
        )

    def _consult(self, review: Review) -> int:
        """How many replies were unparseable. A server's failure must not pass for an LLM with no advice."""
        if len(self._llm_failures) >= _MOST_LLM_FAILURES_IN_A_ROW:
            raise WardnoteError(self._llm_failures[-1])
        if len(review.cast) > 1:
            review.apply(Consented())
            review.apply(role_suggestion(review))
        unparseable = 0
        for reply in llm_advice(review, self.llm):
            if reply.notice and not reply.unparseable:
                self._llm_failures.append(reply.notice)
                raise WardnoteError(reply.notice)
            unparseable += reply.unparseable
            for row in reply.rows:
                review.apply(row)
        self._llm_failures.clear()
        return unparseable

"""The steps after recognition: speakers, roles and the LLM. Each reads a review and gives rows for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from wardnote.errors import WardnoteError
from wardnote.language import language_for
from wardnote.llm.settings import LlmSettings
from wardnote.note.review import Review
from wardnote.note.rows import Attributed, Moved, Proposed, Refused, RolesSuggested, Row
from wardnote.note.speakers import Voice
from wardnote.note.turns import given_to
from wardnote.speakers.assign import voices_of
from wardnote.speakers.diarizer import Segment
from wardnote.speakers.folders import speaker_model
from wardnote.speakers.roles import suggest_roles


class Reply(NamedTuple):
    rows: list[Row]
    # What went wrong: an unparseable reply, or else the server.
    notice: str
    unparseable: int


def speaker_model_or_error() -> Path:
    if folder := speaker_model():
        return folder
    raise WardnoteError(
        "Speakers were not told apart, because no speaker model is installed."
        " Run: wardnote models get community-1"
    )


def attribution(review: Review, segments: Sequence[Segment]) -> Attributed:
    """When more was dictated, earlier lines stay as they are, and people keep the letters they had."""
    lines = review.lines
    found = voices_of([line.utterance for line in lines], segments)
    settled = max((number + 1 for number, line in enumerate(lines) if line.voices), default=0)
    shared = Counter(
        (_speaker_at(voices, word.start), _speaker_at(line.voices, word.start) or line.utterance.speaker)
        for line, voices in zip(lines[:settled], found, strict=False)
        for word in line.utterance.words
    )
    letters: dict[str, str] = {}
    for (new, old), _ in shared.most_common():
        if new not in letters and old not in letters.values():
            letters[new] = old
    unused = review.new_speakers()
    for voice in (voice for voices in found[settled:] for voice in voices):
        if voice.speaker not in letters:
            letters[voice.speaker] = next(unused) if settled else voice.speaker
    return Attributed(
        {
            number: tuple(Voice(voice.start, letters[voice.speaker]) for voice in voices)
            for number, voices in enumerate(found[settled:], settled)
        }
    )


def _speaker_at(voices: Sequence[Voice], offset: int) -> str:
    return next((voice.speaker for voice in reversed(voices) if voice.start <= offset), "")


def role_suggestion(review: Review) -> RolesSuggested:
    return RolesSuggested(suggest_roles((turn.said for turn in review.turns), language_for(review.language)))


def llm_advice(review: Review, settings: LlmSettings) -> Iterator[Reply]:
    """The review is not changed."""
    from wardnote.llm.advice import advise

    lines, turns = list(review.lines), review.turns
    said = [turn.said for turn in turns] if review.is_conversation else None
    roles = {speaker: part.role for speaker, part in review.cast.items()}
    for advice in advise(lines, said, roles, review.language, settings):
        rows: list[Row] = [Proposed(*each) for each in advice.edits]
        rows += [Refused(*each) for each in advice.refused]
        voices: dict[int, tuple[Voice, ...]] = {}
        for index, speaker in advice.moves.items():
            voices = given_to(lines, turns[index].spans, speaker, voices)
        if voices:
            rows.append(Moved(voices))
        if advice.roles:
            rows.append(RolesSuggested(advice.roles))
        yield Reply(rows, advice.notice, advice.unparseable)

"""The steps after recognition: speakers, roles and the LLM. Each reads a review and gives rows for it."""

from collections.abc import Iterator, Sequence

from wardnote.language import language_for
from wardnote.llm.settings import LlmSettings
from wardnote.note.review import Review
from wardnote.note.rows import Attributed, Proposed, Refused, RolesSuggested, Row
from wardnote.note.speakers import Voice
from wardnote.note.turns import given_to
from wardnote.speakers.assign import voices_of
from wardnote.speakers.diarizer import Segment
from wardnote.speakers.roles import suggest_roles

NO_SPEAKER_MODEL = (
    "Speakers were not told apart, because no speaker model is installed."
    " Run: wardnote models get community-1"
)


def attribution(review: Review, segments: Sequence[Segment]) -> Attributed:
    return Attributed(dict(enumerate(voices_of([line.utterance for line in review.lines], segments))))


def role_suggestion(review: Review) -> RolesSuggested:
    return RolesSuggested(suggest_roles((turn.said for turn in review.turns), language_for(review.language)))


def llm_advice(review: Review, settings: LlmSettings) -> Iterator[tuple[list[Row], str]]:
    """The rows from each reply, and a notice if something went wrong. The review is not changed."""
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
            rows.append(Attributed(voices))
        if advice.roles:
            rows.append(RolesSuggested(advice.roles))
        yield rows, advice.notice

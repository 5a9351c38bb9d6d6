"""A reviewed note as plain text."""

from collections import Counter
from collections.abc import Iterable, Mapping

from wardnote.language import language_for
from wardnote.note.review import Review
from wardnote.note.speakers import Part
from wardnote.note.turns import Turn


def note_text(review: Review) -> str:
    return review.text if review.is_signed else turns_text(review, review.turns)


def turns_text(review: Review, turns: Iterable[Turn]) -> str:
    """In a conversation, each turn is headed by its speaker's role."""
    labels = speaker_labels(review.cast, review.language) if review.is_conversation else {}
    return "\n".join(
        f"{labels[turn.speaker]}: {turn.text}" if labels else turn.text for turn in turns if turn.text
    )


def speaker_labels(cast: Mapping[str, Part], language: str) -> dict[str, str]:
    """In the note's language. Two who share a role are told apart by their letters."""
    names = {who: part.detail or language_for(language).role_names[part.role] for who, part in cast.items()}
    uses = Counter(names.values())
    is_plain = {
        who: uses[name] == 1 and (cast[who].detail or cast[who].role != "unknown")
        for who, name in names.items()
    }
    return {who: name if is_plain[who] else f"{name} {who}" for who, name in names.items()}

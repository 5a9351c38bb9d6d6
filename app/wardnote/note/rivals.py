"""Active edits never overlap: rival proposals become the alternatives of one `check` edit."""

from collections.abc import Sequence

from msgspec.structs import replace

from wardnote.note.transcript import Edit

MOST_CHOICES = 3


def merge_rivals(text: str, rivals: Sequence[Edit]) -> Edit:
    """One edit over all that the rivals cover. The first rival gives the first choice and the reason."""
    start, end = min(edit.start for edit in rivals), max(edit.end for edit in rivals)
    choices = dict.fromkeys(
        text[start : edit.start] + choice + text[edit.end : end] for edit in rivals for choice in edit.choices
    )
    after, *alternatives = list(choices)[:MOST_CHOICES]
    return replace(
        rivals[0],
        start=start,
        end=end,
        before=text[start:end],
        after=after,
        alternatives=tuple(alternatives),
        tier="check" if alternatives else rivals[0].tier,
    )

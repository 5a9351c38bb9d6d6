"""Active edits never overlap: rival proposals become the alternatives of one `check` edit."""

from collections.abc import Sequence

from msgspec.structs import replace

from wardnote.note.transcript import Edit

MOST_CHOICES = 3


def merge_rivals(text: str, standing: Sequence[Edit], new: Edit) -> Edit:
    """One edit over all that they cover. The standing edits are in order, and count as one proposal."""
    if not standing:
        return new
    start, end = min(new.start, standing[0].start), max(new.end, standing[-1].end)

    def reading(*chosen: tuple[Edit, str]) -> str:
        ends = [start, *(edit.end for edit, _ in chosen)]
        before = (
            text[since : edit.start] + choice for since, (edit, choice) in zip(ends, chosen, strict=False)
        )
        return "".join(before) + text[ends[-1] : end]

    first, *others = standing
    old = [reading((first, choice), *((edit, edit.after) for edit in others)) for choice in first.choices]
    fresh = [choice for each in new.choices if (choice := reading((new, each))) not in old]
    # What a person taught outranks what a machine guessed.
    if new.source == "learned":
        lead, choices = new, [reading((new, new.after)), *old]
    else:
        choices = [*old[: MOST_CHOICES - bool(fresh)], *fresh]
        lead = (
            replace(first, reason=f"{first.reason} LLM: {new.after}. {new.reason}".strip())
            if fresh
            else first
        )
    after, *alternatives = list(dict.fromkeys(choices))[:MOST_CHOICES]
    return replace(
        lead,
        start=start,
        end=end,
        before=text[start:end],
        after=after,
        alternatives=tuple(alternatives),
        tier="check" if alternatives or others else lead.tier,
    )

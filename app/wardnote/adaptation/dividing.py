"""Which of a manifest's rows are trained on, and which are held out."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from wardnote.errors import WardnoteError
from wardnote.language import language_for
from wardnote.manifest import Item
from wardnote.splits import Split, splits_for
from wardnote.terms.spotting import term_spans


def divided(items: Sequence[Item], language: str) -> dict[Split, list[Item]]:
    """By the `split` column, or else with each note whole. Every row comes back with its terms and split."""
    for item in items:
        if not (item.audio and item.reference):
            raise WardnoteError(f"{item.place}: adapting needs audio and a reference in every row.")
        if not item.audio.is_file():
            raise WardnoteError(f"{item.place}: there is no file {item.audio}.")
    if not any(item.terms for item in items):
        items = [replace(item, terms=_terms_in(item.reference, language)) for item in items]
    parts: dict[Split, list[Item]] = {split: [] for split in get_args(Split)}
    is_divided = any(item.split for item in items)
    for item, split in zip(items, map(_given, items) if is_divided else _drawn(items), strict=True):
        parts[split].append(replace(item, text=None, columns={**item.columns, "split": split}))
    if not parts["train"]:
        raise WardnoteError("The manifest has no rows to train on.")
    if not (parts["test"] or parts["hard"]):
        raise WardnoteError("The manifest has no rows to hold out. Give some the split test, or add notes.")
    return parts


def _terms_in(text: str, language: str) -> tuple[str, ...]:
    return tuple(text[span.start : span.end] for span in term_spans(text, language_for(language)))


def _given(item: Item) -> Split:
    splits: tuple[Split, ...] = get_args(Split)
    for split in splits:
        if split == item.split:
            return split
    raise WardnoteError(f"{item.place}: split must be train, dev, test or hard.")


def _drawn(items: Sequence[Item]) -> list[Split]:
    # The same sentence said twice must not be on both sides.
    groups = [item.columns.get("note") or item.reference.casefold() for item in items]
    terms = defaultdict[str, list[str]](list)
    for group, item in zip(groups, items, strict=True):
        terms[group] += item.terms
    splits = splits_for(terms)
    return [splits[group] for group in groups]

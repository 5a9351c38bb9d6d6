"""The rows of a manifest that are to be scored."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wardnote.errors import WardnoteError
from wardnote.manifest import Item, read_rows, split_named
from wardnote.note.transcript import tidy


class Selection(NamedTuple):
    items: list[Item]
    train: list[Item]
    # The columns to group by.
    columns: list[str]
    problems: list[str]


def select(manifest: Path, splits: Sequence[str], by: Sequence[str]) -> Selection:
    rows = read_rows(manifest)
    items = [row for row in rows if isinstance(row, Item)]
    problems = [str(row) for row in rows if isinstance(row, WardnoteError)]
    if not items:
        raise WardnoteError(" ".join(["No row could be read.", *problems[:3]]))
    splits, columns = [split_named(name) for name in splits], [tidy(name).lower() for name in by]
    _require("split", splits, {item.split for item in items} - {""}, manifest)
    _require("column", columns, {name for item in items for name in item.columns}, manifest)
    chosen = [item for item in items if not splits or item.split in splits]
    return Selection(chosen, [item for item in items if item.split == "train"], columns, problems)


def _require(kind: str, names: Sequence[str], present: set[str], manifest: Path) -> None:
    if missing := [name for name in names if name not in present]:
        choices = ", ".join(sorted(present)) or "none"
        raise WardnoteError(f"{manifest.name} has no {kind} named {missing[0]}. It has: {choices}.")

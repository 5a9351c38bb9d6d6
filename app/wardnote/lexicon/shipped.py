"""The dictionaries that come with the program."""

import csv
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from wardnote.lexicon.entry import Entry


def shipped_rows(file: Traversable) -> Iterator[dict[str, str]]:
    with file.open(encoding="utf-8") as lines:
        yield from csv.DictReader(lines)


@cache
def shipped_entries(language: str) -> tuple[Entry, ...]:
    subjects = sorted((files("wardnote.dictionaries") / language).iterdir(), key=lambda file: file.name)
    return tuple(
        Entry(row["term"], heard, language, row["category"], row["ambiguous"] == "yes", "shipped")
        for subject in subjects
        for row in shipped_rows(subject)
        for heard in row["heard"].split("|")
    )

"""Reads JSON and JSON Lines, with errors that name the place."""

import json
from collections.abc import Iterator
from typing import Any

import msgspec

from wardnote.errors import WardnoteError

SUFFIXES = (".jsonl", ".ndjson")


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    # Not splitlines, which also cuts at separators that JSON allows inside a string.
    return ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())


def decoded(text: str, place: str, shape: object) -> Any:
    try:
        # WhisperX and pandas write NaN for what is missing, which only Python's own reader takes.
        standard = msgspec.json.encode(json.loads(text, parse_constant=lambda _: None))
        return msgspec.json.decode(standard, type=shape)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise WardnoteError(f"{place}: {error}") from error

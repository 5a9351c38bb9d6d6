"""Reads JSON and JSON Lines, with errors that name the place."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from wardnote.errors import WardnoteError

SUFFIXES = (".json", ".jsonl", ".ndjson")
_TWO_RECORDS = re.compile(r"\s*\{.*\}[ \t]*\n\s*\{")
_LIST_OR_INDENTED = re.compile(r"\s*(?:\[|\{[ \t]*\n)")


def is_json_lines(text: str, path: Path) -> bool:
    """The content outranks the extension, since each kind is often saved under the other's."""
    if path.suffix.lower() == ".json":
        return bool(_TWO_RECORDS.match(text))
    return not _LIST_OR_INDENTED.match(text)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    # Not splitlines, which also cuts at separators that JSON allows inside a string.
    return ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())


def decoded(text: str, place: str, shape: object) -> Any:
    try:
        # WhisperX and pandas write NaN for what is missing, which only Python's own reader takes.
        standard = msgspec.json.encode(json.loads(text, parse_constant=lambda _: None))
        return msgspec.json.decode(standard, type=shape)
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text else ""
        cause = error.msg.removesuffix(" at")
        raise WardnoteError(
            f"{place}: {cause} at {line}column {error.colno}. It is not valid JSON."
        ) from error
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise WardnoteError(f"{place}: {error}") from error

"""Manifests: references, each with its audio or with what a recogniser made of it."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from wardnote.errors import WardnoteError
from wardnote.jsonlines import SUFFIXES, decoded, numbered_lines
from wardnote.note.transcript import tidy
from wardnote.tables import read_table
from wardnote.textfiles import read_text

_OWN_COLUMNS = ("id", "reference", "text", "audio", "terms")


@dataclass(frozen=True)
class Item:
    id: str
    # The file and the row, for messages.
    place: str
    reference: str
    # At least one of the two is there. An empty text means that the recogniser heard nothing.
    text: str | None = None
    audio: Path | None = None
    terms: tuple[str, ...] = ()
    # Every other column, by its name in lower case.
    columns: Mapping[str, str] = field(default_factory=dict)


def read_manifest(path: Path) -> list[Item]:
    items = [_item(number, place, row, path.parent) for number, place, row in _rows(path)]
    if not items:
        raise WardnoteError(f"{path.name} has no rows.")
    return items


def _rows(path: Path) -> Iterator[tuple[int, str, Mapping[str, object]]]:
    if path.suffix.lower() in (*SUFFIXES, ".json"):
        for number, place, record in _records(read_text(path), path.name):
            yield number, place, {tidy(name).lower(): value for name, value in record.items()}
    else:
        for number, row in read_table(path, ["reference"]):
            yield number, f"{path.name}, row {number}", row


def _records(text: str, name: str) -> Iterator[tuple[int, str, dict[str, object]]]:
    if text.lstrip().startswith("["):
        for number, record in enumerate(decoded(text, name, list[dict[str, object]]), 1):
            yield number, f"{name}, item {number}", record
    else:
        for number, line in numbered_lines(text):
            place = f"{name}, line {number}"
            yield number, place, decoded(line, place, dict[str, object])


def _item(number: int, place: str, row: Mapping[str, object], folder: Path) -> Item:
    reference, text, audio = (_words(row, name, place) for name in ("reference", "text", "audio"))
    if not reference:
        raise WardnoteError(f"{place}: there is no reference.")
    if text is None and not audio:
        raise WardnoteError(f"{place}: there is neither audio nor text.")
    # A manifest written on Windows has backslashes.
    file = folder / str(row["audio"]).strip().replace("\\", "/") if audio else None
    return Item(
        id=_cell(row.get("id")) or str(number),
        place=place,
        reference=reference,
        text=(text or None) if file else text,
        audio=file,
        terms=_terms(row.get("terms"), place),
        columns={name: _cell(value) for name, value in row.items() if name and name not in _OWN_COLUMNS},
    )


def _words(row: Mapping[str, object], name: str, place: str) -> str | None:
    value = row.get(name)
    if value is None:
        return None
    if not isinstance(value, str):
        raise WardnoteError(f"{place}: {name} must be text in quotation marks.")
    if "\ufffd" in value or re.search(r"\?\? \?\?", value):
        raise WardnoteError(f"{place}: letters were lost when the file was saved. Save it again as UTF-8.")
    return tidy(value)


def _terms(value: object, place: str) -> tuple[str, ...]:
    if isinstance(value, str):
        # pandas writes a list into a cell as ['a', 'b'].
        is_list = value.startswith("[") and value.endswith("]")
        quoted = [found[2] for found in re.finditer(r"""(['"])(.*?)\1""", value)] if is_list else []
        value = quoted or re.split(r"[|;]|,(?!\d)", value[1:-1] if is_list else value)
    if value is None:
        return ()
    if not isinstance(value, list) or not all(isinstance(term, str) for term in value):
        raise WardnoteError(f"{place}: terms must be a list of words, or words with | between them.")
    return tuple(filter(None, map(tidy, value)))


def _cell(value: object) -> str:
    if value is None:
        return ""
    return tidy(value) if isinstance(value, str) else json.dumps(value, ensure_ascii=False)

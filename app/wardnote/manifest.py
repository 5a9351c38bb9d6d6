"""Manifests: references, each with its audio or with what a recogniser made of it."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import Struct

from wardnote.errors import WardnoteError
from wardnote.jsonlines import SUFFIXES, decoded, is_json_lines, numbered_lines
from wardnote.note.length import check_length
from wardnote.note.transcript import tidy
from wardnote.tables import check_rows, read_table
from wardnote.textfiles import read_text

_OWN_COLUMNS = ("id", "reference", "text", "audio", "terms", "turns", "text_turns", "rttm")


class SpokenTurn(Struct, frozen=True, omit_defaults=True):
    speaker: str | int
    text: str
    # In seconds.
    start: float | None = None
    end: float | None = None


@dataclass(frozen=True)
class Item:
    id: str
    # The file and the row, for messages.
    place: str
    # Empty if the row has only speaker times.
    reference: str
    # At least one of the two is there. An empty text means that the recogniser heard nothing.
    text: str | None = None
    audio: Path | None = None
    terms: tuple[str, ...] = ()
    # Every other column, by its name in lower case.
    columns: Mapping[str, str] = field(default_factory=dict)
    # For a conversation: the reference and the text by speaker, and a file of who spoke when.
    turns: tuple[SpokenTurn, ...] = ()
    text_turns: tuple[SpokenTurn, ...] = ()
    rttm: Path | None = None

    @property
    def split(self) -> str:
        return split_named(self.columns.get("split", ""))


def split_named(typed: str) -> str:
    name = re.sub(r"\W", "", unicodedata.normalize("NFKC", typed)).lower()
    return {"training": "train", "val": "dev", "valid": "dev", "validation": "dev"}.get(name, name)


def read_manifest(path: Path) -> list[Item]:
    """The rows that have a reference text. A bad row stops it."""
    items = []
    for row in read_rows(path):
        if isinstance(row, WardnoteError):
            raise row
        items += [row] if row.reference else []
    return items


def read_rows(path: Path) -> list[Item | WardnoteError]:
    """Every row, or what is wrong with it."""
    rows: list[Item | WardnoteError] = []
    for number, place, record in _records(path):
        try:
            fields = decoded(record, place, dict[str, object]) if isinstance(record, str) else record
            row = {tidy(name).lower(): value for name, value in fields.items()}
            rows.append(_item(number, place, row, path.parent))
        except WardnoteError as error:
            rows.append(error)
    if not rows:
        raise WardnoteError(f"{path.name} has no rows.")
    return rows


def _records(path: Path) -> Iterator[tuple[int, str, Mapping[str, object] | str]]:
    """A line of JSON is left to be decoded, so that a bad one costs only itself."""
    if path.suffix.lower() not in SUFFIXES:
        for number, row in read_table(path, ["reference"]):
            yield number, f"{path.name}, row {number}", row
    elif is_json_lines(text := read_text(path), path):
        lines = list(numbered_lines(text))
        check_rows(len(lines), path.name)
        yield from ((number, f"{path.name}, line {number}", line) for number, line in lines)
    elif text.strip():
        found = decoded(text, path.name, list[dict[str, object]] | dict[str, object])
        records = found if isinstance(found, list) else [found]
        check_rows(len(records), path.name)
        yield from ((number, f"{path.name}, item {number}", each) for number, each in enumerate(records, 1))


def _item(number: int, place: str, row: Mapping[str, object], folder: Path) -> Item:
    turns, text_turns = (_turns(row, name, place) for name in ("turns", "text_turns"))
    reference = _joined(turns) if turns else _words(row, "reference", place)
    text = _joined(text_turns) if text_turns else _words(row, "text", place)
    audio, rttm = (_file(row, name, place, folder) for name in ("audio", "rttm"))
    check_length(max(len(reference or ""), len(text or "")), place)
    if not reference and not rttm:
        raise WardnoteError(f"{place}: there is no reference.")
    if text is None and not audio:
        raise WardnoteError(f"{place}: there is neither audio nor text.")
    return Item(
        id=_cell(row.get("id")) or str(number),
        place=place,
        reference=reference or "",
        text=(text or None) if audio else text,
        audio=audio,
        terms=_terms(row.get("terms"), place),
        columns={name: _cell(value) for name, value in row.items() if name and name not in _OWN_COLUMNS},
        turns=turns,
        text_turns=text_turns,
        rttm=rttm,
    )


def _file(row: Mapping[str, object], name: str, place: str, folder: Path) -> Path | None:
    # A manifest written on Windows has backslashes.
    return folder / str(row[name]).strip().replace("\\", "/") if _words(row, name, place) else None


def _turns(row: Mapping[str, object], name: str, place: str) -> tuple[SpokenTurn, ...]:
    turns = decoded(_cell(row.get(name)) or "[]", f"{place}, {name}", list[SpokenTurn])
    return tuple(SpokenTurn(str(turn.speaker), tidy(turn.text), turn.start, turn.end) for turn in turns)


def _joined(turns: Sequence[SpokenTurn]) -> str:
    return " ".join(turn.text for turn in turns if turn.text)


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

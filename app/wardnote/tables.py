"""Reads a table as people save it: CSV or TSV with any separator, or an Excel workbook."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from wardnote.cells import Converted, unprotected
from wardnote.errors import WardnoteError
from wardnote.note.transcript import tidy
from wardnote.textfiles import LARGEST_FILE_BYTES, LARGEST_FILE_MB, read_bytes, read_text

MOST_ROWS = 500_000
_MOST_TITLE_ROWS = 30
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_FILLED_LINE = re.compile(r"\w.*")
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".ods", ".numbers", ".cell")

Row = dict[str, str]
Lines = Iterator[tuple[int, list[str]]]


class NoHeader(WardnoteError):
    pass


class _Misquoted(WardnoteError):
    pass


def _name(cell: str) -> str:
    return cell.lower().rstrip(" *:")


class Table(NamedTuple):
    # The file's name and, in a workbook of several sheets, the sheet's.
    place: str
    header: list[str]
    lines: Lines
    naming: Callable[[str], str] = _name

    def rows(self, used: Collection[str]) -> Iterator[tuple[int, Row]]:
        """Each row under the header, with its number. Only the `used` columns must have distinct names."""
        place, header = self.place, self.header
        if twice := next((name for name in used if name and header.count(name) > 1), None):
            raise WardnoteError(f"{place} has two columns named {twice}.")
        count = 0
        for number, cells in self.lines:
            if not any(cells) or list(map(self.naming, cells[: len(header)])) == header:
                continue
            check_rows(count := count + 1, place)
            if any(cells[len(header) :]):
                raise WardnoteError(f"{place}, row {number}: there are more cells than columns.")
            yield number, dict(zip(header, cells, strict=False))


def check_rows(count: int, place: str) -> None:
    if count > MOST_ROWS:
        raise WardnoteError(f"{place} has more than {MOST_ROWS:,} rows. Split it.")


def read_table(path: Path, required: Sequence[str]) -> Iterator[tuple[int, Row]]:
    """Each row under the header, with its number. The header is the first row with the required columns."""
    table = find_tables(path, required)[0]
    return table.rows(table.header)


def find_tables(
    path: Path, required: Sequence[str], otherwise: Collection[str] = (), naming: Callable[[str], str] = _name
) -> list[Table]:
    """The table, on each sheet that repeats its header. Failing `required`, one of `otherwise` marks it.

    `naming` gives a column's name from its heading.
    """
    if path.suffix.lower() in _OTHER_SPREADSHEETS:
        raise WardnoteError(f"{path.name} is in a format that cannot be read. Save it as .xlsx or CSV.")
    is_workbook = path.suffix.lower() in (".xlsx", ".xlsm")
    found: list[tuple[int, Table]] = []
    for place, lines in _sheets(path) if is_workbook else _separated(path):
        top, rest = _top_of(lines)
        headers = [list(map(naming, cells)) for _, cells in top]
        if best := _header_among(headers, set(required), set(otherwise)):
            rank, at = best
            found.append((rank, Table(place, headers[at], _joined(top[at + 1 :], rest), naming)))
    if not found:
        raise NoHeader(f"{path.name} has no header row with a column named {', '.join(required)}.")
    rank, first = max(found, key=lambda each: each[0])
    if not is_workbook:
        return [first]
    is_certain = set(required) <= set(first.header)
    return [t for other, t in found if other == rank and (is_certain or t.header == first.header)]


def _top_of(lines: Lines) -> tuple[list[tuple[int, list[str]]], Lines | _Misquoted]:
    top = []
    try:
        for line in islice(lines, _MOST_TITLE_ROWS + 1):
            top.append(line)
    except _Misquoted as error:
        # Under the wrong separator, well-placed quotation marks look misplaced, so it is not raised yet.
        return top, error
    return top, lines


def _joined(top: list[tuple[int, list[str]]], rest: Lines | _Misquoted) -> Lines:
    yield from top
    if isinstance(rest, _Misquoted):
        raise rest
    yield from rest


def _header_among(rows: list[list[str]], required: set[str], otherwise: set[str]) -> tuple[int, int] | None:
    """How surely one of these rows is the header, and which."""
    for at, row in enumerate(rows):
        if required <= set(row):
            return 2, at
    best, widest = None, 0
    for at, row in enumerate(rows):
        width = sum(map(bool, row))
        # A word such as "drug" may also be a title, or a cell under a header that is not known.
        if not otherwise.isdisjoint(row) and (width > widest or widest == 1):
            best = int(width > 1), at
        widest = max(widest, width)
    return best


def _clean(text: str) -> str:
    return tidy(text if text.isascii() else _INVISIBLE.sub("", text))


def _separated(path: Path) -> Iterator[tuple[str, Lines]]:
    """The file as read with each separator that it may have. Only the right one gives the header."""
    text = read_text(path)
    # Counting lines takes a moment, where reading up to the limit takes seconds.
    check_rows(sum(1 for _ in _FILLED_LINE.finditer(text)) - _MOST_TITLE_ROWS - 1, path.name)
    csv.field_size_limit(LARGEST_FILE_BYTES)  # By default, a long note in a cell would look misquoted.

    def lines(separator: str) -> Lines:
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t", strict=True
        )
        try:
            for number, cells in enumerate(reader, 1):
                yield number, [cell and unprotected(_clean(cell)) for cell in cells]
        except csv.Error as error:
            place = f"{path.name}, line {reader.line_num}"
            raise _Misquoted(f"{place}: a quotation mark is out of place.") from error

    # A single column has no separator, and its cells may hold commas, so the tab is tried first.
    declared = re.match(r'"?sep=([^\s"]|\t)', text, re.IGNORECASE)
    return ((path.name, lines(separator)) for separator in (declared[1] if declared else "\t;,|"))


def _sheets(path: Path) -> list[tuple[str, Lines]]:
    import openpyxl

    content = io.BytesIO(read_bytes(path))
    try:
        # A workbook is a zip file, and zipfile never unpacks more than the size that is declared.
        if sum(part.file_size for part in zipfile.ZipFile(content).infolist()) > LARGEST_FILE_BYTES:
            raise WardnoteError(f"{path.name} unpacks to more than {LARGEST_FILE_MB} MB. Save it as CSV.")
        # It warns of styles and extensions, which do not matter here.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(content, read_only=True, data_only=True)
    except WardnoteError:
        raise
    except Exception as error:  # Damage comes out as the errors of zip, zlib, XML and openpyxl alike.
        raise WardnoteError(
            f"{path.name} is not an Excel workbook, or is damaged, or has a password. Save it again as .xlsx."
        ) from error
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    places = [f"{path.name}, sheet {sheet.title}" if len(sheets) > 1 else path.name for sheet in sheets]
    return [(place, _lines_of(sheet, place)) for place, sheet in zip(places, sheets, strict=True)]


def _lines_of(sheet: Any, place: str) -> Lines:
    sheet.reset_dimensions()  # Some programs understate a sheet's size.
    number = 0
    try:
        for number, row in enumerate(sheet.iter_rows(), 1):
            yield number, [_text_of(cell) for cell in row]
    except Exception as error:
        raise WardnoteError(f"{place}, row {number + 1}: the workbook is damaged. Save it again.") from error


def _text_of(cell: Any) -> str:
    if cell.value is None:
        return ""
    is_text = isinstance(cell.value, str) and cell.data_type != "e"
    return _clean(cell.value) if is_text else Converted(_as_shown(cell))


def _as_shown(cell: Any) -> object:
    """A whole number under a format such as 00000000 or "P"00-0000 has the zeros that the sheet shows."""
    if isinstance(cell.value, bool) or not isinstance(cell.value, int | float) or cell.value % 1:
        return cell.value
    digits, layout = str(int(cell.value)), re.sub(r'_.|["\\]', "", cell.number_format or "")
    if cell.value < 0 or not re.fullmatch(r"[A-Z-]*0[0 -]*", layout):
        return digits
    places = layout.count("0")
    digits = digits.zfill(places)
    first = len(digits) - places + 1
    return layout.replace("0", "{}").format(digits[:first], *digits[first:])

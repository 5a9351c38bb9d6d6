"""Reads a table as people save it: CSV or TSV with any separator, or an Excel workbook."""

import csv
import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from wardnote.errors import WardnoteError
from wardnote.note.transcript import tidy
from wardnote.textfiles import read_bytes, read_text

MOST_ROWS = 500_000
_MOST_TITLE_ROWS = 30

Row = dict[str, str]


class _Misquoted(WardnoteError):
    pass


def read_table(path: Path, required: Sequence[str]) -> Iterator[tuple[int, Row]]:
    """Each row under the header, with its number. The header is the first row with the required columns."""
    for rows in _sheets(path) if path.suffix.lower() in (".xlsx", ".xlsm") else _separated(path):
        numbered = enumerate(rows, 1)
        # Under the wrong separator, well-placed quotation marks look misplaced.
        with suppress(_Misquoted):
            for _, cells in islice(numbered, _MOST_TITLE_ROWS + 1):
                header = [tidy(cell).lower() for cell in cells]
                if set(required) <= set(header):
                    return _rows(path, header, numbered)
    raise WardnoteError(f"{path.name} has no header row with a column named {' and '.join(required)}.")


def _rows(path: Path, header: list[str], rows: Iterable[tuple[int, list[str]]]) -> Iterator[tuple[int, Row]]:
    if twice := next((name for name in header if name and header.count(name) > 1), None):
        raise WardnoteError(f"{path.name} has two columns named {twice}.")
    for number, written in rows:
        cells = [tidy(cell) for cell in written]
        if number > MOST_ROWS:
            raise WardnoteError(f"{path.name} has more than {MOST_ROWS:,} rows. Split it.")
        if any(cells[len(header) :]):
            raise WardnoteError(f"{path.name}, row {number}: there are more cells than columns.")
        if any(cells) and [cell.lower() for cell in cells] != header:
            yield number, dict(zip(header, cells, strict=False))


def _separated(path: Path) -> Iterator[Iterator[list[str]]]:
    """The file as read with each separator that it holds. Only the right one gives the header."""
    text = read_text(path)

    def rows(separator: str) -> Iterator[list[str]]:
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t", strict=True
        )
        try:
            yield from reader
        except csv.Error as error:
            place = f"{path.name}, line {reader.line_num}"
            raise _Misquoted(f"{place}: a quotation mark is out of place.") from error

    # A single column has no separator, and its cells may hold commas, so the tab is tried first.
    return map(rows, "\t;,|")


def _sheets(path: Path) -> Iterator[Iterator[list[str]]]:
    import openpyxl

    try:
        book = openpyxl.load_workbook(io.BytesIO(read_bytes(path)), read_only=True, data_only=True)
    except (zipfile.BadZipFile, KeyError, ValueError) as error:
        raise WardnoteError(f"{path.name} is not an Excel workbook, or it has a password.") from error
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # Some programs understate a sheet's size.
        yield (
            ["" if cell is None else str(cell) for cell in row] for row in sheet.iter_rows(values_only=True)
        )

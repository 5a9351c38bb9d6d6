"""Rows as a CSV, TSV or Excel file in which no cell is a formula, and text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

from wardnote.cells import protected
from wardnote.errors import WardnoteError
from wardnote.wholefiles import written_whole

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
Cells = Sequence[str | int | float]


def write_table(header: Sequence[str], rows: Iterable[Cells], path: Path) -> None:
    """All or nothing, in the format that the suffix names."""
    suffix = path.suffix.lower()
    if suffix not in TABLE_SUFFIXES:
        raise WardnoteError(f"{path.name} must end in .csv, .tsv or .xlsx.")
    with written_whole(path) as draft:
        if suffix == ".xlsx":
            draft.write_bytes(_workbook(header, rows, path.name))
            return
        # Without the BOM, Excel reads the file in the computer's own code page.
        with draft.open("w", encoding="utf-8-sig", newline="") as file:
            # All quoted, or an Excel that splits at semicolons could start a cell in the middle of one.
            writer = csv.writer(file, "excel" if suffix == ".csv" else "excel-tab", quoting=csv.QUOTE_ALL)
            for row in chain([header], rows):
                writer.writerow(protected(cell) if isinstance(cell, str) else cell for cell in row)


def _workbook(header: Sequence[str], rows: Iterable[Cells], name: str) -> bytes:
    # Not openpyxl, which puts each sheet through a plain temporary file.
    import xlsxwriter

    content = io.BytesIO()
    book = xlsxwriter.Workbook(content, {"in_memory": True})
    # Formatted as text, or Excel would take =x for a formula once the cell was edited.
    text, title = (book.add_format({"num_format": "@", "bold": bold}) for bold in (False, True))
    plain, sheet = book.add_format(), book.add_worksheet()
    sheet.freeze_panes(1, 0)
    sheet.set_column(0, len(header) - 1, 28, text)
    for number, row in enumerate(chain([header], rows)):
        for column, value in enumerate(row):
            if value == "":
                continue
            if not isinstance(value, str):
                is_cut = sheet.write_number(number, column, value, plain)
            elif _CONTROL.search(value):
                raise WardnoteError(f"{name}, row {number + 1}: Excel cannot hold a control character.")
            else:
                is_cut = sheet.write_string(number, column, value, text if number else title)
            if is_cut:
                raise WardnoteError(f"{name}, row {number + 1}: this is more than Excel can hold. Use CSV.")
    book.close()
    return content.getvalue()

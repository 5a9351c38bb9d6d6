"""Rows as a CSV, TSV or Excel file in which no cell is a formula, and text stays text."""

import csv
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

from wardnote.cells import protected
from wardnote.errors import WardnoteError
from wardnote.wholefiles import written_whole

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
Cells = Sequence[str | int | float]


def write_table(header: Sequence[str], rows: Iterable[Cells], path: Path) -> None:
    """All or nothing, in the format that the suffix names."""
    suffix = path.suffix.lower()
    if suffix not in TABLE_SUFFIXES:
        raise WardnoteError(f"{path.name} must end in .csv, .tsv or .xlsx.")
    with written_whole(path) as draft:
        if suffix == ".xlsx":
            _write_workbook(header, rows, draft, path.name)
            return
        # Without the BOM, Excel reads the file in the computer's own code page.
        with draft.open("w", encoding="utf-8-sig", newline="") as file:
            # All quoted, or an Excel that splits at semicolons could start a cell in the middle of one.
            writer = csv.writer(file, "excel" if suffix == ".csv" else "excel-tab", quoting=csv.QUOTE_ALL)
            for row in chain([header], rows):
                writer.writerow(protected(cell) if isinstance(cell, str) else cell for cell in row)


def _write_workbook(header: Sequence[str], rows: Iterable[Cells], path: Path, name: str) -> None:
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.freeze_panes = "A2"
    for number, row in enumerate(chain([header], rows), 1):
        for column, value in enumerate(row, 1):
            if not isinstance(value, str):
                sheet.cell(number, column, value)
            elif ILLEGAL_CHARACTERS_RE.search(value):
                raise WardnoteError(f"{name}, row {number}: Excel cannot hold a control character.")
            elif value:
                cell = sheet.cell(number, column, value)
                # openpyxl takes =x for a formula, and Excel would do so once the cell was edited.
                cell.data_type, cell.number_format = "s", "@"
    for column, title in enumerate(sheet[1], 1):
        title.font = Font(bold=True)
        dimensions = sheet.column_dimensions[get_column_letter(column)]
        dimensions.width, dimensions.number_format = 28, "@"
    book.save(path)

"""Dictionary files: a `term` column, and optional `heard`, `language`, `category` and `ambiguous` columns."""

import re
from pathlib import Path

from wardnote.cells import Converted
from wardnote.errors import WardnoteError
from wardnote.language import LANGUAGES
from wardnote.lexicon.entry import Entry, form_key
from wardnote.safety.guard import LONGEST_EDIT
from wardnote.tables import NoHeader, Row, Table, find_tables

COLUMNS = ("term", "heard", "language", "category", "ambiguous")

_YES, _NO = {"yes", "y", "true", "1", "x"}, {"no", "n", "false", "0", ""}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# What a pharmacy calls the column of names.
_NAMED = "drug|generic|medication|medicine|product|brand|trade|item|ingredient|english"
_FORMULARY_NAMES = {
    *(word + ending for word in _NAMED.split("|") for ending in ("", "s", " name", "_name", "name")),
    *["terms", "name", "inn", "active ingredient", "drug name (english)", "name (english)"],
    *["용어", "약품명", "의약품명", "약물명", "성분명", "일반명", "제품명", "상품명", "품목명"],
    *["영문명", "영문 약품명", "영문약품명", "약품명(영문)", "영문 성분명", "영문성분명", "성분명(영문)"],
    *["terme", "nom", "dci", "médicament", "dénomination", "spécialité"],
    *["thuật ngữ", "tên thuốc", "hoạt chất", "tên hoạt chất", "biệt dược"],
}
_HEARD_NAMES = ("heard form", "heard forms", "heard_form", "heard as")
_TOTALS = {"total", "subtotal", "grand total", "합계", "총계", "소계", "tổng", "tổng cộng"}


def read_entries(path: Path) -> list[Entry]:
    try:
        tables = find_tables(path, ["term"], _FORMULARY_NAMES)
    except NoHeader as error:
        raise WardnoteError(f"{error} Write “term” in the cell above the list.") from error
    entries: list[Entry] = []
    for table in tables:
        for number, row in _with_our_names(table).rows(COLUMNS):
            try:
                entries += _entries_in(row) if _is_an_entry(row) else ()
            except ValueError as error:
                raise WardnoteError(f"{table.place}, row {number}: {error}") from error
    if not entries:
        raise WardnoteError(f"{path.name} has no terms under its header.")
    return entries


def check_entry(entry: Entry) -> None:
    """Raises a ValueError with the cause if no dictionary should hold it."""
    if not form_key(entry.term):
        raise ValueError("there is no term.")
    text = f"{entry.heard} {entry.term}"
    if "??" in text or "\ufffd" in text or _CONTROL.search(text):
        raise ValueError("letters were lost when the file was saved. Save it again as CSV UTF-8.")
    if max(len(entry.term), len(entry.heard)) > LONGEST_EDIT:
        raise ValueError(f"a term or a heard form is longer than {LONGEST_EDIT} characters.")
    if entry.language and entry.language not in LANGUAGES:
        raise ValueError(f"the language {entry.language!r} is not one of {', '.join(LANGUAGES)}.")


def _with_our_names(table: Table) -> Table:
    names = dict.fromkeys(_HEARD_NAMES, "heard")
    if "term" not in table.header:
        found = [name for name in table.header if name in _FORMULARY_NAMES]
        if len(found) > 1:
            raise WardnoteError(
                f"{table.place}: the terms could be under {', '.join(map(repr, found))}."
                " Rename the one that holds them to “term”."
            )
        names[found[0]] = "term"
    # A printed list repeats its header on each page.
    lines = (line for line in table.lines if [cell.lower() for cell in line[1]] != table.header)
    return Table(table.place, [names.get(name, name) for name in table.header], lines)


def _is_an_entry(row: Row) -> bool:
    """Not a sum under a list, nor a row that only goes on with other columns."""
    is_a_sum = row.get("term", "").lower().rstrip(" :") in _TOTALS and not row.get("heard")
    return any(map(row.get, COLUMNS)) and not is_a_sum


def _entries_in(row: Row) -> list[Entry]:
    term, heard, language, category, ambiguous = (row.get(name, "") for name in COLUMNS)
    for cell in (term, heard):
        if isinstance(cell, Converted):
            raise ValueError(
                f"the spreadsheet has made a date, a number or an error of a cell ({cell})."
                " Format the column as Text and type it again."
            )
    if ambiguous.lower() not in _YES | _NO:
        raise ValueError(f"ambiguous is {ambiguous!r}. Write yes, or nothing.")
    # A lost form is kept for `check_entry` to report.
    forms = [form.strip() for form in heard.split("|") if form_key(form) or "??" in form or "\ufffd" in form]
    entries = [
        Entry(term, form, language.lower(), category.lower(), ambiguous.lower() in _YES)
        for form in forms or [""]
    ]
    for entry in entries:
        check_entry(entry)
    return entries

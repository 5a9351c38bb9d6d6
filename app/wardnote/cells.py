"""What a spreadsheet does to a cell's text, and how the text is kept from it."""

import re

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
# What Excel saves in place of 1/2, OCT4, a long number or a formula that fails, such as -itis.
_DAMAGE = (
    rf"\d\d?-{_MONTH}(?:-\d+)?|{_MONTH}-\d\d|\d\d?월 ?\d\d?일|\d{{1,4}}([-/.])\d\d?\1\d{{2,4}}(?: [\d:]+)?"
    r"|\d(?:[.,]\d+)?e\+\d+|#(?:name\?|nom\?|value!|valeur!|ref!|n/a|div/0!|num!|null!)"
)
_IS_DAMAGED = re.compile(_DAMAGE, re.IGNORECASE)
# An apostrophe that is already there counts too, so that taking one off always gives the text back.
_IS_AT_RISK = re.compile(
    rf"['\s]*(?:{_DAMAGE}|[=+\-@＝＋－＠].*|"
    rf"[\d\s.,/:%$()-]+(?:e\d+| ?[ap]m?)?|{_MONTH}[a-z]*[ -]?\d+|true|false)",
    re.IGNORECASE | re.DOTALL,
)


class Converted(str):
    """A cell that a spreadsheet made a date, a number or an error. What was typed there is lost."""


def protected(text: str) -> str:
    """For CSV and TSV, which cannot say that a cell is text."""
    return f"'{text}" if _IS_AT_RISK.fullmatch(text) else text


def unprotected(cell: str) -> str:
    if cell.startswith("'") and _IS_AT_RISK.fullmatch(cell, 1):
        return cell[1:]
    return Converted(cell) if _IS_DAMAGED.fullmatch(cell) else cell

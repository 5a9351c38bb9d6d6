"""Dictionary files: a `term` column, and optional `heard`, `language`, `category` and `ambiguous` columns."""

from pathlib import Path

from wardnote.errors import WardnoteError
from wardnote.language import LANGUAGES
from wardnote.lexicon.entry import Entry, form_key
from wardnote.safety.guard import LONGEST_EDIT
from wardnote.tables import Row, read_table

_YES, _NO = {"yes", "y", "true", "1", "x"}, {"no", "n", "false", "0", ""}


def read_entries(path: Path) -> list[Entry]:
    entries = []
    for number, row in read_table(path, ["term"]):
        try:
            entries += _entries_in(row)
        except ValueError as error:
            raise WardnoteError(f"{path.name}, row {number}: {error}") from error
    if not entries:
        raise WardnoteError(f"{path.name} has no terms under its header.")
    return entries


def _entries_in(row: Row) -> list[Entry]:
    term, heard = row.get("term", ""), row.get("heard", "")
    language, ambiguous = row.get("language", "").lower(), row.get("ambiguous", "").lower()
    if not form_key(term):
        raise ValueError("there is no term.")
    if "??" in heard + term or "\ufffd" in heard + term:
        raise ValueError("letters were lost when the file was saved. Save it again as CSV UTF-8.")
    if max(len(term), *map(len, heard.split("|"))) > LONGEST_EDIT:
        raise ValueError(f"a term or a heard form is longer than {LONGEST_EDIT} characters.")
    if language and language not in LANGUAGES:
        raise ValueError(f"the language {language!r} is not one of {', '.join(LANGUAGES)}.")
    if ambiguous not in _YES | _NO:
        raise ValueError(f"ambiguous is {ambiguous!r}. Write yes, or nothing.")
    forms = [form.strip() for form in heard.split("|") if form_key(form)] or [""]
    return [Entry(term, form, language, row.get("category", "").lower(), ambiguous in _YES) for form in forms]

"""Reads a dictionary from elsewhere: a table, or another ward's terms.db."""

from pathlib import Path

from msgspec.structs import replace

from wardnote.errors import WardnoteError
from wardnote.lexicon.entry import Entry
from wardnote.note.transcript import tidy
from wardnote.store.terms import entries_in
from wardnote.terms.files import check_entry, read_entries
from wardnote.textfiles import read_bytes


def read_dictionary(path: Path) -> list[Entry]:
    """Those of a terms.db keep their standing there, so some may be retired."""
    is_database = read_bytes(path).startswith(b"SQLite format 3\0")
    if not is_database and path.suffix.lower() not in (".db", ".sqlite"):
        return read_entries(path)
    entries = [replace(each, term=tidy(each.term), heard=tidy(each.heard)) for each in entries_in(path)]
    for number, entry in enumerate(entries, 1):
        try:
            check_entry(entry)
        except ValueError as error:
            raise WardnoteError(f"{path.name}, row {number}: {error}") from error
    if not entries:
        raise WardnoteError(f"{path.name} has no terms.")
    return entries

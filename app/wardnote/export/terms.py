"""The dictionary as a file for another ward. It holds entries only: no history, and so no one's name."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from msgspec.structs import astuple, replace

from wardnote.errors import WardnoteError
from wardnote.export.table import TABLE_SUFFIXES, write_table
from wardnote.folders import home_folder
from wardnote.lexicon.entry import Entry, Trust
from wardnote.store.database import Database
from wardnote.store.migrations import TERMS
from wardnote.terms.files import COLUMNS
from wardnote.wholefiles import written_whole

_STORED_AS: dict[Trust, Trust] = {"shipped": "approved", "demoted": "unapproved"}


def write_terms(entries: Iterable[Entry], path: Path) -> None:
    """All or nothing, in the format that the suffix names."""
    if path.suffix.lower() not in (*TABLE_SUFFIXES, ".db"):
        raise WardnoteError(f"{path.name} must end in .csv, .tsv, .xlsx or .db.")
    if path.suffix.lower() != ".db":
        write_table(COLUMNS, map(cells_of, exported(entries, path)), path)
        return
    if path.resolve().parent == home_folder().resolve():
        raise WardnoteError(f"{path.name} could replace the workspace's own files. Choose another folder.")
    stored = (replace(each, trust=_STORED_AS.get(each.trust, each.trust)) for each in exported(entries, path))
    with written_whole(path) as draft, closing(Database(draft, TERMS)) as db:
        db.run_many("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?)", map(astuple, stored))


def exported(entries: Iterable[Entry], path: Path) -> list[Entry]:
    """A lesson is a note's own words until it is approved, and a table cannot say that a row is retired."""
    left_out = ("learned",) if path.suffix.lower() == ".db" else ("learned", "retired")
    return [entry for entry in entries if entry.trust not in left_out]


def cells_of(entry: Entry) -> list[str]:
    # A bar would split the form in two, and matching pays no heed to signs.
    heard = entry.heard.replace("|", " ")
    return [entry.term, heard, entry.language, entry.category, "yes" if entry.ambiguous else ""]

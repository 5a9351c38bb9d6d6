"""An exported dictionary comes back the same, and is safe to open in a spreadsheet."""

import csv
import random

import openpyxl
import pytest

from wardnote.errors import WardnoteError
from wardnote.export.table import write_table
from wardnote.export.terms import write_terms
from wardnote.lexicon.entry import Entry
from wardnote.store.exchange import read_dictionary

AWKWARD = ["-itis", "+ve", "=x", "@a", "1/2 NS", "007", "1/2", "'=x", "'a", "Oct-04", "#N/A", "TRUE", "term"]
AWKWARD += ['a "b"', '"a', "a;=b", "a,b", "1E+5", "엘튜브", "héparine", "ô rê zôn", "sep=;", "2024-01-02"]


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx", ".db"])
@pytest.mark.parametrize("seed", range(10))
def test_an_export_is_imported_as_the_same_entries(tmp_path, suffix, seed):
    pick = random.Random(seed).choice

    def words() -> str:
        return pick(["", "", "'", "=", "-", '"', "0"]) + pick(AWKWARD) + pick(["", "", ",", ";", " x", "'"])

    entries = [
        Entry(
            term, pick(["", words()]), pick(["", "ko", "fr"]), pick(["", "drug", "=a"]), pick([True, False])
        )
        for term in dict.fromkeys([*AWKWARD, *(words() for _ in range(60))])
    ]
    write_terms(entries, tmp_path / f"out{suffix}")
    assert read_dictionary(tmp_path / f"out{suffix}") == entries


def test_no_cell_is_a_formula(tmp_path):
    rows = [["=1+1"], ["+ve"], ["-itis"], ["@a"], ["\t=a"], ["007"]]
    for name in ("out.csv", "out.xlsx"):
        write_table(["=head"], rows, tmp_path / name)
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        assert {cell[0] for [cell] in csv.reader(file)} == {"'"}
    assert {cell.data_type for [cell] in openpyxl.load_workbook(tmp_path / "out.xlsx").active} == {"s"}


def test_a_workbook_goes_through_no_temporary_file(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    write_table(["patient ID", "row"], [["00778899", 1]], tmp_path / "audit.xlsx")
    assert list(openpyxl.load_workbook(tmp_path / "audit.xlsx").active.values)[1] == ("00778899", 1)


def test_what_excel_would_cut_is_refused(tmp_path):
    with pytest.raises(WardnoteError, match=r"out\.xlsx, row 2: this is more than Excel"):
        write_table(["term"], [["a" * 40_000]], tmp_path / "out.xlsx")


def test_lessons_stay_out_and_retired_entries_go_only_into_a_database(tmp_path):
    entries = [Entry("Foley"), Entry("Targin", "타진", trust="retired"), Entry("Kim", "김", trust="learned")]
    for name, kept in (("out.csv", 1), ("out.db", 2)):
        write_terms(entries, tmp_path / name)
        assert read_dictionary(tmp_path / name) == entries[:kept]


def test_a_failed_export_leaves_the_earlier_file(tmp_path):
    def rows():
        yield ["a"]
        raise OSError(28, "No space left on device")

    (tmp_path / "out.csv").write_text("earlier")
    with pytest.raises(WardnoteError, match="No space"):
        write_table(["term"], rows(), tmp_path / "out.csv")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


@pytest.mark.parametrize("name", ["terms.db", "notes.db"])
def test_an_export_cannot_replace_the_workspace(home, name):
    with pytest.raises(WardnoteError, match="another folder"):
        write_terms([Entry("Foley")], home / name)

"""Each limit in docs/commands.md, at its real value."""

import json
import zipfile

import openpyxl
import pytest

from support.commands import wardnote
from support.ward import sign
from wardnote import check_edit, tables
from wardnote.errors import WardnoteError
from wardnote.manifest import read_manifest
from wardnote.note.length import LONGEST_NOTE
from wardnote.note.transcript import Span
from wardnote.terms.files import read_entries
from wardnote.textfiles import LARGEST_FILE_BYTES, read_text
from wardnote.workspace.patients.ward_list import MOST_PATIENTS

TOO_LONG = f"at most {LONGEST_NOTE:,} characters"


def test_check_edit_takes_the_longest_note_and_no_more():
    text = "5 milligrams".ljust(LONGEST_NOTE)
    assert check_edit(text, 2, 12, "mg", "en").allowed
    verdict = check_edit(f"{text} ", 2, 12, "mg", "en")
    assert not verdict.allowed
    assert TOO_LONG in verdict.reason


def test_correct_refuses_a_note_that_is_too_long(tmp_path):
    (tmp_path / "long.txt").write_text("a" * (LONGEST_NOTE + 1))
    done = wardnote("correct", tmp_path / "long.txt", "--language", "en")
    assert (done.returncode, done.stdout, done.stderr) == (
        1,
        "",
        f"wardnote: long.txt: A note can have {TOO_LONG}.\n",
    )


def test_a_note_cannot_be_typed_past_the_limit_but_can_be_shortened(desk):
    note = desk.note("No pain.")
    note.type({0: Span(8, 8)}, "a" * (LONGEST_NOTE - 8))
    with pytest.raises(WardnoteError, match=TOO_LONG):
        note.type({0: Span(0, 0)}, "b")
    note.type({0: Span(0, 2)}, "A")
    assert note.review.lines[0].text == "A pain." + "a" * (LONGEST_NOTE - 8)


def test_a_pasted_note_and_an_addendum_have_the_same_limit(desk):
    note, text = desk.note("Resting."), "a" * (LONGEST_NOTE + 1)
    sign(note)
    with pytest.raises(WardnoteError, match=TOO_LONG):
        desk.workspace.add_text(text, note.summary.patient, "en")
    with pytest.raises(WardnoteError, match=TOO_LONG):
        desk.workspace.filing(note.id).add_addendum(text, "Late entry")


def test_a_manifests_cell_holds_the_longest_note_and_no_more(tmp_path):
    path = tmp_path / "m.csv"
    path.write_text("reference,text\na," + "b" * LONGEST_NOTE)
    assert len(read_manifest(path)[0].text) == LONGEST_NOTE
    path.write_text("reference,text\na,b" + "b" * LONGEST_NOTE)
    with pytest.raises(WardnoteError, match=f"row 2: .*{TOO_LONG}"):
        read_manifest(path)


@pytest.mark.parametrize(
    ("name", "head", "row", "read"),
    [
        ("t.csv", "term\n", "Foley\n", read_entries),
        ("m.csv", "reference,text\n", "a,b\n", read_manifest),
        ("m.jsonl", "", json.dumps({"reference": "a", "text": "b"}) + "\n", read_manifest),
    ],
)
def test_too_many_rows_are_refused(tmp_path, name, head, row, read):
    (tmp_path / name).write_text(head + row * (tables.MOST_ROWS + 100))
    with pytest.raises(WardnoteError, match="more than 500,000 rows"):
        read(tmp_path / name)


def test_only_filled_rows_under_the_header_count(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "MOST_ROWS", 2)
    path = tmp_path / "t.csv"
    path.write_text("Ward 7\nterm,heard\nFoley,\n" + ",\n" * 100 + "Lasix,\n")
    assert len(read_entries(path)) == 2
    path.write_text("term\nFoley\nLasix\nheparin\n")
    with pytest.raises(WardnoteError, match="more than 2 rows"):
        read_entries(path)


def test_a_file_that_is_too_large_is_refused(tmp_path):
    with (tmp_path / "large.txt").open("wb") as file:
        file.truncate(LARGEST_FILE_BYTES + 1)
    with pytest.raises(WardnoteError, match="larger than 200 MB"):
        read_text(tmp_path / "large.txt")


def test_a_small_workbook_that_unpacks_to_too_much_is_refused(tmp_path):
    path = tmp_path / "t.xlsx"
    openpyxl.Workbook().save(path)
    with (
        zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
        book.open("xl/sharedStrings2.xml", "w") as part,
    ):
        for _ in range(200):
            part.write(b" " * 2**20)
    with pytest.raises(WardnoteError, match="unpacks to more than 200 MB"):
        read_entries(path)


@pytest.mark.parametrize("name", ["Quenby Marker", ""], ids=["good rows", "bad rows"])
def test_a_ward_list_takes_the_most_patients_and_no_more(desk, tmp_path, name):
    path, rows = tmp_path / "ward.csv", [f"P{n},{name}\n" for n in range(MOST_PATIENTS + 1)]
    path.write_text("".join(["ID,Name\n", *rows[1:], ",\n"]))
    made = desk.workspace.patients.preview_list(path)
    assert len(made.patients + made.problems) == MOST_PATIENTS
    path.write_text("".join(["ID,Name\n", *rows]))
    with pytest.raises(WardnoteError, match="more than 5,000 patients"):
        desk.workspace.patients.preview_list(path)

from datetime import date

import openpyxl
import pytest

from support.ward import workspace_on
from support.window import store_note
from wardnote.errors import WardnoteError
from wardnote.store.audit import Wanted
from wardnote.store.keys import new_key
from wardnote.store.store import Store


@pytest.fixture
def workspace():
    opened = workspace_on(Store(None, new_key()))
    yield opened
    opened.close()


@pytest.fixture
def preview(workspace, tmp_path):
    def of(text: str, encoding: str = "utf-8"):
        (tmp_path / "ward.csv").write_text(text, encoding)
        return workspace.patients.preview_list(tmp_path / "ward.csv")

    return of


def entries(patients) -> list[tuple[str, str, str]]:
    return [(each.name, each.identifier, each.bed) for each in patients]


@pytest.mark.parametrize(
    ("text", "encoding", "name", "bed"),
    [
        ("Patient ID,Name,Bed\n00123,Ana Silva,3\n", "utf-8-sig", "Ana Silva", "3"),
        ("MRN,Name,Bed\n００１２３,Ana Silva,3.0\n", "utf-8", "Ana Silva", "3"),
        ("7병동\n\n병실,병상,등록번호,환자명\n701,2,00123,김민수\n701,3,,\n", "cp949", "김민수", "701-2"),
        ("STT\tMã BN\tHọ\tTên\n1\t00123\tTrần Văn\tĐức\n", "utf-16", "Trần Văn Đức", ""),
        ('N° IPP;Nom;Prénom;Lit\n="00123";D\'Été;Zoé;B\n', "utf-8", "D'Été Zoé", "B"),
    ],
)
def test_a_list_keeps_its_leading_zeros_in_any_language(workspace, preview, text, encoding, name, bed):
    ward_list = preview(text, encoding)
    assert workspace.patients.listed() == []
    workspace.patients.import_list(ward_list)
    assert entries(workspace.patients.listed()) == [(name, "00123", bed)]


def test_a_workbook_gives_the_zeros_that_it_shows_and_refuses_a_bed_turned_date(workspace, tmp_path):
    book = openpyxl.Workbook()
    for row in (("MRN", "Name", "Bed"), (123, "Ana", 3), ("00000124", "Binh", date(2026, 3, 1))):
        book.active.append(row)
    book.active["A2"].number_format = "00000000"
    book.save(tmp_path / "ward.xlsx")
    ward_list = workspace.patients.preview_list(tmp_path / "ward.xlsx")
    assert entries(ward_list.patients) == [("Ana", "00000123", "3")]
    assert "row 3: A spreadsheet has turned" in ward_list.problems[0]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("002,,1", "both a name and an ID"),
        ("001,Binh,2", "belongs to Ana"),
        ("001,Ana,2", "listed twice"),
        ("9,Known,2", "leading zeros"),
        ("002,Tr?n,2", "lost letters"),
        ("1.23457E+11,Binh,2", "spreadsheet"),
    ],
)
def test_one_bad_row_imports_nothing(workspace, preview, row, cause):
    workspace.patients.ensure("Known", "009")
    ward_list = preview(f"id,name,bed\n001,Ana,1\n{row}\n")
    with pytest.raises(WardnoteError, match=f"row 3: .*{cause}"):
        workspace.patients.import_list(ward_list)
    assert workspace.patients.with_id("001") is None


def test_a_conflict_that_arises_after_the_preview_keeps_the_old_list(workspace, preview):
    workspace.patients.import_list(preview("id,name\n001,Ana\n"))
    ward_list = preview("id,name\n002,Binh\n003,Chi\n")
    workspace.patients.ensure("Someone else", "003")
    with pytest.raises(WardnoteError, match="belongs to"):
        workspace.patients.import_list(ward_list)
    assert entries(workspace.patients.recent()) == [("Ana", "001", ""), ("Someone else", "003", "")]
    assert entries(workspace.patients.listed()) == [("Ana", "001", "")]


def test_a_word_processors_apostrophe_is_the_same_name(workspace, preview):
    workspace.patients.ensure("D'Été", "001")
    assert [each.change for each in preview("id,name\n001,D’ÉTÉ\n").patients] == ["same"]


def test_a_new_list_forgets_only_those_who_leave_without_a_note(workspace, preview):
    workspace.patients.import_list(preview("id,name,bed\n001,Ana,1\n002,Binh,2\nID-Chi,Chi,3\n"))
    store_note(workspace.station.store, patient="Chi")
    ward_list = preview("id,name,bed\n001,Ana,5\n77,Dao,6\n")
    assert [each.change for each in ward_list.patients] == ["moved", "new"]
    assert [each.name for each in ward_list.leaving] == ["Binh", "Chi"]
    assert "leading zeros" in ward_list.warnings[0]
    workspace.patients.import_list(ward_list)
    assert [each.name for each in workspace.patients.recent()] == ["Chi", "Ana", "Dao"]


def test_correcting_a_name_is_audited_on_each_note_without_the_name(workspace):
    store = workspace.station.store
    notes = [store_note(store, patient="Quenbi") for _ in range(2)]
    workspace.patients.correct_name(workspace.patients.with_id("ID-Quenbi"), "Quenby")
    events = store.audit.events(Wanted(deeds=("edited",)))
    assert sorted(event.note_id for event in events) == notes
    assert not any("Quenb" in event.detail for event in events)
    assert store.notes.summary(notes[0]).patient.name == "Quenby"


@pytest.mark.parametrize("typed", ["AB0012", " ab0012\r", "ＡＢ００１２", "뮤0012", "ㅁㅠ0012", "QBàà&é"])
def test_a_scan_is_read_under_a_korean_input_method_or_a_french_layout(workspace, typed):
    patient = workspace.patients.ensure("Ana", "AB0012")
    assert workspace.patients.with_id(typed) == patient

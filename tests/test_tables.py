"""Dictionary files, as people and spreadsheets save them."""

import openpyxl
import pytest

from wardnote.errors import WardnoteError
from wardnote.terms.files import read_entries


def pairs_in(path) -> list[tuple[str, str]]:
    return [(entry.term, entry.heard) for entry in read_entries(path)]


@pytest.mark.parametrize(
    "content",
    [
        "term,heard\nL-tube,엘튜브\n".encode(),
        "Ward 7\r\n\r\n Term ;HEARD\r\nL-tube; 엘튜브\r\n;\r\n".encode("utf-8-sig"),
        "heard\tterm\n엘튜브\tL-tube\n".encode("utf-16"),
        "term,heard\nL-tube,엘튜브\n".encode("cp949"),
        'remark,term,heard\n"a, b",L-tube,엘튜브\n'.encode(),
    ],
    ids=["plain", "title and semicolons", "utf-16 tabs", "cp949", "quoted first cell"],
)
def test_separators_titles_and_encodings_give_the_same_entry(tmp_path, content):
    (tmp_path / "terms.csv").write_bytes(content)
    assert pairs_in(tmp_path / "terms.csv") == [("L-tube", "엘튜브")]


def test_a_workbook_is_read_from_the_sheet_that_has_the_header(tmp_path):
    book = openpyxl.Workbook()
    sheet = book.create_sheet()
    sheet.append(["term", "heard"])
    sheet.append(["L-tube", "엘튜브|엘투브"])
    book.save(tmp_path / "terms.xlsx")
    assert pairs_in(tmp_path / "terms.xlsx") == [("L-tube", "엘튜브"), ("L-tube", "엘투브")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("code\nL-tube\n", "no header row.*Write term"),
        ("term,heard\n", "no terms"),
        ("term,heard\nL-tube,???\n", "row 2: letters were lost"),
        ("term,heard\nL-tube,a,b\n", "row 2: there are more cells"),
        ("term,language\nL-tube,xx\n", "row 2: the language 'xx'"),
        ('term,heard\n"L-tube,a\nFoley,b\n', "quotation mark"),
    ],
)
def test_a_doubtful_table_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "terms.csv").write_text(content)
    with pytest.raises(WardnoteError, match=cause):
        read_entries(tmp_path / "terms.csv")

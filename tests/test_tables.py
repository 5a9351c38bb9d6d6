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
        ("code\nL-tube\n", "no header row.*Write “term”"),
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


@pytest.mark.parametrize(
    ("term", "heard", "encoding"),
    [
        ("bivalirudin,비발리루딘\r\ndaratumumab", "다라투무맙", "cp949"),
        ("oresol,ô rê zôn|ô rê dôn|ô rê sôn\r\npyruvate", "pi ru vát", "utf-8"),
        ("cœlioscopie", "", "cp1252"),
    ],
)
def test_a_short_file_is_not_taken_for_another_encoding(tmp_path, term, heard, encoding):
    (tmp_path / "terms.csv").write_bytes(f"term,heard\r\n{term},{heard}\r\n".encode(encoding))
    assert pairs_in(tmp_path / "terms.csv")[-1] == (term.split()[-1], heard)


@pytest.mark.parametrize(
    "content",
    [
        "Drugs\n\nCode,Drug Name,Note,Note\n1,heparin,,\nCode,Drug Name,Note,Note\n",
        "Drugs\nGeneric name\nheparin\n",
        "sep=;\n약품명;count\nheparin;3\n합계;3\n",
    ],
)
def test_a_formulary_needs_no_column_named_term(tmp_path, content):
    (tmp_path / "terms.csv").write_text(content, encoding="utf-8")
    assert pairs_in(tmp_path / "terms.csv") == [("heparin", "")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Generic name,Brand name\na,b\n", "Rename the one that holds them"),
        ("Label,Kind\nheparin,drug\nFoley,device\n", "Write “term” in the cell"),
        ("term\n02-Jan\n", "row 2: the spreadsheet has made a date"),
        ("term\n#NAME?\n", "row 2: the spreadsheet has made a date"),
    ],
)
def test_nothing_is_guessed(tmp_path, content, cause):
    (tmp_path / "terms.csv").write_text(content)
    with pytest.raises(WardnoteError, match=cause):
        read_entries(tmp_path / "terms.csv")


def test_a_workbook_with_a_number_for_a_term_or_cut_short_is_refused(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "terms.xlsx"
    for sheet, term in ((book.active, "Foley"), (book.create_sheet("More"), 7)):
        sheet.append(["term"])
        sheet.append([term])
    book.save(path)
    with pytest.raises(WardnoteError, match="sheet More, row 2"):
        read_entries(path)
    path.write_bytes(path.read_bytes()[:-200])
    with pytest.raises(WardnoteError, match="damaged"):
        read_entries(path)


@pytest.mark.parametrize("heard", ["nguyê\u0303n", "mét pho\u0323t min", "đươ\u0300ng"])
def test_vietnamese_in_its_old_code_page_is_refused_and_not_garbled(tmp_path, heard):
    (tmp_path / "terms.csv").write_bytes(f"term,heard\nmetformin,{heard}\n".encode("cp1258"))
    with pytest.raises(WardnoteError, match="Save it as UTF-8"):
        pairs_in(tmp_path / "terms.csv")

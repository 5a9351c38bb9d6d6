"""`wardnote terms import`, `export` and `list`."""

import pytest
from click.testing import CliRunner

from support.ward import NAME, PASSWORD
from wardnote.cli import wardnote
from wardnote.cli.signing_in import signed_in
from wardnote.store.terms import entries_at_face_value
from wardnote.workspace.jobs.lane import Lane
from wardnote.workspace.people.accounts import create_workspace


def terms(*arguments, typed=""):
    return CliRunner().invoke(wardnote, ["terms", *map(str, arguments)], input=typed)


@pytest.fixture
def table(home, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Lane, "start", lambda _: None)
        create_workspace(home, NAME, PASSWORD, "ko")[0].close()
    path = tmp_path / "new.csv"
    path.write_text("term,heard,language\nZorbex,,\nten mg,five mg,en\n", encoding="utf-8")
    return path


def test_an_import_is_previewed_confirmed_listed_and_exported(table, tmp_path):
    result = terms("import", table, "--user", NAME, typed=f"{PASSWORD}\ny\n")
    assert "1 to add, 0 in conflict, 1 refused" in result.stdout, result.exception
    assert terms("list").stdout.splitlines()[1:] == ["Zorbex\t\t\t\t\tapproved"]
    assert terms("export", tmp_path / "out.db").exit_code == 0
    assert NAME.encode() not in (tmp_path / "out.db").read_bytes()

    table.write_text("term\nZORBEX\n")
    assert "1 in conflict" in terms("import", table, "--yes", "--replace", typed=PASSWORD).stdout
    assert terms("list").stdout.splitlines()[1:] == ["ZORBEX\t\t\t\t\tapproved"]


@pytest.mark.parametrize(
    ("option", "typed", "status"),
    [("--dry-run", PASSWORD, 0), ("--replace", PASSWORD, 1), ("--yes", "wrong", 1), ("--yes", "", 1)],
)
def test_nothing_is_imported_without_a_password_and_a_yes(table, home, option, typed, status):
    assert terms("import", table, option, typed=typed).exit_code == status
    assert entries_at_face_value(home) == []


def test_signing_in_starts_no_work_on_notes(table, monkeypatch):
    monkeypatch.setattr(Lane, "start", lambda _: pytest.fail("A lane started."))
    with CliRunner().isolation(input=PASSWORD), signed_in(None) as workspace:
        assert workspace.account.name == NAME


def test_shipped_entries_are_listed_with_no_workspace():
    rows = [line.split("\t") for line in terms("list", "--shipped", "--language", "vi").stdout.splitlines()]
    assert {row[2] for row in rows[1:]} - {""} == {"vi"}

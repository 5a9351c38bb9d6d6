import pytest

from support.ward import NAME, PASSWORD
from wardnote.errors import WardnoteError
from wardnote.workspace.people.accounts import create_workspace, sign_in


@pytest.mark.parametrize(("name", "password"), [(NAME, "not the one"), ("Nobody", PASSWORD)])
def test_a_wrong_name_or_password_is_refused(ward, name, password):
    with pytest.raises(WardnoteError, match="name or the password is wrong"):
        sign_in(ward.folder, name, password)


def test_a_workspace_opens_once_at_a_time_and_is_never_made_over(ward):
    with pytest.raises(WardnoteError, match="open already"):
        sign_in(ward.folder, NAME, PASSWORD)
    ward.workspace.close()
    with pytest.raises(WardnoteError, match="already"):
        create_workspace(ward.folder, "Other", PASSWORD, "en")


def test_vanished_notes_are_reported_and_not_replaced_by_an_empty_database(ward):
    ward.workspace.close()
    (ward.folder / "notes.db").unlink()
    with pytest.raises(WardnoteError, match="missing or empty"):
        sign_in(ward.folder, NAME, PASSWORD)
    assert not (ward.folder / "notes.db").exists()


def test_a_failed_sign_in_can_be_tried_again(ward):
    ward.workspace.close()
    (ward.folder / "terms.db").write_text("Not a database. " * 20)
    with pytest.raises(WardnoteError, match=r"terms\.db") as failure:
        sign_in(ward.folder, NAME, PASSWORD)
    (ward.folder / "terms.db").unlink()
    sign_in(ward.folder, NAME, PASSWORD).close()
    assert failure, "Kept alive, so that garbage collection cannot be what released the lock."

import pytest

from wardnote.errors import WardnoteError
from wardnote.wholefiles import write_whole, written_whole


def test_a_failure_leaves_the_old_file_and_no_draft(tmp_path):
    write_whole(path := tmp_path / "note.txt", b"old")
    with pytest.raises(ZeroDivisionError), written_whole(path) as draft:
        draft.write_bytes(b"new")
        raise ZeroDivisionError
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_draft_that_a_kill_left_is_in_plain_sight_and_goes_with_the_next_attempt(tmp_path):
    with written_whole(path := tmp_path / "note.txt") as draft:
        assert draft.parent == tmp_path and draft.name.startswith("note.txt")
        draft.touch()
    draft.write_bytes(b"left by a kill")
    with written_whole(path) as draft, draft.open("ab") as file:
        file.write(b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"new"]


def test_a_missing_folder_is_explained_by_the_name_that_was_asked_for(tmp_path):
    with pytest.raises(WardnoteError, match=r"^note\.txt cannot be written: No such file"):
        write_whole(tmp_path / "gone" / "note.txt", b"")

"""Writing a file all or nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wardnote.errors import WardnoteError


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Gives a path to write to, whose file takes the place of `path` if nothing goes wrong.

    The draft lies beside it and not in a temporary folder, whose private permissions it would keep on
    Windows. One that a kill leaves is in plain sight, and the next attempt replaces it.
    """
    draft = path.parent / f"{path.name}.wardnote-unfinished"
    with explained_writing(path):
        try:
            draft.unlink(missing_ok=True)
            yield draft
            put_in_place(draft, path)
        finally:
            draft.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with written_whole(path) as draft:
        draft.write_bytes(content)


@contextmanager
def explained_writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # Windows gives this for a file that is open in Excel.
        advice = " If it is open in another program, close it." if isinstance(error, PermissionError) else ""
        raise WardnoteError(f"{path.name} cannot be written: {error.strerror}.{advice}") from error


def put_in_place(draft: Path, path: Path) -> None:
    """All or nothing, and on the disk before whatever comes next."""
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.replace(path)
    with suppress(OSError):  # Windows cannot open a folder.
        descriptor = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

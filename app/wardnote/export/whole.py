"""Writes a file all or nothing."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wardnote.errors import WardnoteError


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Gives a path to write to, whose file takes the place of `path` if nothing goes wrong."""
    try:
        with tempfile.TemporaryDirectory(prefix=".wardnote-", dir=path.parent) as folder:
            draft = Path(folder) / path.name
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        # Windows gives this for a file that is open in Excel.
        advice = " If it is open in another program, close it." if isinstance(error, PermissionError) else ""
        raise WardnoteError(f"{path.name} cannot be written: {error.strerror}.{advice}") from error

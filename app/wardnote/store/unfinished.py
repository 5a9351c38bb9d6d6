"""Folders outside the workspace in which a backup or a corpus is put together.

The workspace notes where each one is, so that what a kill or a power cut leaves there is removed later.
"""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from wardnote.store.copies import remove
from wardnote.wholefiles import write_whole

_PREFIX = "wardnote-unfinished-"


@contextmanager
def unfinished_folder(beside: Path, workspace: Path) -> Iterator[Path]:
    remove_abandoned(workspace)
    pointer = workspace / f"{_PREFIX}{secrets.token_hex(6)}.where"
    folder = beside.absolute().parent / pointer.stem
    with _in_use(pointer):
        write_whole(pointer, os.fsencode(folder.parent))
        try:
            folder.mkdir()
            yield folder
        finally:
            with suppress(OSError):  # The pointer stays, for another try.
                remove(folder)
                pointer.unlink()


def remove_abandoned(workspace: Path) -> None:
    for pointer in workspace.glob(f"{_PREFIX}*.where"):
        # It is still in use, or is another system account's to remove.
        with suppress(OSError), _in_use(pointer):
            parent = Path(os.fsdecode(pointer.read_bytes()))
            if parent.is_dir():  # Otherwise its disk may be unplugged.
                remove(parent / pointer.stem)
                pointer.unlink()


@contextmanager
def _in_use(pointer: Path) -> Iterator[None]:
    """The system releases the lock however its process ends."""
    lock = pointer.with_suffix(".lock")
    with FileLock(lock, blocking=False):
        try:
            yield
        finally:
            with suppress(OSError):  # Windows cannot remove an open file.
                lock.unlink()

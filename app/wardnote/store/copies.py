"""Copying a database that is in use, and the folders in which the workspace keeps copies of itself."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from wardnote.errors import WardnoteError
from wardnote.store.connections import DiskFullError, connect, explained

# Every erasure removes both.
AUTOMATIC_BACKUPS, RESTORING = "automatic-backups", "restoring"
# Is told the fraction done, and stops the work by raising.
Told = Callable[[float], object]
_PAGES_A_STEP = 256


def untold(_fraction: float) -> None:
    """For work whose progress nobody watches."""


def part_of(told: Told, start: float, end: float) -> Told:
    return lambda fraction: told(start + fraction * (end - start))


@contextmanager
def pinned(path: Path, key: bytes | None) -> Iterator[sqlite3.Connection]:
    """A connection that goes on seeing the file as it is now, whatever is written meanwhile."""
    with explained(path), closing(connect(path, key)) as connection:
        connection.execute("BEGIN")
        connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
        yield connection


def copy(source: sqlite3.Connection, target: Path, key: bytes | None, told: Told = untold) -> None:
    """Page by page, so that memory stays flat and nothing reaches the disk decrypted."""
    with explained(target), closing(connect(target, key)) as connection:
        source.backup(connection, pages=_PAGES_A_STEP, progress=lambda _, left, of: told(1 - left / of))


def new_automatic_backup(folder: Path, why: str) -> Path:
    (folder / AUTOMATIC_BACKUPS).mkdir(exist_ok=True)
    prefix = f"{datetime.now():%Y-%m-%d-%H%M%S}-{why}-"
    made = Path(tempfile.mkdtemp(prefix=prefix, dir=folder / AUTOMATIC_BACKUPS))
    # On a ward's computer, whoever is logged in must be able to erase it.
    for each in (made.parent, made):
        with suppress(OSError):
            shutil.copymode(folder, each)
    return made


def keep_before_upgrade(path: Path, key: bytes | None) -> None:
    kept = None
    try:
        kept = new_automatic_backup(path.parent, "before-upgrade")
        with pinned(path, key) as source:
            copy(source, kept / "unfinished", key)
        (kept / "unfinished").replace(kept / path.name)
    except (OSError, WardnoteError) as error:
        if kept:
            shutil.rmtree(kept, ignore_errors=True)
        if isinstance(error, DiskFullError):
            raise
        cause = f"{error.strerror}." if isinstance(error, OSError) else error
        raise WardnoteError(f"{path.name} was not upgraded, since it cannot be backed up. {cause}") from error


def remove(*folders: Path) -> None:
    for folder in folders:
        if folder.exists():
            shutil.rmtree(folder)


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

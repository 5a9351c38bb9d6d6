"""Copying a database that is in use, and the folders in which the workspace keeps copies of itself."""

import secrets
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from wardnote.errors import WardnoteError
from wardnote.store.connections import DiskFullError, connect, explained
from wardnote.wholefiles import put_in_place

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
    made = folder / AUTOMATIC_BACKUPS / f"{datetime.now():%Y-%m-%d-%H%M%S}-{why}-{secrets.token_hex(4)}"
    made.mkdir(parents=True)
    # On a ward's computer, whoever is logged in must be able to erase it, which mkdtemp would prevent.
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
        put_in_place(kept / "unfinished", kept / path.name)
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

"""Opening an SQLite file, telling which version wrote it, and saying what went wrong."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import sqlcipher3
import sqlite_utils

from wardnote.errors import WardnoteError

BUSY_MS = 5000
_NEXT_TO_NOTHING = 1 << 20


class DiskFullError(WardnoteError):
    def __init__(self) -> None:
        super().__init__(
            "The disk is full, so this was not saved. Nothing that was stored has been lost."
            " Free some space, then try again."
        )


class BusyError(WardnoteError):
    def __init__(self) -> None:
        super().__init__("Another backup, restore or check is under way. Wait for it.")


class DamagedError(WardnoteError):
    def __init__(self, name: str) -> None:
        super().__init__(f"A part of {name} is damaged. Ask an administrator to restore a backup.")


class NewerVersionError(WardnoteError):
    def __init__(self, name: str) -> None:
        super().__init__(
            f"{name} was written by a newer version of Wardnote, and was left as it is. Install that version."
        )


def connect(path: Path | None, key: bytes | None, *, read_only: bool = False) -> sqlite3.Connection:
    where = f"{path.absolute().as_uri()}?mode=ro" if path and read_only else path or ":memory:"
    connection: sqlite3.Connection = (sqlcipher3 if key else sqlite3).connect(
        where, timeout=BUSY_MS / 1000, check_same_thread=False, uri=read_only
    )
    if key:
        # SQLCipher would print its own lines about a damaged page.
        connection.execute("PRAGMA cipher_log_level = NONE")
        connection.execute(f"PRAGMA key = \"x'{key.hex()}'\"")
    connection.execute("PRAGMA temp_store = MEMORY")
    return connection


def has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def is_outdated(path: Path, migrations: sqlite_utils.Migrations, key: bytes | None) -> bool:
    """Whether an older version wrote it. A newer version's file is refused, with no byte changed."""
    if not has_content(path):
        return False
    # A writer would fold a crash's log into the file on closing. A reader would leave an empty log behind.
    has_log = has_content(path.with_name(f"{path.name}-wal"))
    with explained(path), closing(connect(path, key, read_only=has_log)) as connection:
        return 0 < len(applied_migrations(connection, migrations, path.name)) < len(_names(migrations))


def applied_migrations(
    connection: sqlite3.Connection, migrations: sqlite_utils.Migrations, name: str
) -> set[str]:
    """Refuses a file that has any which this version does not know."""
    db = sqlite_utils.Database(connection, execute_plugins=False)
    applied = {each.name for each in migrations.applied(db)}
    if applied - _names(migrations):
        raise NewerVersionError(name)
    return applied


def _names(migrations: sqlite_utils.Migrations) -> set[str]:
    with closing(sqlite_utils.Database(memory=True, execute_plugins=False)) as empty:
        return {each.name for each in migrations.pending(empty)}


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, sqlcipher3.Error) as error:
        is_io = "disk I/O error" in str(error)
        if "disk is full" in str(error) or (is_io and path and _is_full(path.parent)):
            raise DiskFullError from error
        name = path.name if path else "the workspace"
        if "image is malformed" in str(error):
            raise DamagedError(name) from error
        if "database is locked" in str(error):
            raise BusyError from error
        advice = " The disk may be full or failing." if is_io else ""
        raise WardnoteError(f"Cannot use {name}: {error}.{advice}") from error


def _is_full(folder: Path) -> bool:
    with suppress(OSError):
        return shutil.disk_usage(folder).free < _NEXT_TO_NOTHING
    return False

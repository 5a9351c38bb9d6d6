"""One SQLite file behind a lock, so that only one thread at a time reads or writes it."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlcipher3
import sqlite_utils

from wardnote.errors import WardnoteError


class Database:
    def __init__(
        self, path: Path | None, migrations: sqlite_utils.Migrations, key: bytes | None = None
    ) -> None:
        """With a key the file is encrypted. Without a path the database lives in memory only."""
        self._name = path.name if path else "the workspace"
        self.lock = threading.RLock()
        with self._explained():
            connection = (sqlcipher3 if key else sqlite3).connect(path or ":memory:", check_same_thread=False)
            if key:
                connection.execute(f"PRAGMA key = \"x'{key.hex()}'\"")
                connection.execute("PRAGMA journal_mode = WAL")
            for setting in (
                "synchronous = FULL",
                "foreign_keys = ON",
                "temp_store = MEMORY",
                "secure_delete = ON",
            ):
                connection.execute(f"PRAGMA {setting}")
            self._db = sqlite_utils.Database(connection, execute_plugins=False)
            migrations.apply(self._db)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self.lock, self._explained(), self._db.atomic():
            yield

    def run(self, sql: str, *values: object) -> list[Any]:
        """Runs one statement, saved at once unless inside a transaction, and returns its rows."""
        with self.transaction():
            return self._db.execute(sql, list(values)).fetchall()

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.transaction():
            self._db.conn.executemany(sql, rows)

    def pages(self, sql: str) -> Iterator[Sequence[Any]]:
        """A long result, read so that others get the lock in between.

        The query selects a rising id first, which is left out of the rows, and starts after the id `?`.
        """
        last = 0
        while rows := self.run(f"{sql} LIMIT 2000", last):
            last = rows[-1][0]
            yield from (row[1:] for row in rows)

    def value(self, sql: str, *values: object) -> Any:
        rows = self.run(sql, *values)
        return rows[0][0] if rows else None

    def empty_log(self) -> None:
        """The write-ahead log holds earlier versions of pages, erased ones among them."""
        with self.lock, self._explained():
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def close(self) -> None:
        with self.lock:
            self._db.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, sqlcipher3.Error) as error:
            raise WardnoteError(f"Cannot use {self._name}: {error}.") from error


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")

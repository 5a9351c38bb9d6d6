"""One SQLite file behind a lock, so that only one thread at a time reads or writes it."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlite_utils

from wardnote.errors import WardnoteError
from wardnote.store.connections import BUSY_MS, connect, explained, is_outdated
from wardnote.store.copies import keep_before_upgrade

_RETRY_S = 0.5


class Database:
    def __init__(
        self, path: Path | None, migrations: sqlite_utils.Migrations, key: bytes | None = None
    ) -> None:
        """With a key the file is encrypted. Without a path the database lives in memory only."""
        self._path = path
        self.lock = threading.RLock()
        self._retry: threading.Timer | None = None
        if path and is_outdated(path, migrations, key):
            keep_before_upgrade(path, key)
        with explained(path):
            connection = connect(path, key)
            try:
                if key:
                    connection.execute("PRAGMA journal_mode = WAL")
                for setting in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                    connection.execute(f"PRAGMA {setting}")
                self._db = sqlite_utils.Database(connection, execute_plugins=False)
                migrations.apply(self._db)
            except BaseException:
                connection.close()
                raise

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self.lock, explained(self._path):
            if self._db.conn.in_transaction:
                with self._db.atomic():
                    yield
                return
            # A backup from the command line writes too. One that began by reading could not wait for it.
            self._db.conn.execute("BEGIN IMMEDIATE")
            try:
                yield
                self._db.conn.execute("COMMIT")
            except BaseException:
                self._db.rollback()
                raise

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Everything read inside is of one moment, while other connections go on writing."""
        with self.lock, explained(self._path), self._db.atomic():
            yield

    def run(self, sql: str, *values: object) -> list[Any]:
        """Runs one statement, saved at once unless inside a transaction, and returns its rows."""
        with self.snapshot():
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
        """The write-ahead log holds earlier versions of pages, erased ones among them.

        A backup's snapshot keeps it from being emptied. Waiting would stall a recording, so it is tried
        again until it works.
        """
        with self.lock, explained(self._path):
            self._db.execute("PRAGMA busy_timeout = 0")
            try:
                [(is_busy, *_)] = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            finally:
                self._db.execute(f"PRAGMA busy_timeout = {BUSY_MS}")
            self._stop_retrying()
            if is_busy:
                self._retry = threading.Timer(_RETRY_S, self._empty_log_again)
                self._retry.daemon = True
                self._retry.start()

    def close(self) -> None:
        with self.lock:
            self._stop_retrying()
            self._db.close()

    def _empty_log_again(self) -> None:
        with suppress(WardnoteError):  # The sweeper's next round and the next start do it too.
            self.empty_log()

    def _stop_retrying(self) -> None:
        if self._retry:
            self._retry.cancel()


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")

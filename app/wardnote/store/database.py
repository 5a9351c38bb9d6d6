"""One SQLite file behind a lock, so that only one thread at a time reads or writes it."""

import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlite_utils

from wardnote.errors import WardnoteError
from wardnote.store.connections import BUSY_MS, BusyError, DamagedError, connect, explained, is_outdated
from wardnote.store.copies import keep_before_upgrade

_RETRY_S = 0.5
_BETWEEN_TRIES_S = 0.0005


class Database:
    def __init__(
        self, path: Path | None, migrations: sqlite_utils.Migrations, key: bytes | None = None
    ) -> None:
        """With a key the file is encrypted. Without a path the database lives in memory only."""
        self._path, self._key = path, key
        self.lock = threading.RLock()
        self._retry: threading.Timer | None = None
        if path and is_outdated(path, migrations, key):
            keep_before_upgrade(path, key)
        self._db = self._connected()
        try:
            with explained(path):
                migrations.apply(self._db)
        except BaseException:
            self._db.close()
            raise

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._using():
            if self._db.conn.in_transaction:
                with self._db.atomic():
                    yield
                return
            self._begin_writing()
            try:
                yield
                self._db.conn.execute("COMMIT")
            except BaseException:
                self._db.rollback()
                raise

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Everything read inside is of one moment, while other connections go on writing."""
        with self._using(), self._db.atomic():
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
        with self._using(), self._not_waiting():
            [(is_busy, *_)] = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            self._stop_retrying()
            if is_busy:
                self._retry = threading.Timer(_RETRY_S, self._empty_log_again)
                self._retry.daemon = True
                self._retry.start()

    def close(self) -> None:
        with self.lock:
            self._stop_retrying()
            self._db.close()

    def reconnect_after_damage(self) -> None:
        """Once SQLCipher has met one damaged page, its connection refuses the sound ones too."""
        with self.lock:
            if self._path and not self._db.conn.in_transaction:
                spoiled, self._db = self._db, self._connected()
                spoiled.close()

    def _connected(self) -> sqlite_utils.Database:
        with explained(self._path):
            connection = connect(self._path, self._key)
            try:
                if self._key:
                    connection.execute("PRAGMA journal_mode = WAL")
                for setting in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                    connection.execute(f"PRAGMA {setting}")
                return sqlite_utils.Database(connection, execute_plugins=False)
            except BaseException:
                connection.close()
                raise

    @contextmanager
    def _using(self) -> Iterator[None]:
        with self.lock:
            try:
                with explained(self._path):
                    yield
            except DamagedError:
                self.reconnect_after_damage()
                raise

    def _begin_writing(self) -> None:
        """At once and not at the first write, since one that began by reading cannot wait for another writer.

        SQLite's own wait tries too seldom to find the gaps between a busy window's transactions.
        """
        deadline = time.monotonic() + BUSY_MS / 1000
        with self._not_waiting():
            while True:
                try:
                    with explained(self._path):
                        self._db.conn.execute("BEGIN IMMEDIATE")
                    return
                except BusyError:
                    if time.monotonic() > deadline:
                        raise
                time.sleep(_BETWEEN_TRIES_S)

    @contextmanager
    def _not_waiting(self) -> Iterator[None]:
        self._db.conn.execute("PRAGMA busy_timeout = 0")
        try:
            yield
        finally:
            self._db.conn.execute(f"PRAGMA busy_timeout = {BUSY_MS}")

    def _empty_log_again(self) -> None:
        with suppress(WardnoteError):  # The sweeper's next round and the next start do it too.
            self.empty_log()

    def _stop_retrying(self) -> None:
        if self._retry:
            self._retry.cancel()


def now() -> str:
    return stored_time(datetime.now(UTC))


def stored_time(moment: datetime) -> str:
    """In the one form that sorts as text."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")

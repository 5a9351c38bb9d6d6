"""Backing up and verifying, from the window or from beside it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from wardnote.errors import WardnoteError
from wardnote.note.transcript import tidy
from wardnote.store.audit import Event, Wanted
from wardnote.store.backup import SUFFIX, write_backup
from wardnote.store.connections import BusyError, DiskFullError, has_content, is_outdated
from wardnote.store.copies import Told, part_of, untold
from wardnote.store.migrations import NOTES, TERMS
from wardnote.store.notes import NOTES_FILE
from wardnote.store.store import Store
from wardnote.store.terms import TERMS_FILE
from wardnote.store.unfinished import unfinished_folder
from wardnote.wholefiles import explained_writing, put_in_place
from wardnote.workspace.access import Access
from wardnote.workspace.administration.verifying import Verified, check_pages, verify
from wardnote.workspace.people.accounts import locking
from wardnote.workspace.people.credentials import Credentials, audit_failures


class Backups:
    def __init__(self, store: Store, access: Access) -> None:
        self._store, self._access = store, access

    def last(self) -> Event | None:
        self._access.require("administrator", even_locked=True)
        return next(iter(self._store.audit.events(Wanted(deeds=("backed up",)), 1)), None)

    def back_up(self, path: Path, told: Told = untold) -> None:
        folder = self._folder()
        if path.resolve().is_relative_to(folder.resolve()):
            raise WardnoteError("Keep the backup outside the workspace's folder, on another disk if you can.")

        def check(copies: Path) -> None:
            # A restore would refuse them, and that must not be found out on the day that it is needed.
            try:
                # SQLCipher copies a damaged page as a sound one full of zeros.
                check_pages(folder, self._store.key)
                verify(copies, self._store.key, part_of(told, 0.5, 0.8))
            except DiskFullError:
                raise
            except WardnoteError as error:
                raise WardnoteError(f"No backup was made. {error}") from error

        try:
            with explained_writing(path), unfinished_folder(path, folder) as scratch:
                draft = write_backup(self._store, folder, scratch, check, told)
                self._access.log("backed up")
                put_in_place(draft, path)
        except DiskFullError as error:
            raise WardnoteError(
                "The disk is full, so no backup was made. It needs twice the workspace's size for a moment."
            ) from error

    def verify(self, told: Told = untold) -> Verified:
        return verify(self._folder(), self._store.key, told)

    def _folder(self) -> Path:
        self._access.require("administrator")
        if self._store.folder is None:
            raise WardnoteError("The demo saves nothing, so it has nothing to back up or verify.")
        return self._store.folder


def usual_name() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}{SUFFIX}"


@contextmanager
def visiting(folder: Path, name: str, password: str) -> Iterator[tuple[Store, Access]]:
    """Signs in whether or not the window is open. It runs no job and erases nothing."""
    name, credentials = tidy(name), Credentials(folder)
    key = credentials.key_for(name, password)
    with maintaining(folder), closing(_opened(folder, key)) as store:
        account = store.people.named(name)
        if account is None or account.is_disabled:
            raise WardnoteError("This account is disabled. Ask an administrator.")
        audit_failures(store, credentials.take_failures(forgiven=name))
        access = Access(store, account)
        access.log_reading("signed in", detail="command line")
        try:
            yield store, access
        finally:
            # The window may have erased something and closed while the snapshot held the log.
            with suppress(WardnoteError):
                store.erasures.empty_log()


def _opened(folder: Path, key: bytes) -> Store:
    for name in (NOTES_FILE, TERMS_FILE):
        # Opening would make a new one, and the loss would go unnoticed.
        if not has_content(folder / name):
            raise WardnoteError(f"{folder / name} is missing or empty. Restore a backup.")
    outdated = is_outdated(folder / NOTES_FILE, NOTES, key), is_outdated(folder / TERMS_FILE, TERMS, None)
    if not any(outdated):
        return Store(folder, key)
    # Never under an older version's open window.
    with locking(folder) as lock:
        store = Store(folder, key)
    lock.release()
    return store


@contextmanager
def maintaining(folder: Path) -> Iterator[None]:
    """A restore must not swap the files under a command that is reading them."""
    lock = FileLock(folder / "maintenance.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise BusyError from error
    try:
        yield
    finally:
        lock.release()

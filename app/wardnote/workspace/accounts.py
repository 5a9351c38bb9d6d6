"""Creating a workspace, and signing in to it. Both take a few tenths of a second on purpose."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from wardnote.errors import WardnoteError
from wardnote.note.transcript import tidy
from wardnote.store.keys import KeyFile, WrappedKey, new_key, new_recovery_code, tidy_recovery_code
from wardnote.store.settings import Preferences
from wardnote.store.store import NOTES_FILE, Store
from wardnote.workspace.workspace import Workspace

KEY_FILE = "keys.json"
SHORTEST_PASSWORD = 8


def workspace_exists(folder: Path) -> bool:
    return (folder / KEY_FILE).exists() or (folder / NOTES_FILE).exists()


def account_names(folder: Path) -> list[str]:
    return sorted(KeyFile.read(folder / KEY_FILE).accounts)


def create_workspace(folder: Path, name: str, password: str, language: str) -> tuple[Workspace, str]:
    """The workspace, signed in as its first account, and the recovery code, which is stored nowhere."""
    name = tidy(name)
    if not name:
        raise WardnoteError("Enter your name.")
    _check_password(password)
    with _locking(folder) as lock:
        if workspace_exists(folder):
            raise WardnoteError(f"There is a workspace in {folder} already.")
        key, code = new_key(), new_recovery_code()
        KeyFile({name: WrappedKey.wrap(key, password)}, WrappedKey.wrap(key, code)).write(folder / KEY_FILE)
        store = Store(folder, key)
        store.settings.write(Preferences(language=language))
        return Workspace(store, name, lock), code


def sign_in(folder: Path, name: str, password: str, *, runs_jobs: bool = True) -> Workspace:
    name = tidy(name)
    wrapped = KeyFile.read(folder / KEY_FILE).accounts.get(name)
    key = wrapped.unwrap(password) if wrapped else None
    if key is None:
        raise WardnoteError("The name or the password is wrong.")
    _check_notes_exist(folder)
    with _locking(folder) as lock:
        return Workspace(Store(folder, key), name, lock, runs_jobs=runs_jobs)


def reset_password(folder: Path, name: str, recovery_code: str, password: str) -> Workspace:
    """Gives an account a new password and signs in to it. The recovery code stays valid."""
    name = tidy(name)
    _check_password(password)
    _check_notes_exist(folder)
    with _locking(folder) as lock:
        keys = KeyFile.read(folder / KEY_FILE)
        key = keys.recovery.unwrap(tidy_recovery_code(recovery_code))
        if key is None or name not in keys.accounts:
            raise WardnoteError("The name or the recovery code is wrong.")
        keys.accounts[name] = WrappedKey.wrap(key, password)
        keys.write(folder / KEY_FILE)
        return Workspace(Store(folder, key), name, lock)


def add_account(folder: Path, name: str, password: str, *, by: str, their_password: str) -> None:
    keys = KeyFile.read(folder / KEY_FILE)
    _check_password(password)
    key = keys.accounts[by].unwrap(their_password)
    if key is None or tidy(name) in keys.accounts:
        raise WardnoteError("The password is wrong, or the name is taken.")
    keys.accounts[tidy(name)] = WrappedKey.wrap(key, password)
    keys.write(folder / KEY_FILE)


def _check_password(password: str) -> None:
    if len(password) < SHORTEST_PASSWORD:
        raise WardnoteError(f"The password needs at least {SHORTEST_PASSWORD} characters.")


def _check_notes_exist(folder: Path) -> None:
    notes = folder / NOTES_FILE
    # SQLite would make a new database, and the loss would pass for an empty worklist.
    if not (notes.exists() and notes.stat().st_size):
        raise WardnoteError(
            f"{notes} is missing or empty. Put it back from a backup, or move that folder away to start anew."
        )


@contextmanager
def _locking(folder: Path) -> Iterator[FileLock]:
    """Two programs on one workspace would each run the other's jobs. Only a failure releases the lock."""
    lock = FileLock(folder / "in-use.lock", thread_local=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout as error:
        raise WardnoteError("Wardnote is open already on this computer. Use that window.") from error
    except OSError as error:
        raise WardnoteError(f"Cannot write to {folder}: {error.strerror}.") from error
    try:
        yield lock
    except BaseException:
        lock.release()
        raise

"""Creating a workspace, and signing in to it. Both take a few tenths of a second on purpose."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from filelock import FileLock, Timeout

from wardnote.errors import WardnoteError
from wardnote.folders import is_on_network, is_remembered, share_files
from wardnote.note.transcript import tidy
from wardnote.store.keys import KEY_FILE, new_key, new_recovery_code
from wardnote.store.notes import NOTES_FILE
from wardnote.store.people import RIGHTS, Account
from wardnote.store.settings import Preferences
from wardnote.store.store import Store
from wardnote.workspace.people.credentials import Credentials, audit_failures, check_password
from wardnote.workspace.station import Station
from wardnote.workspace.workspace import Workspace


def workspace_exists(folder: Path) -> bool:
    return (folder / KEY_FILE).exists() or (folder / NOTES_FILE).exists()


def has_vanished(folder: Path) -> bool:
    return is_remembered(folder) and not workspace_exists(folder)


def check_local(folder: Path) -> None:
    """SQLite's locks and log do not hold over a network."""
    if is_on_network(folder):
        raise WardnoteError(
            f"{folder} is on a network drive, where notes can be corrupted. Use a folder on this computer."
        )


def account_names(folder: Path) -> list[str]:
    return Credentials(folder).names()


def create_workspace(folder: Path, name: str, password: str, language: str) -> tuple[Workspace, str]:
    """The workspace, signed in as its first account, and the recovery code, which is stored nowhere."""
    name = tidy(name)
    if not name:
        raise WardnoteError("Enter your name.")
    check_password(password)
    with locking(folder) as lock:
        if workspace_exists(folder):
            raise WardnoteError(f"There is a workspace in {folder} already.")
        key, code = new_key(), new_recovery_code()
        Credentials(folder).create(key, name, password, code)
        store = Store(folder, key)
        store.settings.write(Preferences(language=language))
        account = _admitted(store, folder, name)
        return Workspace(Station(store, lock), account), code


def sign_in(folder: Path, name: str, password: str, *, runs_jobs: bool = True) -> Workspace:
    key = Credentials(folder).key_for(tidy(name), password)
    _check_notes_exist(folder)
    with locking(folder) as lock:
        store = Store(folder, key)
        try:
            account = _admitted(store, folder, tidy(name))
        except WardnoteError:
            store.close()
            raise
        return Workspace(Station(store, lock, runs_jobs=runs_jobs), account)


def unlock(workspace: Workspace, name: str, password: str) -> Workspace:
    """The same workspace for the same person. Another gets their own, with the models still warm."""
    name, station = tidy(name), workspace.station
    if (folder := station.store.folder) is None:
        raise WardnoteError("The demo has no accounts.")
    Credentials(folder).key_for(name, password)
    is_the_same = name == workspace.account.name and workspace.access.state != "over"
    account = _admitted(station.store, folder, name, is_new=not is_the_same)
    if is_the_same:
        workspace.resume()
        return workspace
    station.stop_recording("The recording was stopped because someone else signed in.")
    workspace.sign_out()
    return Workspace(station, account)


def reset_password(
    folder: Path, name: str, recovery_code: str, password: str, locked: Workspace | None = None
) -> Workspace:
    """Gives an account a new password and signs in to it. The recovery code stays valid."""
    name, credentials = tidy(name), Credentials(folder)
    check_password(password)
    _check_notes_exist(folder)
    with nullcontext() if locked else locking(folder) as lock:
        credentials.set_password(name, credentials.recovered_key(name, recovery_code), password)
        failures = credentials.take_failures(forgiven=name)
        if lock:
            lock.release()
    workspace = unlock(locked, name, password) if locked else sign_in(folder, name, password)
    audit_failures(workspace.station.store, failures)
    workspace.access.log_reading("recovered")
    return workspace


def _admitted(store: Store, folder: Path, name: str, *, is_new: bool = True) -> Account:
    """The first account has every right. One that is only in the key file, after a restore, has none."""
    people = store.people
    account = people.named(name) or people.add(name, () if people.accounts() else RIGHTS)
    if account.is_disabled:
        raise WardnoteError("This account is disabled. Ask an administrator.")
    audit_failures(store, Credentials(folder).take_failures(forgiven=name))
    if is_new:
        store.audit.add_when_possible("signed in", account.id)
    return account


def _check_notes_exist(folder: Path) -> None:
    notes = folder / NOTES_FILE
    # SQLite would make a new database, and the loss would pass for an empty worklist.
    if not (notes.exists() and notes.stat().st_size):
        raise WardnoteError(
            f"{notes} is missing or empty. Put it back from a backup, or move that folder away to start anew."
        )


@contextmanager
def locking(folder: Path) -> Iterator[FileLock]:
    """Two programs on one workspace would each run the other's jobs. Only a failure releases the lock."""
    check_local(folder)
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
    finally:
        share_files(folder)

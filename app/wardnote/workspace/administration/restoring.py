"""Restoring a backup. All of it is prepared and verified beside the workspace, and only then swapped in."""

import hmac
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from wardnote.errors import WardnoteError
from wardnote.folders import share_files
from wardnote.note.transcript import tidy
from wardnote.store.audit import Audit
from wardnote.store.backup import Manifest, unpack
from wardnote.store.carrying import Carried, Carrying, set_audio_days
from wardnote.store.connections import DiskFullError, NewerVersionError, has_content, is_outdated
from wardnote.store.copies import RESTORING, Told, part_of, remove, untold
from wardnote.store.database import Database
from wardnote.store.erasure import Erasures
from wardnote.store.keys import KEY_FILE, KeyFile, tidy_recovery_code
from wardnote.store.migrations import NOTES, TERMS
from wardnote.store.notes import NOTES_FILE
from wardnote.store.people import Account, People
from wardnote.store.settings import Settings
from wardnote.store.swapping import merge_erasures, swap_in
from wardnote.store.terms import TERMS_FILE
from wardnote.workspace.administration.backups import maintaining
from wardnote.workspace.administration.verifying import verify
from wardnote.workspace.people.accounts import locking, workspace_exists
from wardnote.workspace.people.credentials import Credentials, check_password

_ANOTHERS = "This is another workspace's backup, or it has been altered. Restore it into an empty folder."


@dataclass(frozen=True)
class Plan:
    notes: int
    # None where there was no workspace.
    carried: Carried | None
    # The period in force afterwards, and whether it was switched off because later holds are unknown.
    audio_days: int | None
    stops_retention: bool


@contextmanager
def restoring(path: Path, folder: Path, told: Told = untold) -> Iterator["Restore"]:
    """The workspace stays as it is unless `finish` is called."""
    with locking(folder) as lock, maintaining(folder):
        staged = folder / RESTORING
        try:
            remove(staged)
            staged.mkdir()
            yield Restore(path, folder, staged, told)
        except OSError as error:
            raise WardnoteError(f"Cannot restore: {error.filename or folder}: {error.strerror}.") from error
        finally:
            shutil.rmtree(staged, ignore_errors=True)
            share_files(folder)
    lock.release()


class Restore:
    def __init__(self, path: Path, folder: Path, staged: Path, told: Told) -> None:
        self._folder, self._staged, self._told = folder, staged, told
        self._is_readable, self._key = False, b""
        self._has_keys = _has_keys(folder)
        self.manifest: Manifest | None = None
        if path.name == NOTES_FILE and self._has_keys:
            self._take_automatic_backup(path)
        else:
            self.manifest = unpack(path, staged, part_of(told, 0, 0.5))
        self._backup_keys = KeyFile.read((staged if self.manifest else folder) / KEY_FILE)
        if self._has_keys:
            # The passwords stay the current ones, so that one which was changed or removed stays dead.
            shutil.copyfile(folder / KEY_FILE, staged / KEY_FILE)
        self._credentials = Credentials(folder if self._has_keys else staged)

    def names(self) -> list[str]:
        return self._credentials.names()

    def prepare(self, name: str, password: str, recovery_code: str | None = None) -> Plan:
        """With the recovery code, that account becomes an administrator and gets that password."""
        name, staged = tidy(name), self._staged
        key = self._unlocked(name, password, recovery_code)
        if self.manifest and not hmac.compare_digest(
            self.manifest.seal.encode(), self.manifest.seal_by(key).encode()
        ):
            raise WardnoteError(_ANOTHERS)
        try:
            verify(staged, key, part_of(self._told, 0.5, 1))
        except DiskFullError:
            raise
        except WardnoteError as error:
            raise WardnoteError(f"The backup cannot be restored. {error}") from error
        with closing(Database(staged / NOTES_FILE, NOTES, key)) as db:
            carried = self._carry_over(db, key) if workspace_exists(self._folder) else None
            merge_erasures(self._folder, staged)
            Erasures(db, staged).catch_up(from_start=True)
            if recovery_code is not None:
                _appoint(People(db), name)
                Credentials(staged).set_password(name, key, password)
            account = self._settle_accounts(People(db), name)
            plan = self._plan(db, carried)
            if recovery_code is not None:
                Audit(db).add("recovered", account.id, detail="made administrator")
            Audit(db).add("restored", account.id, detail=self._described(carried))
        self._key = key
        return plan

    def finish(self) -> Path | None:
        """Returns the folder that keeps the replaced databases."""
        assert self._key, "It was not prepared."
        kept = swap_in(self._staged, self._folder, self._key, is_readable=self._is_readable)
        self._key = b""
        return kept

    def _take_automatic_backup(self, path: Path) -> None:
        """It has no key file, and may have no dictionary: the workspace's own serve."""
        terms = path.with_name(TERMS_FILE)
        shutil.copyfile(terms if terms.exists() else self._folder / TERMS_FILE, self._staged / TERMS_FILE)
        for name in (NOTES_FILE, f"{NOTES_FILE}-wal"):
            if name == NOTES_FILE or path.with_name(name).exists():
                shutil.copyfile(path.with_name(name), self._staged / name)

    def _unlocked(self, name: str, password: str, recovery_code: str | None) -> bytes:
        if not name:
            raise WardnoteError("Enter a name.")
        keys = KeyFile.read(self._staged / KEY_FILE)
        if recovery_code is None:
            try:
                return self._credentials.key_for(name, password)
            except WardnoteError as error:
                cause = str(error)
        elif key := keys.recovery.unwrap(tidy_recovery_code(recovery_code)):
            check_password(password)
            return key
        else:
            cause = "The recovery code is wrong."
        if keys.recovery != self._backup_keys.recovery:
            cause += " Use this workspace's current password or recovery code."
            cause += " The backup may be another workspace's."
        raise WardnoteError(cause)

    def _carry_over(self, restored: Database, key: bytes) -> Carried:
        old = None
        with _damage_ignored():
            is_outdated(self._folder / TERMS_FILE, TERMS, None)
        with _damage_ignored():
            if has_content(self._folder / NOTES_FILE):
                old = Database(self._folder / NOTES_FILE, NOTES, key)
        if old:
            self._is_readable = True
            with closing(old):
                return Carrying(old, restored).carry()
        if not self._has_keys and has_content(self._folder / NOTES_FILE):
            raise WardnoteError(
                f"The key file in {self._folder} is lost, and the backup's key does not open the notes there."
                " They may be another workspace's. Move that folder away, and restore again."
            )
        return Carried(unreadable=["accounts' rights", "holds", "retention period", "audit log"])

    def _settle_accounts(self, people: People, name: str) -> Account:
        """Disabling takes an account out of the key file, which tells even when the database cannot."""
        credentials = Credentials(self._staged)
        for account in people.accounts():
            if account.name not in credentials.names():
                people.change(replace(account, is_disabled=True))
            elif account.is_disabled:
                credentials.remove(account.name)
        me = people.named(name)
        if me is None or me.is_disabled or "administrator" not in me.rights:
            raise WardnoteError("Only an administrator can restore a backup. Or use the recovery code.")
        return me

    def _plan(self, db: Database, carried: Carried | None) -> Plan:
        days = Settings(db).read().policy.audio_days
        # An old period would erase at once what a later hold or a longer period protects.
        stops = bool(days is not None and carried and {"holds", "retention period"} & {*carried.unreadable})
        if stops:
            set_audio_days(db, None)
        return Plan(db.value("SELECT count(*) FROM notes"), carried, None if stops else days, stops)

    def _described(self, carried: Carried | None) -> str:
        parts = [f"backup of {self.manifest.made_at:%Y-%m-%dT%H:%M:%SZ}" if self.manifest else "automatic"]
        if carried and carried.lost_notes is not None:
            parts.append(f"notes lost: {carried.lost_notes}")
        if carried and carried.unreadable:
            parts.append(f"not carried over: {', '.join(carried.unreadable)}")
        return "; ".join(parts)


def _appoint(people: People, name: str) -> None:
    account = people.named(name) or people.add(name, ())
    if account.is_disabled:
        raise WardnoteError("This account is disabled. Name another, or a new one.")
    people.change(replace(account, rights=account.rights | {"administrator"}))


def _has_keys(folder: Path) -> bool:
    with suppress(WardnoteError):
        return bool(KeyFile.read(folder / KEY_FILE))
    return False


@contextmanager
def _damage_ignored() -> Iterator[None]:
    """Damage is what a restore is for. A full disk or a newer version is not damage."""
    try:
        yield
    except (DiskFullError, NewerVersionError):
        raise
    except WardnoteError:
        pass

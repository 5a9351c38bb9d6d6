"""Passwords: checking one, slowing down guesses, and changing the key file."""

import math
import threading
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from wardnote.errors import WardnoteError
from wardnote.folders import share_files
from wardnote.store.database import now
from wardnote.store.keys import KEY_FILE, KeyFile, WrappedKey, tidy_recovery_code
from wardnote.store.store import Store

SHORTEST_PASSWORD = 8
_FREE_TRIES, _LONGEST_WAIT_S = 3, 300
# Two changes at once would each write back the key file without the other.
_CHANGING = threading.Lock()


class Credentials:
    def __init__(self, folder: Path) -> None:
        self._keys = folder / KEY_FILE
        # Plain, since the database is shut until someone gets in. It lists the times by account.
        self._failures = folder / "failed-sign-ins.json"

    def names(self) -> list[str]:
        return sorted(KeyFile.read(self._keys).accounts)

    def key_for(self, name: str, password: str) -> bytes:
        wrapped = KeyFile.read(self._keys).accounts.get(name)
        # An unknown name is not recorded, since it may be a password typed in the wrong field.
        if wrapped and (key := self._attempt(name, wrapped, password)):
            return key
        raise WardnoteError("The name or the password is wrong.")

    def recovered_key(self, name: str, code: str) -> bytes:
        keys = KeyFile.read(self._keys)
        if name not in keys.accounts or (key := keys.recovery.unwrap(tidy_recovery_code(code))) is None:
            raise WardnoteError("The name or the recovery code is wrong.")
        return key

    def create(self, key: bytes, name: str, password: str, code: str) -> None:
        self._write(KeyFile({name: _wrapped(key, password)}, WrappedKey.wrap(key, code)))

    def set_password(self, name: str, key: bytes, password: str) -> None:
        wrapped = _wrapped(key, password)
        with _CHANGING:
            keys = KeyFile.read(self._keys)
            keys.accounts[name] = wrapped
            self._write(keys)

    def set_recovery_code(self, key: bytes, code: str) -> None:
        recovery = WrappedKey.wrap(key, code)
        with _CHANGING:
            self._write(KeyFile(KeyFile.read(self._keys).accounts, recovery))

    def remove(self, name: str) -> None:
        with _CHANGING:
            keys = KeyFile.read(self._keys)
            keys.accounts.pop(name, None)
            self._write(keys)

    def take_failures(self, forgiven: str) -> list[tuple[str, str]]:
        """The names and times that the audit log does not have yet. That account's count starts again."""
        failures = self._read_failures()
        news = [(name, at) for name, each in failures.items() for at in each.times[each.audited :]]
        if news or forgiven in failures:
            failures.pop(forgiven, None)
            self._write_failures({name: _Failures(f.times, len(f.times)) for name, f in failures.items()})
        return news

    def _write(self, keys: KeyFile) -> None:
        keys.write(self._keys)
        share_files(self._keys.parent)

    def _attempt(self, name: str, wrapped: WrappedKey, password: str) -> bytes | None:
        failures = self._read_failures()
        times = failures.setdefault(name, _Failures([])).times
        if len(times) >= _FREE_TRIES:
            waited_s = abs((datetime.now(UTC) - datetime.fromisoformat(times[-1])).total_seconds())
            left_s = math.ceil(min(5 * 2 ** (len(times) - _FREE_TRIES), _LONGEST_WAIT_S) - waited_s)
            if left_s > 0:
                raise WardnoteError(f"Too many wrong passwords. Try again in {left_s} s.")
        if key := wrapped.unwrap(password):
            return key
        times.append(now())
        self._write_failures(failures)
        return None

    def _read_failures(self) -> dict[str, "_Failures"]:
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(self._failures.read_bytes(), type=dict[str, _Failures])
        return {}

    def _write_failures(self, failures: dict[str, "_Failures"]) -> None:
        with suppress(OSError):  # A full disk must not shut everyone out.
            self._failures.write_bytes(msgspec.json.encode(failures))
        share_files(self._failures.parent)


class _Failures(msgspec.Struct):
    times: list[str]
    audited: int = 0


def audit_failures(store: Store, failures: list[tuple[str, str]]) -> None:
    for name, at in failures:
        account = store.people.named(name)
        store.audit.add_when_possible("failed sign-in", account.id if account else None, at=at)


def check_password(password: str) -> None:
    if len(password) < SHORTEST_PASSWORD:
        raise WardnoteError(f"The password needs at least {SHORTEST_PASSWORD} characters.")


def _wrapped(key: bytes, password: str) -> WrappedKey:
    check_password(password)
    return WrappedKey.wrap(key, password)

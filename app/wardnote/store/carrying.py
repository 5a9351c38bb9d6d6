"""What a restored database takes over from the one that it replaces."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from wardnote.errors import WardnoteError
from wardnote.store.audit import chained_hash
from wardnote.store.connections import DiskFullError
from wardnote.store.database import Database
from wardnote.store.settings import Settings

Part = Literal["accounts' rights", "ids", "holds", "retention period", "audit log", "list of notes"]
_AUDIT = "SELECT id, id, at, account_id, deed, note_id, patient_id, detail, hash FROM audit"
_CHANGES = "decided", "edited", "signed", "added addendum", "moved", "changed event time"


@dataclass
class Carried:
    # None if that cannot be read.
    lost_notes: int | None = None
    # Those in the backup that were signed, amended or moved after it.
    changed_notes: int = 0
    unreadable: list[Part] = field(default_factory=list)


class Carrying:
    """Each part is taken on its own, since a damaged database may still give some."""

    def __init__(self, old: Database, restored: Database) -> None:
        self._old, self._restored = old, restored
        self._carried = Carried()
        self._account_ids: dict[int, int] = {}

    def carry(self) -> Carried:
        parts: dict[Part, Callable[[], None]] = {
            "accounts' rights": self._accounts,
            "ids": self._ids,
            "holds": self._holds,
            "retention period": self._retention,
            "audit log": self._audit,
            "list of notes": self._count_lost,
        }
        for part, take in parts.items():
            try:
                with self._restored.transaction():
                    take()
            except DiskFullError:
                raise
            except WardnoteError:
                self._carried.unreadable.append(part)
        return self._carried

    def _accounts(self) -> None:
        for old_id, *account in self._old.run(
            "SELECT id, name, created_at, rights, is_disabled FROM accounts"
        ):
            is_taken = self._restored.value("SELECT 1 FROM accounts WHERE id = ?", old_id)
            self._account_ids[old_id] = self._restored.value(
                "INSERT INTO accounts (id, name, created_at, rights, is_disabled) VALUES (?, ?, ?, ?, ?)"
                " ON CONFLICT (name) DO UPDATE SET rights = excluded.rights,"
                " is_disabled = excluded.is_disabled RETURNING id",
                *(None if is_taken else old_id, *account),
            )

    def _ids(self) -> None:
        """The audit log and exported files go on naming the notes and patients that are lost."""
        for name, last in self._old.run("SELECT name, seq FROM sqlite_sequence WHERE name != 'audit'"):
            raising = "UPDATE sqlite_sequence SET seq = max(seq, ?2) WHERE name = ?1 RETURNING seq"
            if not self._restored.run(raising, name, last):
                self._restored.run("INSERT INTO sqlite_sequence VALUES (?, ?)", name, last)

    def _holds(self) -> None:
        self._restored.run_many(
            "UPDATE notes SET is_held = ?1 WHERE uid = ?2 AND is_held != ?1",
            self._old.pages("SELECT id, is_held, uid FROM notes WHERE id > ? ORDER BY id"),
        )

    def _retention(self) -> None:
        set_audio_days(self._restored, Settings(self._old).read().policy.audio_days)

    def _audit(self) -> None:
        """Later rows keep their numbers and hashes, unless the two logs have gone separate ways.

        A row that fails its own hash ends the copying, or the new chain would vouch for it.
        """
        shared, old_hash = self._last_shared_row()
        last, new_hash = next(
            iter(self._restored.run("SELECT id, hash FROM audit ORDER BY id DESC LIMIT 1")), (0, "")
        )
        changed = set()
        for *row, stored in self._old.pages(f"{_AUDIT} WHERE id > max(?, {shared}) ORDER BY id"):
            if stored != chained_hash(old_hash, row):
                self._carried.unreadable.append("audit log")
                break
            _, at, account_id, deed, note_id, *rest = row
            last += 1
            row = [last, at, self._account_ids.get(account_id, account_id), deed, note_id, *rest]
            old_hash, new_hash = stored, chained_hash(new_hash, row)
            self._restored.run("INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row, new_hash)
            if deed in _CHANGES:
                changed.add(note_id)
        self._carried.changed_notes = sum(
            self._restored.value("SELECT count(*) FROM notes WHERE id = ?", note_id) for note_id in changed
        )

    def _last_shared_row(self) -> tuple[int, str]:
        number = min(db.value("SELECT max(id) FROM audit") or 0 for db in (self._old, self._restored))
        for shared in range(number, 0, -1):
            old, restored = (
                db.value("SELECT hash FROM audit WHERE id = ?", shared) for db in (self._old, self._restored)
            )
            if old == restored:
                return shared, old
        return 0, ""

    def _count_lost(self) -> None:
        old, restored = (set(db.run("SELECT uid FROM notes")) for db in (self._old, self._restored))
        self._carried.lost_notes = len(old - restored)


def set_audio_days(db: Database, days: int | None) -> None:
    preferences = Settings(db).read()
    Settings(db).write(replace(preferences, policy=replace(preferences.policy, audio_days=days)))

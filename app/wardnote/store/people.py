"""Accounts."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from wardnote.store.database import Database, now

Right = Literal["nurse", "annotator", "administrator"]
RIGHTS: tuple[Right, ...] = get_args(Right)


@dataclass(frozen=True)
class Account:
    id: int
    name: str
    rights: frozenset[Right]
    is_disabled: bool


class People:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, name: str, rights: Iterable[Right]) -> Account:
        account_id = self._db.value(
            "INSERT INTO accounts VALUES (NULL, ?, ?, ?, 0) RETURNING id", name, now(), " ".join(rights)
        )
        return self.with_id(account_id)

    def change(self, account: Account) -> None:
        self._db.run(
            "UPDATE accounts SET rights = ?, is_disabled = ? WHERE id = ?",
            *(" ".join(sorted(account.rights)), account.is_disabled, account.id),
        )

    def named(self, name: str) -> Account | None:
        return next(iter(self._where("name = ?", name)), None)

    def with_id(self, account_id: int) -> Account:
        return self._where("id = ?", account_id)[0]

    def accounts(self) -> list[Account]:
        return self._where("1")

    def names(self) -> list[str]:
        """Of every patient and account."""
        return [name for [name] in self._db.run("SELECT name FROM patients UNION SELECT name FROM accounts")]

    def _where(self, condition: str, *values: object) -> list[Account]:
        rows = self._db.run(
            f"SELECT id, name, rights, is_disabled FROM accounts WHERE {condition} ORDER BY name", *values
        )
        return [Account(n, name, frozenset(rights.split()), bool(off)) for n, name, rights, off in rows]

"""Reading and exporting the audit log."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from wardnote.export.table import Cells, write_table
from wardnote.store.audit import Event, Wanted
from wardnote.store.store import Store
from wardnote.workspace.access import Access

_HEADER = "row", "time", "account", "action", "note", "patient", "patient ID", "detail", "hash"


class Oversight:
    def __init__(self, store: Store, access: Access) -> None:
        self._store, self._access = store, access

    def events(self, wanted: Wanted, most: int = 500) -> list[Event]:
        self._access.require("administrator")
        return self._store.audit.events(wanted, most)

    def verify(self) -> tuple[int, str]:
        self._access.require("administrator")
        return self._store.audit.verify()

    def export(self, wanted: Wanted, path: Path) -> None:
        self._access.require("administrator")
        self._access.log("exported audit")
        write_table(_HEADER, self._rows(wanted), path)

    def _rows(self, wanted: Wanted) -> Iterator[Cells]:
        while page := self._store.audit.events(wanted):
            wanted = replace(wanted, before_id=page[-1].id)
            for e in page:
                at = e.at.astimezone().isoformat(timespec="seconds")
                row = (
                    e.id,
                    at,
                    e.account,
                    e.deed,
                    e.note_id,
                    e.patient_id,
                    e.patient_identifier,
                    e.detail,
                    e.hash,
                )
                yield ["" if cell is None else cell for cell in row]

"""The only ways in which a note's words leave Wardnote. Each checks the right, and is audited first."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from wardnote.errors import WardnoteError
from wardnote.export.sheet import Sheet
from wardnote.export.text import turns_text
from wardnote.note.review import Review
from wardnote.note.turns import Turn
from wardnote.store.database import now
from wardnote.wholefiles import written_whole
from wardnote.workspace.access import Access
from wardnote.workspace.station import Station

# "selection" is X11's, where selecting words is enough for another program to paste them.
Extent = Literal["note", "turns", "de-identified", "words", "selection"]
# A selection grows with every keystroke, so it is audited once in this time.
_ONE_SELECTION_S = 60


@dataclass(frozen=True)
class Copy:
    text: str = field(repr=False)
    # How long it may stay on the clipboard.
    seconds: float


class Exporting:
    def __init__(self, station: Station, access: Access, note_id: int, current: Callable[[], Review]) -> None:
        self._store, self._changed, self._access = station.store, station.changed, access
        self._id, self._current = note_id, current
        self._selected_at = -math.inf

    def sheet(self) -> Sheet:
        self._access.require("nurse")
        # One lock, so that the text and its status belong together.
        with self._store.lock:
            notes, addenda = self._store.notes, self._store.addenda
            sheet = Sheet.of(notes.summary(self._id), self._current(), addenda.of(self._id))
        if not sheet.text:
            raise WardnoteError("The note is empty.")
        return sheet

    def copy_note(self) -> Copy:
        with self._store.transaction():
            sheet = self.sheet()
            copy = self.copy(sheet.framed(sheet.text, *self._heading(sheet)), "note")
            if sheet.note.signed_at:
                self._store.notes.set(self._id, copied_at=now())
        self._changed(self._id)
        return copy

    def copy_turns(self, turns: Iterable[Turn]) -> Copy:
        sheet = self.sheet()
        return self.copy(sheet.framed(turns_text(self._current(), turns), *self._heading(sheet)), "turns")

    def copy(self, text: str, extent: Extent) -> Copy:
        self._access.require("nurse")
        if extent != "selection" or time.monotonic() - self._selected_at > _ONE_SELECTION_S:
            self._log("copied", extent)
            if extent == "selection":
                self._selected_at = time.monotonic()
        return Copy(text, self._store.settings.read().policy.clipboard_s)

    def save(self, path: Path, kind: str, content: bytes) -> None:
        """Safe from any thread. The log gets the kind and never the path, which may hold a name."""
        self._access.require("nurse")
        with written_whole(path) as draft:
            draft.write_bytes(content)
            self._log("exported", kind)

    def _log(self, deed: Literal["copied", "exported"], detail: str) -> None:
        with self._store.transaction():
            self._store.notes.summary(self._id)  # Refuses a note that has been erased meanwhile.
            self._access.log(deed, self._id, detail)

    def _heading(self, sheet: Sheet) -> tuple[str, ...]:
        return (sheet.identifiers, sheet.event) if self._store.settings.read().policy.heads_copies else ()

"""Records that a note will get no more audio. What a full disk refuses waits here for another try."""

from collections.abc import Callable
from dataclasses import dataclass

from wardnote.audio import RATE, Samples
from wardnote.errors import WardnoteError
from wardnote.store.store import Store


@dataclass(frozen=True)
class _Unsaved:
    notice: str
    samples: Samples | None
    fault: str


class Endings:
    def __init__(self, store: Store, changed: Callable[[int], None]) -> None:
        self._store, self._changed = store, changed
        self._unsaved: dict[int, _Unsaved] = {}

    def end(self, note_id: int, notice: str, last: Samples | None = None) -> None:
        try:
            with self._store.transaction():
                if last is not None and len(last):
                    self._store.recordings.append(note_id, last)
                self._store.notes.add_notice(note_id, notice)
                self._store.jobs.set_feed(note_id, "")
        except WardnoteError as error:
            self._unsaved[note_id] = _Unsaved(notice, last, str(error))
        self._changed(note_id)

    def fault(self, note_id: int) -> str | None:
        return unsaved.fault if (unsaved := self._unsaved.get(note_id)) else None

    def notice(self, note_id: int) -> str:
        return unsaved.notice if (unsaved := self._unsaved.get(note_id)) else ""

    def try_again(self) -> None:
        for note_id in list(self._unsaved):
            unsaved = self._unsaved.pop(note_id)
            self.end(note_id, unsaved.notice, unsaved.samples)


def time_of(samples: int) -> str:
    minutes, seconds = divmod(samples // RATE, 60)
    return f"{minutes}:{seconds:02}"

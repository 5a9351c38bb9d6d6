"""Copies audio files into the store, one after another, off the caller's thread."""

import itertools
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np

from wardnote.audio import RATE, Samples
from wardnote.audio.decode import EndsEarly, declared_seconds, decode
from wardnote.errors import WardnoteError, cause_of
from wardnote.store.store import Store
from wardnote.workspace.jobs.endings import Endings

_CHUNK_SAMPLES = 5 * RATE


class Importer:
    def __init__(self, store: Store, endings: Endings, changed: Callable[[int], None]) -> None:
        self._store, self._endings, self._changed = store, endings, changed
        self._thread = ThreadPoolExecutor(1, "importer")
        self._closing = False
        # How long each file being read says it is, for progress.
        self.declared_s: dict[int, float] = {}

    def start(self, path: Path, create_note: Callable[[], int]) -> Future[int]:
        """Gives the note's id once the file has yielded audio. A file that yields none makes no note."""
        started: Future[int] = Future()
        self._thread.submit(self._import, path, create_note, started)
        return started

    def close(self) -> None:
        self._closing = True
        self._thread.shutdown()

    def _import(self, path: Path, create_note: Callable[[], int], started: Future[int]) -> None:
        if self._closing:
            started.cancel()
        if not started.set_running_or_notify_cancel():
            return
        try:
            chunks = _chunks(decode(path))
            first, declared_s = next(chunks), declared_seconds(path)
            note_id = create_note()
        except Exception as error:
            started.set_exception(error)
            return
        self.declared_s[note_id] = declared_s or 0
        started.set_result(note_id)
        notice = ""
        try:
            for chunk in itertools.chain([first], chunks):
                if self._closing:
                    return
                self._store.recordings.append(note_id, chunk)
                self._changed(note_id)
        except EndsEarly as error:
            notice = str(error)
        except Exception as error:
            notice = f"Not all of {path.name} was kept. {cause_of(error)}"
        del self.declared_s[note_id]
        self._endings.end(note_id, notice)


def _chunks(blocks: Iterator[Samples]) -> Iterator[Samples]:
    """Regroups blocks of any size, and gives what it holds before passing on an error."""
    held = np.zeros(0, np.float32)
    try:
        for block in blocks:
            held = np.concatenate([held, block])
            while len(held) >= _CHUNK_SAMPLES:
                yield held[:_CHUNK_SAMPLES]
                held = held[_CHUNK_SAMPLES:]
    except WardnoteError:
        if len(held):
            yield held
        raise
    if len(held):
        yield held

"""The one way in which other threads reach the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Event, Thread
from typing import TypeVar
from weakref import WeakSet

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from wardnote.ui.faults import explain

Result = TypeVar("Result")
_GATHER_MS = 100


class Background(QObject):
    """Its callbacks and signals all arrive on the window's thread."""

    # The ids of the notes that changed, a few times a second at most.
    notes_changed = Signal(object)
    _posted = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._is_closed = self._is_store_busy = False
        self._changed: set[int] = set()
        self._stoppable: WeakSet[Event] = WeakSet()
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gathering.timeout.connect(self._announce)
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def run(
        self, work: Callable[[], Result], done: Callable[[Result], object], failed: Callable[[str], object]
    ) -> None:
        thread = ThreadPoolExecutor(1, "background")
        self.watch(thread.submit(work), done, failed)
        thread.shutdown(wait=False)

    def run_holding_store(
        self, work: Callable[[], Result], done: Callable[[Result], object], failed: Callable[[str], object]
    ) -> None:
        """For work that keeps the database to itself. News waits, since reading it would stall the window."""

        def end(tell: Callable[..., object], outcome: object) -> None:
            self._is_store_busy = False
            self._gathering.start()
            tell(outcome)

        self._is_store_busy = True
        self.run(work, partial(end, done), partial(end, failed))

    def run_stoppable(
        self,
        work: Callable[[Event], Result],
        done: Callable[[Result], object],
        failed: Callable[[str], object],
    ) -> Event:
        """For work that may be abandoned. Setting the event asks it to stop and drops its outcome."""
        stopping = Event()
        future: Future[Result] = Future()

        def attempt() -> None:
            try:
                future.set_result(work(stopping))
            except Exception as error:
                future.set_exception(error)

        self._stoppable.add(stopping)
        self.watch(
            future,
            lambda result: stopping.is_set() or done(result),
            lambda cause: stopping.is_set() or failed(cause),
        )
        # A pool's thread would be waited for at exit.
        Thread(target=attempt, name="stoppable", daemon=True).start()
        return stopping

    def watch(
        self, future: Future[Result], done: Callable[[Result], object], failed: Callable[[str], object]
    ) -> None:
        def deliver() -> None:
            if future.cancelled():
                return
            if error := future.exception():
                failed(explain(error))
            else:
                done(future.result())

        future.add_done_callback(lambda _: self._post(deliver))

    def note_changed(self, note_id: int) -> None:
        """A workspace's listener, safe from any thread."""
        self._post(partial(self._gather, note_id))

    def close(self) -> None:
        """Whatever is still on its way is dropped."""
        self._is_closed = True
        self._gathering.stop()
        for stopping in self._stoppable:
            stopping.set()

    def _post(self, callback: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # The window has gone.
            self._posted.emit(callback)

    def _call(self, callback: Callable[[], None]) -> None:
        if not self._is_closed:
            callback()

    def _gather(self, note_id: int) -> None:
        self._changed.add(note_id)
        if not self._gathering.isActive():
            self._gathering.start()

    def _announce(self) -> None:
        if self._is_store_busy:
            return
        changed, self._changed = self._changed, set()
        self.notes_changed.emit(changed)

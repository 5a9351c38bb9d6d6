"""Runs every call to the dictionary off the window's thread, in the order in which it was asked for."""

from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Signal

from wardnote.ui.background import Background
from wardnote.workspace.workspace import Workspace

Result = TypeVar("Result")


class Errands(QObject):
    """One thread, so that a lookup always sees the changes asked for before it."""

    busy = Signal(bool)
    # A message and its tone.
    said = Signal(str, str)
    # The last change in hand has been saved, or has failed.
    changed = Signal()

    def __init__(self, parent: QObject, workspace: Workspace, background: Background) -> None:
        super().__init__(parent)
        self.dictionary, self.reference = workspace.dictionary, workspace.reference
        self.background = background
        self._thread = ThreadPoolExecutor(1, "dictionary")
        self._stale: dict[Hashable, Event] = {}
        self._is_closed = False
        self.pending = self.unsaved = 0

    def look(
        self,
        topic: Hashable,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Takes the place of an earlier lookup on the same topic, which is skipped or ignored."""
        self.drop(topic)
        stale = self._stale[topic] = Event()
        self._submit(
            lambda: None if stale.is_set() else work(),
            lambda result: stale.is_set() or done(result),
            lambda cause: stale.is_set() or (failed or self._complain)(cause),
        )

    def drop(self, topic: Hashable) -> None:
        if stale := self._stale.pop(topic, None):
            stale.set()

    def write(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        failed: Callable[[str], object] | None = None,
    ) -> None:
        def settle(then: Callable[[Any], object], outcome: object) -> None:
            self.unsaved -= 1
            then(outcome)
            if not self.unsaved:
                self.changed.emit()

        self.unsaved += 1
        self._submit(
            work, lambda result: settle(done, result), lambda cause: settle(failed or self._complain, cause)
        )

    def after_changes(self, work: Callable[[], object]) -> None:
        """At once if there are none in hand, and otherwise when they are saved."""
        if self.unsaved:
            self._submit(lambda: None, lambda _: work(), self._complain)
        else:
            work()

    def rest(self) -> None:
        """Gives the worker's memory back, once the changes in hand no longer need it."""
        self._submit(self.reference.close, lambda _: None, self._complain)

    def close(self) -> None:
        """Waits for the changes in hand, since the screen has already shown them as made."""
        self._is_closed = True
        for topic in list(self._stale):
            self.drop(topic)
        self._thread.shutdown()

    def _submit(
        self, work: Callable[[], object], done: Callable[[Any], object], failed: Callable[[str], object]
    ) -> None:
        def finish(then: Callable[[Any], object], outcome: object) -> None:
            self.pending -= 1
            then(outcome)
            self.busy.emit(self.pending > 0)

        if not self._is_closed:
            self.pending += 1
            self.busy.emit(True)
            self.background.watch(
                self._thread.submit(work),
                lambda result: finish(done, result),
                lambda cause: finish(failed, cause),
            )

    def _complain(self, cause: str) -> None:
        self.said.emit(cause, "problem")

"""A section whose work takes long: it runs in the background, with progress, and can be stopped."""

from collections.abc import Callable
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from wardnote.errors import WardnoteError
from wardnote.store.copies import Told
from wardnote.ui.background import Background
from wardnote.ui.settings.section import Section
from wardnote.ui.widgets import Banner, button
from wardnote.workspace.workspace import Workspace

Result = TypeVar("Result")


class WorkingSection(Section):
    def __init__(self, workspace: Workspace, background: Background, title: str, about: str) -> None:
        super().__init__(workspace, title, about)
        self._background = background
        self._stopping, self._fraction = Event(), 0.0
        # The controls that wait while work is under way.
        self._starters: list[QWidget] = []
        self.verdict, self.bar = Banner(), QProgressBar(textVisible=False)
        self.stop_button = button(QCoreApplication.translate("WorkingSection", "Stop"), self._stop)
        self.bar.setAccessibleName(QCoreApplication.translate("WorkingSection", "Progress"))
        self._ticking = QTimer(self, interval=100)
        self._ticking.timeout.connect(lambda: self.bar.setValue(round(100 * self._fraction)))

    def _start(self, doing: str, work: Callable[[Told], Result], done: Callable[[Result], None]) -> None:
        def watched(stopping: Event) -> Result:
            def told(fraction: float) -> None:
                if stopping.is_set():
                    raise WardnoteError("Stopped.")
                self._fraction = fraction

            return work(told)

        def finished(result: Result) -> None:
            self._set_busy(False)
            done(result)

        def failed(cause: str) -> None:
            self._set_busy(False)
            self.verdict.say(cause)

        self._fraction = 0
        self._set_busy(True)
        self.verdict.say(doing, "working")
        self._stopping = self._background.run_stoppable(watched, finished, failed)

    def _stop(self) -> None:
        self._stopping.set()
        self._set_busy(False)
        self.verdict.say(QCoreApplication.translate("WorkingSection", "Stopped before the end."), "warning")

    def _set_busy(self, is_busy: bool) -> None:
        self.bar.setValue(0)
        for shown in (self.bar, self.stop_button):
            shown.setVisible(is_busy)
        for start in self._starters:
            start.setEnabled(not is_busy)
        if is_busy:
            self._ticking.start()
        else:
            self._ticking.stop()

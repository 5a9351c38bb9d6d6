"""Keeps one station running while people come and go. Each of them gets a window of their own."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication

from wardnote.store.settings import POLICY_RANGES
from wardnote.ui.appearance import apply_appearance
from wardnote.ui.shell.idle import Idle
from wardnote.ui.shell.window import MainWindow
from wardnote.workspace.workspace import Workspace

_SHORTEST_IDLE_S = 60 * POLICY_RANGES["idle_lock_min"][0]


class Shift(QObject):
    """A new window, so that no text, dialog or undo step passes from one person to the next."""

    def __init__(self, application: QApplication, workspace: Workspace) -> None:
        super().__init__()
        self._application, self.workspace = application, workspace
        self.idle = Idle(application)
        self.idle.ticked.connect(self._lock_if_idle)
        self.window = self._build()

    def close(self) -> None:
        self.idle.close()
        self.window.finish()
        self.workspace.close()

    def _build(self) -> MainWindow:
        apply_appearance(self._application, self.workspace.account.name)
        window = MainWindow(self.workspace)
        window.locking.switched.connect(self._hand_to)
        # Queued, since the button that asks for it goes with the window.
        window.settings.outdated.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
        return window

    def _hand_to(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._replace_window()

    def _rebuild(self) -> None:
        if self.window.is_locked:
            self.window.locking.lifted.connect(self._rebuild, Qt.ConnectionType.QueuedConnection)
            return
        section = type(self.window.settings.current)
        if not self.workspace.may("nurse"):
            self.workspace.station.stop_recording()
        self._replace_window()
        self.window.show_settings(section)

    def _replace_window(self) -> None:
        old = self.window
        old.finish()
        self.window = self._build()
        self.window.restoreGeometry(old.saveGeometry())
        self.window.show()
        self.window.activateWindow()
        old.hide()
        old.deleteLater()
        self.idle.touch()

    def _lock_if_idle(self, idle_s: float) -> None:
        # The policy is in the database, which is not worth asking twice a second while someone types.
        if idle_s < _SHORTEST_IDLE_S or self.window.is_locked:
            return
        if idle_s >= 60 * self.workspace.preferences.policy.idle_lock_min:
            self.window.lock()

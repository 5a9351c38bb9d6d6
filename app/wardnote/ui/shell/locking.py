"""Puts the lock screen in place of one person's work, and takes it away again."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMainWindow, QWidget

from wardnote.ui import clipboard
from wardnote.ui.commands import Commands
from wardnote.ui.entrance.lock import LockScreen
from wardnote.ui.shell.curtain import Curtain
from wardnote.ui.widgets import column, frame
from wardnote.workspace.workspace import Workspace


class Locking(QObject):
    # The same person is back.
    lifted = Signal()
    # Someone else has signed in, and this is their workspace. The work stays hidden.
    switched = Signal(object)

    def __init__(self, window: QMainWindow, work: QWidget, workspace: Workspace, commands: Commands) -> None:
        super().__init__(window)
        self._workspace, self._commands = workspace, commands
        self._curtain, self._layout = Curtain(work), column(work, spacing=0)
        self.screen: LockScreen | None = None
        window.setCentralWidget(frame(self._layout))

    def cover(self) -> None:
        if self.screen or (folder := self._workspace.station.store.folder) is None:
            return
        self._commands.is_locked = True
        self.screen = LockScreen(folder, self._workspace)
        self.screen.form.accepted.connect(self._admit, Qt.ConnectionType.QueuedConnection)
        self._curtain.draw(self.screen)
        self._layout.addWidget(self.screen)
        self.screen.show()
        self.screen.setFocus()
        # Last, since a dialog that is put away may still select or copy.
        clipboard.forget()

    def finish(self) -> None:
        self._curtain.release()

    def _admit(self) -> None:
        if (screen := self.screen) is None:
            return
        if screen.form.workspace is not self._workspace:
            self.switched.emit(screen.form.workspace)
            return
        self.screen = None
        screen.hide()
        screen.deleteLater()
        self._curtain.lift()
        self._commands.is_locked = False
        self.lifted.emit()

"""One window for a workspace: a second launch brings the first one to the front."""

import getpass
import os
import sys
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtNetwork import QLocalServer, QLocalSocket
from PySide6.QtWidgets import QApplication

from wardnote.errors import WardnoteError
from wardnote.folders import fingerprint

_PATIENCE_MS = 5000
# Such a socket has no file, so a crash leaves none that another system account could not remove.
_IS_ABSTRACT = sys.platform == "linux"


class Instance(QObject):
    """Anyone on this computer can knock. Nothing is read, and the answer is the system account's name."""

    def __init__(self) -> None:
        super().__init__()
        self._server = QLocalServer(self)
        options = QLocalServer.SocketOption
        self._server.setSocketOptions(
            options.AbstractNamespaceOption if _IS_ABSTRACT else options.WorldAccessOption
        )
        self._server.newConnection.connect(self._answer)

    def claim(self, folder: Path) -> bool:
        """False if the first window has been raised, and an error if it cannot be seen from here."""
        name, socket = _name_for(folder), QLocalSocket()
        if _IS_ABSTRACT:
            socket.setSocketOptions(QLocalSocket.SocketOption.AbstractNamespaceOption)
        socket.connectToServer(name)
        if not socket.waitForConnected(_PATIENCE_MS):
            QLocalServer.removeServer(name)
            # If this fails, the lock on the folder still keeps a second program out.
            self._server.listen(name)
            return True
        if not socket.waitForReadyRead(_PATIENCE_MS):
            raise WardnoteError(self.tr("Wardnote is open already, and is busy. Look for its window."))
        if (owner := bytes(socket.read(200).data()).decode(errors="replace")) != _system_account():
            elsewhere = self.tr(
                "Wardnote is open under the system account {0}. Switch to it, or have Wardnote closed there."
            )
            raise WardnoteError(elsewhere.format(owner))
        return False

    def close(self) -> None:
        self._server.close()

    def _answer(self) -> None:
        while self._server.hasPendingConnections():
            socket = self._server.nextPendingConnection()
            socket.disconnected.connect(socket.deleteLater)
            socket.write(_system_account().encode(errors="replace"))
            socket.disconnectFromServer()
        for window in QApplication.topLevelWidgets():
            if window.isVisible() and window.parentWidget() is None:
                window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
                window.raise_()
                window.activateWindow()
                # Where a program may not take the focus, its taskbar entry flashes.
                QApplication.alert(window)


def _name_for(folder: Path) -> str:
    name = f"wardnote-{fingerprint(folder)}"
    # Qt would use the temporary folder, and macOS gives each account its own.
    return f"/tmp/{name}" if sys.platform == "darwin" else name


def _system_account() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # An account with no name, as in a container.
        return str(os.getuid())

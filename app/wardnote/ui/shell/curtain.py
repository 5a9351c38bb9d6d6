"""Keeps a screen out of sight, with every dialog, menu and tooltip that belongs to it."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QToolTip, QWidget
from shiboken6 import isValid

_POPUPS = Qt.WindowType.Popup, Qt.WindowType.ToolTip


class Curtain(QObject):
    """The keys of a hidden widget do not work, so drawing it also turns the screen's shortcuts off."""

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self._screen = screen
        self._dialogs: list[QWidget] = []
        self._focused: QWidget | None = None
        self._front: QWidget | None = None

    def draw(self, front: QWidget) -> None:
        """`front` is what shows instead, and may open dialogs."""
        self._front = front
        self._focused = self._screen.window().focusWidget()
        QToolTip.hideText()
        for window in QApplication.topLevelWidgets():
            if window.isVisible() and window.windowType() in _POPUPS:
                window.close()
        self._hide_dialogs()
        self._screen.hide()
        if application := QApplication.instance():
            application.installEventFilter(self)

    def lift(self) -> None:
        self.release()
        self._screen.show()
        if self._focused and isValid(self._focused):
            self._focused.setFocus()
        dialogs, self._dialogs = self._dialogs, []
        for dialog in filter(isValid, dialogs):
            dialog.show()
            dialog.activateWindow()

    def release(self) -> None:
        """Stops watching, and shows nothing."""
        self._front = None
        if application := QApplication.instance():
            application.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Work that finishes behind the lock may open a dialog. It is gone before it is painted.
        if event.type() == QEvent.Type.Show and isinstance(watched, QDialog):
            QTimer.singleShot(0, self, self._hide_dialogs)
        return False

    def _hide_dialogs(self) -> None:
        if self._front is None:
            return
        # Parents come first, so that they are shown again in the same order.
        for dialog in [each for each in self._screen.window().findChildren(QDialog) if each.isVisible()]:
            if dialog.isWindow() and dialog.parent() is not self._front:
                self._dialogs.append(dialog)
                dialog.finished.connect(lambda _, done=dialog: self._drop(done))
                dialog.hide()

    def _drop(self, dialog: QWidget) -> None:
        self._dialogs = [each for each in self._dialogs if each is not dialog]

"""The Help menu, which opens above its button in the sidebar."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from wardnote.ui.background import Background
from wardnote.ui.commands import Commands
from wardnote.ui.help.about import About
from wardnote.ui.help.checkup import CheckupSheet
from wardnote.ui.widgets import KeyButton
from wardnote.workspace.workspace import Workspace


class HelpMenu(QMenu):
    def __init__(
        self, window: QWidget, workspace: Workspace, commands: Commands, background: Background
    ) -> None:
        super().__init__(window)
        self._window, self._opener = window, commands["help"]
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName(self._opener.text())
        self.addAction(commands["keys"])
        self.addAction(
            self.tr("Check this computer"), lambda: CheckupSheet(window, workspace, background).open()
        )
        self.addAction(self.tr("About Wardnote"), lambda: About(window).open())

    def open(self) -> None:
        link = next(each for each in self._window.findChildren(KeyButton) if each.action is self._opener)
        self.setMinimumWidth(link.width())
        self.popup(link.mapToGlobal(QPoint(0, -self.sizeHint().height())))
        self.setActiveAction(self.actions()[0])

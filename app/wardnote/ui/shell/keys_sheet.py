"""Lists every action with its key."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QDialog, QWidget

from wardnote.ui.commands import Command, Commands
from wardnote.ui.widgets import STRETCH, button, column, label, row

_GROUPS_IN_A_COLUMN = 2


class KeysSheet(QDialog):
    def __init__(self, parent: QWidget, commands: Commands) -> None:
        super().__init__(parent)
        self._commands = commands
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Keys"))
        groups = [self._group(title, group) for title, group in commands.groups.items()]
        columns = (
            column(*groups[first : first + _GROUPS_IN_A_COLUMN], STRETCH, spacing=16)
            for first in range(0, len(groups), _GROUPS_IN_A_COLUMN)
        )
        about = label(self.tr("Every key works while a Korean or Vietnamese input method is on."), "quiet")
        footer = row(about, STRETCH, button(self.tr("Close"), self.accept, primary=True))
        self.setLayout(column(row(*columns, spacing=40), footer, spacing=14, margins=(28, 20)))

    def _group(self, title: str, group: list[Command]) -> QBoxLayout:
        rows = (
            row(
                label(command.text),
                STRETCH,
                label(self._commands[command.name].shortcut().toString(), "keycap"),
            )
            for command in group
        )
        return column(label(title, "heading"), *rows, spacing=4)

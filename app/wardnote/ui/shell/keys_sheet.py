"""Lists every action with its key."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QDialog, QWidget

from wardnote.ui.commands import Command, Commands
from wardnote.ui.widgets import STRETCH, button, column, label, row

# The groups in each column.
_COLUMNS = slice(0, 2), slice(2, 4), slice(4, 5), slice(5, None)


class KeysSheet(QDialog):
    def __init__(self, parent: QWidget, commands: Commands) -> None:
        super().__init__(parent)
        self._commands = commands
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Keys"))
        groups = [self._group(title, group) for title, group in commands.groups.items()]
        columns = (column(*groups[part], STRETCH, spacing=16) for part in _COLUMNS)
        about = label(self.tr("Every key works while a Korean or Vietnamese input method is on."), "quiet")
        footer = row(about, STRETCH, button(self.tr("Close"), self.accept, primary=True))
        self.setLayout(column(row(*columns, spacing=28), footer, spacing=14, margins=(28, 20)))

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

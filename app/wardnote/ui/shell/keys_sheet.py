"""Lists every action with its key."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QDialog, QScrollArea, QWidget

from wardnote.ui.commands import Command, Commands
from wardnote.ui.widgets import STRETCH, button, column, frame, label, row

_ROWS_IN_A_COLUMN = 28


class KeysSheet(QDialog):
    def __init__(self, parent: QWidget, commands: Commands) -> None:
        super().__init__(parent)
        self._commands = commands
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Keys"))
        columns: list[list[QBoxLayout]] = []
        room = 0
        for title, group in commands.groups.items():
            if len(group) + 1 > room:
                columns.append([])
                room = _ROWS_IN_A_COLUMN
            columns[-1].append(self._group(title, group))
            room -= len(group) + 1
        table = frame(row(*(column(*each, STRETCH, spacing=16) for each in columns), spacing=28))
        page = QScrollArea(widgetResizable=True)
        page.setAccessibleName(self.tr("Keys"))
        page.setWidget(table)
        about = self.tr("Every key works while a Korean or Vietnamese input method is on.")
        footer = row(label(about, "quiet", wrap=True), button(self.tr("Close"), self.accept, primary=True))
        footer.setStretch(0, 1)
        self.setLayout(column(page, footer, spacing=14, margins=(28, 20)))
        self.resize((table.sizeHint() + QSize(80, 110)).boundedTo(self.screen().availableSize() * 0.94))

    def _group(self, title: str, group: list[Command]) -> QBoxLayout:
        rows = (
            row(
                label(command.text),
                STRETCH,
                label(self._commands[command.name].shortcut().toString(), "keycap"),
            )
            for command in group
        )
        return column(label(title, "heading"), *rows, spacing=2)

"""Gives any command another key. Foot pedals and dictation microphones send keys too."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QBoxLayout, QKeySequenceEdit

from wardnote.errors import WardnoteError
from wardnote.ui.commands import Command, Commands
from wardnote.ui.settings.section import Section
from wardnote.ui.widgets import STRETCH, button, column, label, row, show_text
from wardnote.workspace.workspace import Workspace


class KeysSection(Section):
    def __init__(self, workspace: Workspace, commands: Commands) -> None:
        super().__init__(
            workspace,
            self.tr("Keys"),
            self.tr("Click a key, then press the new key, the foot pedal or the microphone's button."),
        )
        self._commands = commands
        self.fields: dict[str, QKeySequenceEdit] = {}
        groups = [self._group(title, group) for title, group in commands.groups.items()]
        self.restore_button = button(self.tr("Restore the usual keys"), partial(self._use, {}))
        half = (len(groups) + 1) // 2
        left = column(*groups[:half], row(self.restore_button, STRETCH), STRETCH, spacing=14)
        right = column(*groups[half:], STRETCH, spacing=14)
        self.fill(row(left, right, spacing=40))
        self._show_keys()

    def _group(self, title: str, group: list[Command]) -> QBoxLayout:
        for command in group:
            field = self.fields[command.name] = QKeySequenceEdit()
            field.setMaximumSequenceLength(1)
            field.setFixedWidth(self.fontMetrics().horizontalAdvance("Ctrl+Shift+PgDown"))
            field.setAccessibleName(command.text)
            field.editingFinished.connect(partial(self._take, command.name))
        rows = (row(label(command.text, wrap=True), self.fields[command.name]) for command in group)
        return column(label(title, "heading"), *rows, spacing=3)

    def _take(self, name: str) -> None:
        key = self.fields[name].keySequence()
        if key == self._commands[name].shortcut():
            return
        if not key.isEmpty() and key != QKeySequence(Qt.Key.Key_Escape):
            try:
                self._commands.check_free(name, key)
            except WardnoteError as error:
                show_text(self.error, str(error))
            else:
                self._use(self.workspace.preferences.keys | {name: key.toString()})
        self._show_keys()
        # Otherwise the next key, meant as a command, would be taken as another choice.
        self.fields[name].clearFocus()

    def _use(self, keys: dict[str, str]) -> None:
        if self.save(keys=keys):
            self._commands.remap(keys)
        self._show_keys()

    def _show_keys(self) -> None:
        for name, field in self.fields.items():
            field.setKeySequence(self._commands[name].shortcut())

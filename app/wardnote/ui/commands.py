"""Every action and its key, in one table.

No key is a bare letter, since a Korean or Vietnamese input method would take it. F9 and F11 are kept
for recording.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from wardnote.errors import WardnoteError


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    key: str
    # Holding a key down must never decide a run of suggestions unread.
    repeats: bool = False


class Commands(QObject):
    about_to_run = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.groups = self._table()
        self._actions: dict[str, QAction] = {}
        for command in (command for group in self.groups.values() for command in group):
            action = self._actions[command.name] = QAction(command.text, self)
            action.setShortcut(QKeySequence(command.key))
            action.setAutoRepeat(command.repeats)

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def bind(self, screen: QWidget, handlers: Mapping[str, Callable[[], object]]) -> None:
        """The keys work only while that screen is showing, so two screens can share one."""
        for name, handler in handlers.items():
            screen.addAction(self[name])
            self[name].triggered.connect(lambda _=False, handler=handler: self.run(handler))

    def enable(self, **enabled: object) -> None:
        for name, is_enabled in enabled.items():
            self[name].setEnabled(bool(is_enabled))

    def run(self, handler: Callable[[], object]) -> None:
        self.about_to_run.emit()
        try:
            handler()
        except WardnoteError as error:
            self.failed.emit(str(error))

    def _table(self) -> dict[str, list[Command]]:
        return {
            self.tr("Suggestions"): [
                Command("next", self.tr("Next suggestion"), "Tab", repeats=True),
                Command("previous", self.tr("Previous suggestion"), "Shift+Tab", repeats=True),
                Command("accept", self.tr("Accept"), "F2"),
                Command("reject", self.tr("Leave as heard"), "F3"),
                Command("choose_1", self.tr("Take the first choice"), "Alt+1"),
                Command("choose_2", self.tr("Take the second choice"), "Alt+2"),
                Command("choose_3", self.tr("Take the third choice"), "Alt+3"),
                Command("retype", self.tr("Retype"), "Ctrl+E"),
                Command("accept_sure", self.tr("Accept all sure"), "F8"),
                Command("leave_rest", self.tr("Leave the rest as heard"), "Shift+F8"),
                Command("undo", self.tr("Undo"), "Ctrl+Z", repeats=True),
                Command("redo", self.tr("Redo"), "Ctrl+Y", repeats=True),
            ],
            self.tr("Listening"): [
                Command("hear", self.tr("Listen"), "F4"),
                Command("play", self.tr("Play or pause"), "F5"),
                Command("acknowledge", self.tr("I have checked this"), "F6"),
                Command("next_mark", self.tr("Next mark"), "F7"),
            ],
            self.tr("Notes"): [
                Command("sign", self.tr("Sign and copy"), "F12"),
                Command("import", self.tr("Import audio"), "Ctrl+O"),
                Command("next_note", self.tr("Next note"), "Ctrl+PgDown", repeats=True),
                Command("previous_note", self.tr("Previous note"), "Ctrl+PgUp", repeats=True),
                Command("transcribing", self.tr("Stop or resume transcribing"), "Ctrl+T"),
                Command("language", self.tr("Change the language"), "Ctrl+L"),
                Command("keys", self.tr("Keys"), "F1"),
            ],
            self.tr("Dictionary"): [
                Command("dictionary", self.tr("Dictionary"), "Ctrl+D"),
                Command("approve", self.tr("Approve"), "F2"),
                Command("dismiss", self.tr("Dismiss"), "F3"),
                Command("back", self.tr("Back to notes"), "Esc"),
            ],
        }

"""Every action and its usual key, in one table.

No key is a bare letter, since a Korean or Vietnamese input method would take it.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from wardnote.errors import WardnoteError
from wardnote.store.people import RIGHTS, Right

_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)
_EDITING_KEYS = {"Return", "Enter", "Backspace", "Del", "Left", "Right", "Up", "Down", "Home", "End"}
_CLIPBOARD_KEYS = {"Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+X"}
# These work on every screen. Any other command belongs to a note or to the dictionary, which never show
# together and so may share keys.
_EVERYWHERE = {"record", "pause", "import", "next_note", "previous_note", "dictionary", "settings", "keys"}
_EVERYWHERE |= {"lock", "find_note", "filter_notes", "help"}
_FOR_ANYONE = {"lock", "settings", "keys", "help", "back"}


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

    def __init__(self, parent: QObject, keys: Mapping[str, str], rights: Collection[Right] = RIGHTS) -> None:
        super().__init__(parent)
        table, dictionary = self._table(), self.tr("Dictionary")
        # Those that this person has a use for.
        self.groups = {
            title: group
            for title, group in table.items()
            if group[0].name in _FOR_ANYONE or ("annotator" if title == dictionary else "nurse") in rights
        }
        self.in_dictionary = {command.name for command in table[dictionary]} - _EVERYWHERE | {"back"}
        self.is_locked = False
        self._actions: dict[str, QAction] = {}
        self._all = [command for group in table.values() for command in group]
        for command in self._all:
            action = self._actions[command.name] = QAction(command.text, self)
            action.setAutoRepeat(command.repeats)
        self.remap(keys)

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def remap(self, keys: Mapping[str, str]) -> None:
        """A command that is not named gets its usual key."""
        for command in self._all:
            self[command.name].setShortcut(QKeySequence(keys.get(command.name, command.key)))

    def check_free(self, name: str, key: QKeySequence) -> None:
        """Says why a command cannot have this key, if it cannot."""
        pressed, text = key[0], key.toString()  # type: ignore[index]
        types = pressed.key() < Qt.Key.Key_Escape and not pressed.keyboardModifiers() & _MODIFIERS
        edits = text.removeprefix("Ctrl+").removeprefix("Shift+") in _EDITING_KEYS and text != "Ctrl+Return"
        if types or edits or text in _CLIPBOARD_KEYS:
            advice = self.tr("{0} is needed for typing. Choose a function key, or hold Ctrl or Alt.")
            raise WardnoteError(advice.format(text))
        for other in self._all:
            pair = {name, other.name}
            may_share = len(pair) == 1 or (len(pair & self.in_dictionary) == 1 and not pair & _EVERYWHERE)
            if self[other.name].shortcut() == key and not may_share:
                advice = self.tr("{0} is already the key for “{1}”. Change that one first.")
                raise WardnoteError(advice.format(text, other.text))

    def bind(self, screen: QWidget, handlers: Mapping[str, Callable[[], object]]) -> None:
        """The keys work only while that screen is showing, so two screens can share one."""
        for name, handler in handlers.items():
            screen.addAction(self[name])
            self[name].triggered.connect(lambda _=False, handler=handler: self.run(handler))

    def enable(self, **enabled: object) -> None:
        for name, is_enabled in enabled.items():
            self[name].setEnabled(bool(is_enabled))

    def run(self, handler: Callable[[], object]) -> None:
        if self.is_locked:
            return
        self.about_to_run.emit()
        try:
            handler()
        except WardnoteError as error:
            self.failed.emit(str(error))

    def _table(self) -> dict[str, list[Command]]:
        return {
            self.tr("Dictation"): [
                Command("record", self.tr("Record, or stop recording"), "F9"),
                Command("pause", self.tr("Pause or resume"), "F11"),
                Command("record_more", self.tr("Dictate more"), "Shift+F9"),
            ],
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
                Command("refused", self.tr("List refused edits"), "Shift+F7"),
                Command("undo", self.tr("Undo"), "Ctrl+Z", repeats=True),
                Command("redo", self.tr("Redo"), "Ctrl+Y", repeats=True),
            ],
            self.tr("Listening"): [
                Command("hear", self.tr("Listen"), "F4"),
                Command("play", self.tr("Play or pause"), "F5"),
                Command("faster", self.tr("Play faster"), "Alt+Up"),
                Command("slower", self.tr("Play slower"), "Alt+Down"),
                Command("acknowledge", self.tr("I have checked this"), "F6"),
                Command("next_mark", self.tr("Next mark"), "F7"),
            ],
            self.tr("Notes"): [
                Command("sign", self.tr("Sign and copy"), "F12"),
                Command("deidentify", self.tr("De-identified copy"), "Shift+F12"),
                Command("import", self.tr("Import audio"), "Ctrl+O"),
                Command("next_note", self.tr("Next note"), "Ctrl+PgDown", repeats=True),
                Command("previous_note", self.tr("Previous note"), "Ctrl+PgUp", repeats=True),
                Command("transcribing", self.tr("Stop or resume transcribing"), "Ctrl+T"),
                Command("language", self.tr("Change the language"), "Ctrl+L"),
                Command("find_note", self.tr("Search notes"), "Ctrl+Shift+F"),
                Command("filter_notes", self.tr("Filter notes"), "Ctrl+Shift+M"),
            ],
            self.tr("This note"): [
                Command("note_menu", self.tr("More"), "Ctrl+M"),
                Command("addendum", self.tr("Add an addendum"), "Ctrl+Shift+A"),
                Command("note_history", self.tr("History"), "Ctrl+H"),
                Command("export_note", self.tr("Export"), "Ctrl+S"),
                Command("event_time", self.tr("Time of the event"), "Ctrl+Shift+E"),
                Command("move_note", self.tr("Move to another patient"), "Ctrl+Shift+P"),
                Command("hold_note", self.tr("Hold or release"), "Ctrl+Shift+H"),
                Command("erase_note", self.tr("Erase"), "Ctrl+Shift+X"),
            ],
            self.tr("Conversations"): [
                Command("confirm_roles", self.tr("Confirm roles"), "F10"),
                Command("roles", self.tr("Change roles"), "Ctrl+R"),
                Command("reassign", self.tr("Change speaker"), "Ctrl+G"),
                Command("split_turn", self.tr("Split turn"), "Ctrl+K"),
                Command("merge_turn", self.tr("Merge with previous"), "Ctrl+J"),
                Command("copy_turns", self.tr("Copy turns"), "Ctrl+Shift+C"),
                Command("skip_speakers", self.tr("Skip finding speakers"), "Ctrl+Shift+T"),
            ],
            self.tr("Dictionary"): [
                Command("dictionary", self.tr("Dictionary"), "Ctrl+D"),
                Command("next_tab", self.tr("Next tab"), "Ctrl+Tab"),
                Command("approve", self.tr("Approve"), "F2"),
                Command("dismiss", self.tr("Dismiss or retire"), "F3"),
                Command("ambiguous", self.tr("Ambiguous"), "F6"),
                Command("edit_entry", self.tr("Edit"), "Ctrl+E"),
                Command("merge_entries", self.tr("Merge"), "Ctrl+J"),
                Command("select_all", self.tr("Select all"), "Ctrl+A"),
                Command("dismissed", self.tr("Show dismissed"), "Shift+F3"),
                Command("restore", self.tr("Restore"), "F8"),
                Command("hear_sentence", self.tr("Listen"), "F4"),
                Command("next_sentence", self.tr("Hear next"), "F5"),
                Command("open_note", self.tr("Open note"), "F7"),
                Command("find_entry", self.tr("Search"), "Ctrl+F"),
                Command("add_entry", self.tr("Add"), "Ctrl+N"),
                Command("roll_back", self.tr("Roll back"), "Ctrl+R"),
                Command("import_terms", self.tr("Import"), "Ctrl+I"),
                Command("export_terms", self.tr("Export"), "Ctrl+S"),
            ],
            self.tr("General"): [
                Command("lock", self.tr("Lock"), "Ctrl+Shift+L"),
                Command("settings", self.tr("Settings"), "Ctrl+,"),
                Command("keys", self.tr("Keys"), "F1"),
                Command("help", self.tr("Help"), "Shift+F1"),
                Command("back", self.tr("Back"), "Esc"),
            ],
        }

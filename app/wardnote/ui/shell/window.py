"""The main window: the worklist, and beside it one screen at a time."""

from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from wardnote.ui.background import Background
from wardnote.ui.commands import Commands
from wardnote.ui.dictionary.screen import DictionaryScreen
from wardnote.ui.importing.imports import Imports
from wardnote.ui.recording.dictation import Dictation
from wardnote.ui.review.screen import ReviewScreen
from wardnote.ui.settings.keys import KeysSection
from wardnote.ui.settings.llm import LlmSection
from wardnote.ui.settings.microphone import MicrophoneSection
from wardnote.ui.settings.screen import SettingsScreen
from wardnote.ui.shell.keys_sheet import KeysSheet
from wardnote.ui.widgets import STRETCH, Banner, Confirmation, KeyButton, button, column, frame, label, row
from wardnote.ui.worklist.view import Worklist
from wardnote.workspace.workspace import Workspace


class MainWindow(QMainWindow):
    """The caller closes the workspace, after closing the window."""

    def __init__(self, workspace: Workspace, *, demo: bool = False) -> None:
        super().__init__()
        self._workspace = workspace
        self.setWindowTitle(self.tr("Wardnote demo") if demo else "Wardnote")
        self.setAcceptDrops(True)
        self.resize(1280, 720)

        self.commands, self._background = Commands(self, workspace.preferences.keys), Background(self)
        self.imports = Imports(self, workspace, self._background)
        self.worklist = Worklist(workspace)
        self.review = ReviewScreen(workspace, self.commands, self._background)
        self.dictionary = DictionaryScreen(workspace, self.commands, self._background)
        self.dictation = Dictation(self, workspace, self.commands, self._background)
        self.microphone = MicrophoneSection(workspace, self._background)
        self.keys = KeysSection(workspace, self.commands)
        self.llm = LlmSection(workspace, self._background)
        self.settings = SettingsScreen(self.commands, [self.microphone, self.keys, self.llm])
        self._welcome = self._build_welcome()
        self._screens = QStackedWidget()
        for screen in (self._welcome, self.review, self.dictionary, self.settings):
            self._screens.addWidget(screen)
        # For what concerns no one note. It stays until it is closed, since nobody may be looking.
        close = button(self.tr("Close"), lambda: self.messages.clear())
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.messages: Banner = Banner(close)
        work = column(self.dictation.bar, self.messages, self._screens, spacing=0)
        work.setStretchFactor(self._screens, 1)
        self.setCentralWidget(frame(row(self._build_sidebar(demo), work, spacing=0)))

        self._connect()
        self.dictionary.refresh()
        if drafts := workspace.notes.drafts():
            self.show_note(drafts[0].id)

    def show_note(self, note_id: int) -> None:
        self.review.open(note_id)
        self.worklist.mark_open(note_id)
        self._show(self.review)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event.mimeData()):
            _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)
        self.messages.clear()
        self.imports.add(_files_in(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.dictation.recording:
            event.ignore()
            self._ask_before_closing()
            return
        self.microphone.stop_test()
        self.review.finish()
        self.dictionary.finish()
        self._background.close()
        super().closeEvent(event)

    def _connect(self) -> None:
        self._workspace.listeners.append(self._background.note_changed)
        self._background.notes_changed.connect(self._catch_up)
        self.worklist.picked.connect(self.show_note)
        self.imports.started.connect(self._show_imported)
        self.imports.failed.connect(self.messages.say)
        self.dictation.started.connect(self._show_dictated)
        self.dictation.listening.connect(self._follow_microphone)
        self.dictation.failed.connect(self._show_recording_fault)
        self.commands.bind(self.review, {"record_more": self._record_more})
        self.commands.failed.connect(self._show_failure)
        self.dictionary.counted.connect(self._show_waiting)
        self.dictionary.note_wanted.connect(self.show_note)
        self.dictionary.failed.connect(self.messages.say)
        self.commands.bind(
            self,
            {
                "import": self._browse,
                "next_note": lambda: self.worklist.step(1),
                "previous_note": lambda: self.worklist.step(-1),
                "dictionary": lambda: self._show(self.dictionary),
                "settings": lambda: self._show(self.settings),
                "keys": lambda: KeysSheet(self, self.commands).open(),
            },
        )
        self.commands.bind(
            self.dictionary,
            {"back": lambda: self._show(self.review if self.review.session else self._welcome)},
        )

    def _build_sidebar(self, demo: bool) -> QWidget:
        logo = label()
        logo.setPixmap(self.windowIcon().pixmap(28))
        account = self.tr("Signed in as {0}").format(self._workspace.account.name)
        footnote = label(self.tr("Demo: nothing here is kept") if demo else account, "quiet", wrap=True)
        links = (KeyButton(self.commands[name], "flat") for name in ("dictionary", "settings", "keys"))
        layout = column(
            row(logo, label("Wardnote", "heading"), STRETCH, spacing=10, margins=(4, 4)),
            KeyButton(self.commands["record"], "primary"),
            KeyButton(self.commands["import"]),
            self.worklist,
            column(*links, row(footnote, margins=(11, 4)), spacing=0),
            margins=(12, 12),
        )
        sidebar = frame(layout, "sidebar")
        sidebar.setFixedWidth(252)
        return sidebar

    def _build_welcome(self) -> QWidget:
        parts = (
            label(self.tr("No notes to review"), "title"),
            label(self.tr("Dictate a note, or drop a recording anywhere in this window."), "large"),
            label("WAV · MP3 · M4A · FLAC · OGG · WMA · AMR", "quiet"),
            KeyButton(self.commands["record"], "primary"),
        )
        return frame(column(STRETCH, *(row(STRETCH, part, STRETCH) for part in parts), STRETCH, spacing=14))

    def _show(self, screen: QWidget) -> None:
        self._screens.setCurrentWidget(screen)
        screen.setFocus()

    def _browse(self) -> None:
        self.messages.clear()
        self.imports.browse()

    def _show_imported(self, note_id: int, is_awaited: bool) -> None:
        if (is_awaited and not self.dictation.recording) or self._screens.currentWidget() is self._welcome:
            self.show_note(note_id)

    def _record_more(self) -> None:
        if self.review.session:
            self.dictation.add_to(self.review.session.note.id)

    def _show_dictated(self, note_id: int) -> None:
        self.messages.clear()
        self.show_note(note_id)
        self.review.follow_dictation()

    def _follow_microphone(self, is_listening: bool) -> None:
        self.microphone.stop_test()
        self.review.set_recording(self.dictation.recording is not None, is_listening)

    def _show_recording_fault(self, note_id: int | None, message: str) -> None:
        # An open note shows its own notice.
        if note_id is None or note_id != self.worklist.open_id or not self.review.isVisible():
            self.messages.say(message)

    def _ask_before_closing(self) -> None:
        question = Confirmation(
            self,
            self.tr("Stop recording and close Wardnote?"),
            self.tr("Everything said so far is kept. The note will be finished when Wardnote next opens."),
            self.tr("Stop and close"),
        )
        question.accepted.connect(self.dictation.stop)
        question.accepted.connect(self.close, Qt.ConnectionType.QueuedConnection)
        question.open()

    def _show_failure(self, message: str) -> None:
        (self.review.messages if self.review.isVisible() else self.messages).say(message)

    def _catch_up(self, note_ids: set[int]) -> None:
        self.worklist.notes.refresh()
        self.dictionary.refresh()
        if self.worklist.open_id in note_ids:
            self.review.catch_up()

    def _show_waiting(self, count: int) -> None:
        text = self.tr("Dictionary · {0} new").format(count) if count else self.tr("Dictionary")
        self.commands["dictionary"].setText(text)


def _files_in(dragged: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]


def _accept_as_copy(event: QDropEvent) -> None:
    """After a move, the file manager would delete the original."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()

"""One person's window: the worklist, and beside it one screen at a time."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from wardnote.ui.background import Background
from wardnote.ui.commands import Commands
from wardnote.ui.dictionary.screen import DictionaryScreen
from wardnote.ui.help.menu import HelpMenu
from wardnote.ui.importing.imports import Imports
from wardnote.ui.recording.dictation import Dictation
from wardnote.ui.review.screen import ReviewScreen
from wardnote.ui.settings.screen import SettingsScreen
from wardnote.ui.settings.section import Section
from wardnote.ui.shell.closing import question_before_closing
from wardnote.ui.shell.furniture import sidebar, welcome
from wardnote.ui.shell.keys_sheet import KeysSheet
from wardnote.ui.shell.locking import Locking
from wardnote.ui.theme import px
from wardnote.ui.widgets import Banner, button, column, frame, row
from wardnote.ui.worklist.view import Worklist
from wardnote.workspace.workspace import Workspace


class MainWindow(QMainWindow):
    """The caller closes the workspace, after closing the window."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, account = workspace, workspace.account
        self._is_annotator, self._is_finished = "annotator" in account.rights, False
        # A note that began behind the lock, where it cannot be opened.
        self._awaited: int | None = None
        self.setWindowTitle("Wardnote" if workspace.has_accounts else self.tr("Wardnote demo"))
        self.resize(1280, 720)

        self.commands = Commands(self, workspace.preferences.keys, account.rights)
        self._background = Background(self)
        self.imports = Imports(self, workspace, self._background)
        self.worklist = Worklist(workspace) if "nurse" in account.rights else None
        self.review = ReviewScreen(workspace, self.commands, self._background)
        self.dictionary = DictionaryScreen(workspace, self.commands, self._background)
        self.dictation = Dictation(self, workspace, self.commands, self._background)
        self.settings = SettingsScreen(workspace, self.commands, self._background)
        self._welcome = welcome(workspace, self.commands)
        self._screens = QStackedWidget()
        for screen in (self._welcome, self.review, self.dictionary, self.settings):
            self._screens.addWidget(screen)
        # For what concerns no one note. It stays until it is closed, since nobody may be looking.
        close = button(self.tr("Close"), lambda: self.messages.clear())
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.messages: Banner = Banner(close)
        screens = column(self.dictation.bar, self.messages, self._screens, spacing=0)
        screens.setStretchFactor(self._screens, 1)
        self.sidebar = sidebar(workspace, self.commands, self.worklist)
        work = frame(row(self.sidebar, screens, spacing=0))
        self.locking = Locking(self, work, workspace, self.commands)

        self._connect(work)
        self.commands.enable(record=self.worklist is not None, dictionary=self._is_annotator)
        if self._is_annotator:
            self.dictionary.refresh()
        if self.worklist is not None:
            self._connect_notes(work, self.worklist)
            # Never a colleague's: that would be a viewing that nobody asked for.
            own = [draft.id for draft in workspace.notes.drafts() if draft.author == account.name]
            if unfinished := workspace.notes_with_unsigned_addendum() + own:
                self.show_note(unfinished[0])
            self.dictation.carry_on()

    @property
    def is_locked(self) -> bool:
        return self.commands.is_locked

    def show_note(self, note_id: int) -> None:
        if self.is_locked:
            self._awaited = note_id
        elif self.worklist is not None:
            self.review.open(note_id)
            self.worklist.mark_open(note_id)
            self._show(self.review)

    def show_settings(self, section: type[Section]) -> None:
        self.settings.turn_to(section)
        self._show(self.settings)

    def lock(self) -> None:
        if self.is_locked or not self._workspace.has_accounts:
            return
        try:
            self.review.editor.finish_composing()
        finally:
            self.review.transport.stop()
            self.dictionary.silence()
            self.locking.cover()
            # The screen has already shown these changes as made, and a locked core would refuse them.
            self.dictionary.errands.after_changes(self._lock_the_core)

    def finish(self) -> None:
        """Lets go of the workspace. A recording goes on, since it belongs to the station."""
        if self._is_finished:
            return
        self._is_finished = True
        self.locking.finish()
        self.dictation.finish()
        self.settings.stop_microphone_test()
        self.review.finish()
        self.dictionary.finish()
        self._background.close()
        if self._background.note_changed in self._workspace.listeners:
            self._workspace.listeners.remove(self._background.note_changed)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event.mimeData()) and not self.is_locked:
            _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)
        self.messages.clear()
        self.commands.run(partial(self.imports.add, _files_in(event.mimeData())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def closeEvent(self, event: QCloseEvent) -> None:
        under_way = bool(self.dictation.recording), any(self._workspace.station.unsigned_addenda.values())
        if any(under_way):
            event.ignore()
            self._ask_before_closing(*under_way)
            return
        self.finish()
        super().closeEvent(event)

    def _connect(self, work: QWidget) -> None:
        self._workspace.listeners.append(self._background.note_changed)
        self._background.notes_changed.connect(self._catch_up)
        self.locking.lifted.connect(self._resume)
        self.commands.failed.connect(self._show_failure)
        self.dictionary.counted.connect(self._show_waiting)
        self.dictionary.failed.connect(self.messages.say)
        self.commands.bind(
            work,
            {
                "dictionary": lambda: self._show(self.dictionary),
                "settings": lambda: self._show(self.settings),
                "keys": lambda: KeysSheet(self, self.commands).open(),
                "help": lambda: HelpMenu(self, self._workspace, self.commands, self._background).open(),
                "lock": self.lock,
            },
        )
        self.commands.bind(self.dictionary, {"back": self._go_back})
        self.settings.addAction(self.commands["back"])

    def _connect_notes(self, work: QWidget, worklist: Worklist) -> None:
        self.setAcceptDrops(True)
        for wanted in (worklist.picked, self.dictionary.note_wanted):
            wanted.connect(lambda note_id: self.commands.run(partial(self.show_note, note_id)))
        self.review.closed.connect(partial(self._leave_erased_note, worklist))
        self.imports.started.connect(self._show_imported)
        self.imports.failed.connect(self.messages.say)
        self.dictation.started.connect(self._show_dictated)
        self.dictation.listening.connect(self._follow_microphone)
        self.dictation.failed.connect(self._show_recording_fault)
        self.commands.bind(self.review, {"record_more": self._record_more})
        self.commands.bind(
            work,
            {
                "import": self._browse,
                "next_note": lambda: worklist.step(1),
                "previous_note": lambda: worklist.step(-1),
                "find_note": partial(self._find_note, worklist),
                "filter_notes": worklist.choose_filter,
            },
        )

    @property
    def _open_id(self) -> int | None:
        return self.review.session.note.id if self.review.session else None

    def _show(self, screen: QWidget) -> None:
        self._screens.setCurrentWidget(screen)
        self._make_room()
        screen.setFocus()

    def _make_room(self) -> None:
        """With large text or a small window, the dictionary and the settings need the sidebar's width."""
        is_wide = self._screens.currentWidget() in (self.dictionary, self.settings)
        self.sidebar.setHidden(is_wide and self.width() < px(1270))

    def _find_note(self, worklist: Worklist) -> None:
        self.sidebar.show()
        worklist.find()

    def _go_back(self) -> None:
        self._show(self.review if self.review.session else self._welcome)

    def _leave_erased_note(self, worklist: Worklist) -> None:
        worklist.mark_open(None)
        worklist.notes.refresh()
        if self._screens.currentWidget() is self.review:
            self._show(self._welcome)
            self.messages.say(self.tr("The note that was open has been erased."), "warning")

    def _browse(self) -> None:
        self.messages.clear()
        self.imports.browse()

    def _show_imported(self, note_id: int, is_awaited: bool) -> None:
        if (is_awaited and not self.dictation.recording) or self._screens.currentWidget() is self._welcome:
            self.show_note(note_id)

    def _record_more(self) -> None:
        if self._open_id is not None:
            self.dictation.add_to(self._open_id)

    def _show_dictated(self, note_id: int) -> None:
        self.messages.clear()
        self.show_note(note_id)
        self.review.follow_dictation()

    def _follow_microphone(self) -> None:
        self.settings.stop_microphone_test()
        if not self.is_locked:
            self.review.set_recording(self.dictation.recording is not None, self.dictation.is_listening)

    def _show_recording_fault(self, note_id: int | None, message: str) -> None:
        # An open note shows its own notice.
        if note_id is None or note_id != self._open_id or self._screens.currentWidget() is not self.review:
            self.messages.say(message)

    def _ask_before_closing(self, is_recording: bool, has_unsigned_addenda: bool) -> None:
        question = question_before_closing(self.locking.screen or self, is_recording, has_unsigned_addenda)
        question.accepted.connect(self.dictation.stop)
        question.accepted.connect(lambda: self._workspace.station.unsigned_addenda.clear())
        question.accepted.connect(self.close, Qt.ConnectionType.QueuedConnection)
        question.open()

    def _show_failure(self, message: str) -> None:
        (self.review.messages if self.review.isVisible() else self.messages).say(message)

    def _lock_the_core(self) -> None:
        if self.is_locked:
            self._workspace.lock()

    def _resume(self) -> None:
        self._follow_microphone()
        self._catch_up(set())
        awaited, self._awaited = self._awaited, None
        if awaited is not None:
            self.commands.run(partial(self.show_note, awaited))

    def _catch_up(self, note_ids: set[int]) -> None:
        if self.is_locked:
            return
        if self.worklist is not None:
            self.worklist.notes.refresh()
        if self._is_annotator:
            self.dictionary.refresh()
        if self._open_id in note_ids:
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

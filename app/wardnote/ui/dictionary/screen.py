"""The annotator's screen: the queue, the browser and the history, under one set of keys."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QProgressBar, QScrollArea, QStackedWidget, QTabBar, QWidget

from wardnote.audio.play import Player
from wardnote.ui.background import Background
from wardnote.ui.commands import Commands
from wardnote.ui.dictionary.browse import BrowseTab
from wardnote.ui.dictionary.detail import Detail
from wardnote.ui.dictionary.errands import Errands
from wardnote.ui.dictionary.exchange import Exchange
from wardnote.ui.dictionary.history import HistoryTab
from wardnote.ui.dictionary.queue import QueueTab
from wardnote.ui.dictionary.tab import Handlers, Tab
from wardnote.ui.widgets import STRETCH, Banner, KeyButton, Tone, button, column, frame, label, row
from wardnote.workspace.workspace import Workspace


class DictionaryScreen(QWidget):
    # How many rows wait in the queue.
    counted = Signal(int)
    note_wanted = Signal(int)
    # A change failed after the annotator had left.
    failed = Signal(str)

    def __init__(self, workspace: Workspace, commands: Commands, background: Background) -> None:
        super().__init__()
        self._commands, self._player = commands, Player()
        self._is_in_a_run = False
        self.errands = errands = Errands(self, workspace, background)
        self.exchange = Exchange(self, errands)
        is_nurse = workspace.may("nurse")
        self._details = details = [
            Detail(errands, commands, self._player, opens_notes=is_nurse) for _ in range(2)
        ]
        self.queue = QueueTab(errands, commands, details[0])
        self.browse = BrowseTab(errands, commands, details[1], workspace.preferences.language)
        self.history = HistoryTab(errands, commands)
        self._tabs: list[Tab] = [self.queue, self.browse, self.history]
        self._bar, self._stack = QTabBar(drawBase=False), QStackedWidget()
        self._bar.setAccessibleName(self.tr("Parts of the dictionary"))
        self._bar.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for tab, name in zip(
            self._tabs, (self.tr("Queue"), self.tr("Browse"), self.tr("History")), strict=True
        ):
            self._bar.addTab(name)
            self._stack.addWidget(tab)
            tab.leave()
            tab.moved.connect(self._enable)
        for detail in details:
            detail.moved.connect(self._enable)
            detail.note_wanted.connect(self.note_wanted)
        self._names = [name for name in commands.in_dictionary if name != "back"]
        self._lay_out()
        self.setFocusProxy(self.queue)
        self._bar.currentChanged.connect(self._switch)
        errands.said.connect(self._say)
        errands.changed.connect(self.refresh)
        commands.bind(self, {name: partial(self._run, name) for name in self._names})
        self._enable()

    def refresh(self) -> None:
        self.errands.look(self, lambda: len(self.errands.dictionary.waiting()), self.counted.emit)
        if self.isVisible():
            self._tab.refresh()

    def silence(self) -> None:
        for detail in self._details:
            detail.silence()

    def finish(self) -> None:
        self.errands.close()
        self._player.close()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous() and not self._commands.is_locked:
            self._tab.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        # A minimised or locked window keeps its place.
        if not event.spontaneous() and not self._commands.is_locked:
            self._tab.leave()
            self.messages.clear()
            self.errands.rest()

    @property
    def _tab(self) -> Tab:
        return self._tabs[self._stack.currentIndex()]

    def _lay_out(self) -> None:
        progress = QProgressBar(minimum=0, maximum=0, textVisible=False)
        progress.setAccessibleName(self.tr("Working"))
        progress.setFixedWidth(64)
        self.errands.busy.connect(progress.setVisible)
        close = button(self.tr("Close"), lambda: self.messages.clear())
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.messages: Banner = Banner(close)
        keys = (KeyButton(self._commands[name]) for name in ("import_terms", "export_terms", "back"))
        title = row(
            label(self.tr("Dictionary"), "title"), self._bar, progress, STRETCH, *keys, margins=(16, 12)
        )
        # With large text it scrolls, and does not push the whole window off a small screen.
        page = QScrollArea(widgetResizable=True)
        page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        page.setWidget(self._stack)
        # Messages go below, so that no row moves under the pointer.
        layout = column(frame(title, "header"), page, self.messages, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        progress.hide()

    def _handlers(self) -> Handlers:
        return self._tab.handlers() | {
            "next_tab": lambda: self._bar.setCurrentIndex((self._bar.currentIndex() + 1) % len(self._tabs)),
            "find_entry": self._find,
            "import_terms": self.exchange.choose_import,
            "export_terms": self.exchange.choose_export,
        }

    def _run(self, name: str) -> None:
        if handler := self._handlers().get(name):
            handler()

    def _enable(self) -> None:
        handlers = self._handlers()
        self._commands.enable(**{name: name in handlers for name in self._names})
        self._commands["dismiss"].setText(
            self.tr("Retire") if self._tab is self.browse else self.tr("Dismiss")
        )

    def _switch(self, number: int) -> None:
        self._tab.leave()
        self.messages.clear()
        self._stack.setCurrentIndex(number)
        self.setFocusProxy(self._tab)
        self._tab.setFocus()
        self._tab.refresh()
        self._enable()

    def _find(self) -> None:
        self._bar.setCurrentIndex(self._tabs.index(self.browse))
        self.browse.query.setFocus()
        self.browse.query.selectAll()

    def _say(self, text: str, tone: Tone) -> None:
        if not self.isVisible():
            if tone == "problem":
                self.failed.emit(text)
            return
        # In a quick run of keys, a later success must not wipe out a failure unread.
        is_unread = self.messages.isVisible() and self.messages.property("role") == "problem"
        if tone == "problem" or not (is_unread and self._is_in_a_run):
            self.messages.say(text, tone)
        self._is_in_a_run = self.errands.unsaved > 0

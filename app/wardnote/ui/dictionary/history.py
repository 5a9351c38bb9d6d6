"""Every change to the dictionary, and the way back from it."""

from collections.abc import Sequence

from wardnote.lexicon.entry import Entry
from wardnote.store.terms import Change, Revision
from wardnote.ui.commands import Commands
from wardnote.ui.dictionary.errands import Errands
from wardnote.ui.dictionary.tab import Handlers, Tab
from wardnote.ui.dictionary.table import Table
from wardnote.ui.widgets import STRETCH, Confirmation, KeyButton, column, label, row
from wardnote.ui.wording import when


class HistoryTab(Tab):
    def __init__(self, errands: Errands, commands: Commands) -> None:
        super().__init__(errands)
        self._is_loaded = False
        self.table: Table[Change] = Table(
            self.tr("Changes"),
            {self.tr("When"): 15, self.tr("Who"): 17, self.tr("Change"): 22, self.tr("Entries"): 46},
            self._cells,
            lambda change: change.id,
        )
        self.table.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.revisions: Table[Revision] = Table(
            self.tr("What the change did"),
            {self.tr("Before"): 1, self.tr("After"): 1},
            lambda revision: [self._state(entry) for entry in revision],
        )
        self._caption = label(role="heading")
        keys = row(self._caption, STRETCH, KeyButton(commands["roll_back"]))
        layout = column(self.table, keys, self.revisions, margins=(16, 12))
        layout.setStretch(0, 3)
        layout.setStretch(2, 2)
        self.setLayout(layout)
        self.setFocusProxy(self.table)
        self.table.moved.connect(self._follow)

    def handlers(self) -> Handlers:
        change = self.table.current()
        if change is None or change.is_undone or change.action == "rolled back":
            return {}
        return {"roll_back": lambda: self._ask(change)}

    def refresh(self) -> None:
        self._errands.look(self, self._dictionary.history, self._fill)

    def leave(self) -> None:
        self._errands.drop(self)
        self._is_loaded = False
        self.table.fill([], self.tr("Loading…"))

    def _fill(self, changes: list[Change]) -> None:
        empty = self.tr("The dictionary has not been changed yet.")
        self.table.fill(changes, empty, select=None if self._is_loaded else 0)
        self._is_loaded = True

    def _follow(self) -> None:
        self._errands.drop(self.revisions)
        self._show_revisions([], 0)
        if change := self.table.current():
            self._errands.look(
                self.revisions,
                lambda: self._dictionary.revisions(change),
                lambda revisions: self._show_revisions(revisions, change.size),
            )
        self.moved.emit()

    def _show_revisions(self, revisions: list[Revision], size: int) -> None:
        self.revisions.fill(revisions)
        partly = self.tr("What the change did: the first {0} of {1}").format(len(revisions), size)
        self._caption.setText(partly if len(revisions) < size else self.tr("What the change did"))

    def _ask(self, change: Change) -> None:
        subject = self._subject(change)
        question = Confirmation(
            self,
            self.tr("Roll back the change to {0}?").format(subject),
            self.tr("What came from the queue returns to it. Signed notes stay as they are."),
            self.tr("Roll back"),
        )
        done = self.tr("Rolled back {0}.").format(subject)
        question.accepted.connect(lambda: self._write(lambda: self._dictionary.roll_back(change), done))
        question.open()

    def _subject(self, change: Change) -> str:
        first = self._words.pair(change.first)
        return self.tr("{0} and {1} more").format(first, change.size - 1) if change.size > 1 else first

    def _cells(self, change: Change) -> Sequence[str]:
        action = {
            "approved": self.tr("Approved"),
            "added": self.tr("Added"),
            "edited": self.tr("Edited"),
            "retired": self.tr("Retired"),
            "imported": self.tr("Imported"),
            "rolled back": self.tr("Rolled back"),
        }[change.action]
        shown = self.tr("{0}, since rolled back").format(action) if change.is_undone else action
        return when(change.at), change.author, shown, self._subject(change)

    def _state(self, entry: Entry | None) -> str:
        if entry is None:
            return self.tr("Not among the ward's entries")
        return f"{self._words.pair(entry)} · {self._words.facts(entry)}"

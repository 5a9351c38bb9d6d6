"""Corrections that wait for approval, and the entries that the ward has approved."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wardnote.lexicon.entry import Entry
from wardnote.ui.commands import Commands
from wardnote.ui.dictionary.table import Table
from wardnote.ui.widgets import STRETCH, KeyButton, column, frame, label, row
from wardnote.ui.wording import LANGUAGE_NAMES
from wardnote.workspace.dictionary.curation import Curation


class DictionaryScreen(QWidget):
    decided = Signal()

    def __init__(self, dictionary: Curation, commands: Commands) -> None:
        super().__init__()
        self._dictionary, self._commands = dictionary, commands
        self._queue: list[Entry] = []
        pair = [self.tr("Heard as"), self.tr("Written as"), self.tr("Language")]
        self.waiting = Table(
            [*pair, self.tr("Times corrected")],
            self.tr("Nothing is waiting. Terms that you correct appear here once the note is signed."),
        )
        self.entries = Table([*pair, self.tr("Status")], self.tr("No correction has been approved yet."))
        self.waiting.setAccessibleName(self.tr("Waiting for approval"))
        self.entries.setAccessibleName(self.tr("The ward's entries"))
        self.setFocusProxy(self.waiting)

        about = self.tr("Until it is approved, a correction is only ever suggested as one to check.")
        verdicts = KeyButton(commands["dismiss"]), KeyButton(commands["approve"], "primary")
        body = column(
            row(
                column(label(self.tr("Waiting for approval"), "heading"), label(about, "quiet"), spacing=2),
                STRETCH,
                *verdicts,
            ),
            self.waiting,
            label(self.tr("The ward's entries"), "heading"),
            self.entries,
            spacing=12,
            margins=(24, 18),
        )
        title = row(
            label(self.tr("Dictionary"), "title"), STRETCH, KeyButton(commands["back"]), margins=(24, 16)
        )
        self.setLayout(column(frame(title, "header"), body, spacing=0))
        commands.bind(
            self,
            {
                "approve": lambda: self._decide(dictionary.approve),
                "dismiss": lambda: self._decide(dictionary.retire),
            },
        )

    def refresh(self) -> None:
        """The selection stays on its entry when others arrive, so that a key never lands on the wrong one."""
        selected, number = self._selected(), max(0, self.waiting.currentIndex().row())
        waiting = self._dictionary.waiting()
        self._queue = [item.entry for item in waiting]
        self.waiting.fill([(*self._cells(item.entry), str(item.typed + item.accepted)) for item in waiting])
        self.waiting.selectRow(
            self._queue.index(selected) if selected in self._queue else min(number, len(waiting) - 1)
        )
        self.entries.fill(
            [(*self._cells(entry), self._status(entry)) for entry in self._dictionary.entries()]
        )
        self._commands.enable(approve=waiting, dismiss=waiting)

    def _selected(self) -> Entry | None:
        rows = self.waiting.selectionModel().selectedRows()
        return self._queue[rows[0].row()] if rows else None

    def _decide(self, verdict: Callable[[list[Entry]], object]) -> None:
        if entry := self._selected():
            verdict([entry])
            self.refresh()
            self.decided.emit()

    def _cells(self, entry: Entry) -> tuple[str, str, str]:
        return entry.heard, entry.term, LANGUAGE_NAMES.get(entry.language, entry.language or self.tr("All"))

    def _status(self, entry: Entry) -> str:
        if entry.trust != "approved":
            return self.tr("Not approved on this ward")
        return self.tr("Approved, always to check") if entry.ambiguous else self.tr("Approved")

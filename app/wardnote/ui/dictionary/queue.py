"""Corrections and entries that wait for an annotator."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from wardnote.lexicon.entry import Entry
from wardnote.ui.commands import Commands
from wardnote.ui.dictionary.detail import Detail
from wardnote.ui.dictionary.errands import Errands
from wardnote.ui.dictionary.tab import Handlers, Tab
from wardnote.ui.dictionary.table import Table
from wardnote.ui.widgets import STRETCH, Confirmation, KeyButton, column, label, row
from wardnote.workspace.dictionary.reference import Impact
from wardnote.workspace.dictionary.standing import Waiting


class QueueTab(Tab):
    def __init__(self, errands: Errands, commands: Commands, detail: Detail) -> None:
        super().__init__(errands)
        self.detail, self._toggle = detail, commands["dismissed"]
        self._shows_dismissed = self._is_loaded = self._is_vetting = False
        self.table: Table[Waiting] = Table(
            self.tr("Queue"),
            {
                self.tr("Heard as"): 23,
                self.tr("Written as"): 24,
                self.tr("Why it waits"): 21,
                self.tr("Typed"): 9,
                self.tr("Accepted"): 13,
                self.tr("People"): 10,
            },
            self._cells,
            lambda item: item.entry.pair,
        )
        self.table.moved.connect(self._follow)
        self.table.doubleClicked.connect(commands["edit_entry"].trigger)
        self.setFocusProxy(self.table)
        self._count, self._restore = label(role="quiet"), KeyButton(commands["restore"], "primary")
        self._verdicts = [
            KeyButton(commands["approve"], "primary"),
            *(KeyButton(commands[name]) for name in ("dismiss", "ambiguous", "edit_entry", "merge_entries")),
        ]
        links = (KeyButton(commands[name], "flat") for name in ("select_all", "dismissed"))
        keys = row(*self._verdicts, self._restore, STRETCH, spacing=6)
        body = column(keys, self.table, row(self._count, STRETCH, *links), margins=(16, 12))
        self.setLayout(row(body, detail, spacing=0))
        self._restore.hide()

    def handlers(self) -> Handlers:
        chosen = self.table.chosen()
        entries = [item.entry for item in chosen]
        handlers: Handlers = {"dismissed": self._switch, "select_all": self.table.selectAll}
        if chosen and self._shows_dismissed:
            back = self.tr("Back in the queue: {0}.")
            handlers["restore"] = lambda: self._decide(chosen, self._dictionary.bring_back, back)
        elif chosen and not self._is_vetting:
            handlers |= {
                "approve": lambda: self._approve(chosen),
                "dismiss": lambda: self._decide(chosen, self._dictionary.retire, self.tr("Dismissed {0}.")),
                "ambiguous": lambda: self._approve(chosen, as_ambiguous=True),
                "merge_entries" if len(chosen) > 1 else "edit_entry": lambda: self._edit(chosen, entries),
            }
        return handlers | self.detail.handlers()

    def refresh(self) -> None:
        # A list read between two changes would bring back the rows that are still to be saved.
        if self._errands.unsaved:
            return
        if self._shows_dismissed:
            self._errands.look(self, lambda: list(map(Waiting, self._dictionary.dismissed())), self._fill)
        else:
            self._errands.look(self, self._dictionary.waiting, self._fill)

    def leave(self) -> None:
        self._errands.drop(self)
        self._errands.drop((self, "vetting"))
        self._is_loaded = self._is_vetting = False
        self.table.fill([], self.tr("Loading…"))

    def _switch(self) -> None:
        self._shows_dismissed = not self._shows_dismissed
        self._toggle.setText(self.tr("Show waiting") if self._shows_dismissed else self.tr("Show dismissed"))
        for verdict in self._verdicts:
            verdict.setVisible(not self._shows_dismissed)
        self._restore.setVisible(self._shows_dismissed)
        self.leave()
        self.refresh()

    def _fill(self, waiting: list[Waiting]) -> None:
        """Rows keep their order and newcomers go last, so that a key lands on the row that was seen."""
        places = {item.entry.pair: number for number, item in enumerate(self.table.items)}
        ordered = sorted(waiting, key=lambda item: places.get(item.entry.pair, len(places)))
        empty = (
            self.tr("Nothing has been dismissed.")
            if self._shows_dismissed
            else self.tr("Nothing is waiting. Corrected terms appear here once their note is signed.")
        )
        self.table.fill(ordered, empty, select=None if self._is_loaded else 0)
        self._is_loaded = True

    def _follow(self) -> None:
        item = self.table.current()
        self.detail.show_entry(item.entry if item else None, self._explanation(item) if item else "")
        self._count.setText(
            self.tr("{0} of {1} selected").format(len(self.table.chosen()), len(self.table.items))
        )
        self.moved.emit()

    def _decide(
        self, chosen: Sequence[Waiting], verdict: Callable[[list[Entry]], list[Entry] | None], done: str
    ) -> None:
        """The rows go at once, and come back if the change fails."""
        entries = [item.entry for item in chosen]
        self._errands.drop(self)
        self._write(lambda: verdict(entries), done.format(self._words.some(entries)), len(entries))
        self.table.take_out(chosen)

    def _edit(self, chosen: Sequence[Waiting], entries: list[Entry]) -> None:
        self._open_form(entries).accepted.connect(lambda: self.table.take_out(chosen))

    def _approve(self, chosen: list[Waiting], *, as_ambiguous: bool = False) -> None:
        def approve(entries: list[Entry]) -> list[Entry]:
            return self._dictionary.approve(
                [replace(e, ambiguous=e.ambiguous or as_ambiguous) for e in entries]
            )

        def decide(items: list[Waiting]) -> None:
            done = self.tr("Approved as ambiguous: {0}.") if as_ambiguous else self.tr("Approved {0}.")
            self._decide(items, approve, done)

        if len(chosen) == 1:
            decide(chosen)
            return
        self._set_vetting(True, self.tr("Checking the selected rows…"), "working")
        self._errands.look(
            (self, "vetting"),
            lambda: [self._reference.impact(item.entry) for item in chosen],
            lambda impacts: self._ask(chosen, impacts, decide),
            lambda cause: self._set_vetting(False, cause, "problem"),
        )

    def _set_vetting(self, is_vetting: bool, message: str, tone: str) -> None:
        self._is_vetting = is_vetting
        self._errands.said.emit(message, tone)
        self.moved.emit()

    def _ask(
        self, chosen: list[Waiting], impacts: list[Impact], decide: Callable[[list[Waiting]], None]
    ) -> None:
        self._set_vetting(False, "", "working")
        allowed = [item for item, impact in zip(chosen, impacts, strict=True) if not impact.vetted.refusal]
        risks = [
            f"{self._words.pair(impact.vetted.entry)}: {' '.join(found)}"
            for impact in impacts
            if (found := self._words.risks(impact))
        ]
        if not risks:
            decide(allowed)
        elif not allowed:
            self._errands.said.emit("\n".join(risks[:3]), "problem")
        else:
            question = Confirmation(
                self,
                self.tr("{0} of these {1} rows have warnings").format(len(risks), len(chosen)),
                self.tr(
                    "Ordinary words are approved as ambiguous. Rows that are not allowed stay in the queue."
                ),
                self.tr("Approve {0}").format(len(allowed)),
                risks,
            )
            question.accepted.connect(lambda: decide(allowed))
            question.open()

    def _cells(self, item: Waiting) -> Sequence[str]:
        if self._shows_dismissed:
            return self._words.heard(item.entry), item.entry.term, self.tr("Dismissed"), "", "", ""
        why = {
            "learned": self.tr("Corrected"),
            "second approval": self.tr("Second approval"),
            "rejected": self.tr("Often rejected"),
            "unapproved": self.tr("Not approved"),
        }[item.why]
        counts = map(str, (item.typed, item.accepted, item.people))
        return self._words.heard(item.entry), item.entry.term, why, *counts

    def _explanation(self, item: Waiting) -> str:
        return {
            "learned": "",
            "second approval": self._words.second_approval(),
            "rejected": self.tr("Reviewers keep rejecting it, so it is one to check again."),
            "unapproved": self.tr("It is in the dictionary's file, but nobody here has approved it."),
        }[item.why]

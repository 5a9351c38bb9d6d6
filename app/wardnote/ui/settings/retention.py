"""How long audio is kept, which notes are on hold, and erasing a conversation whose consent is withdrawn."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QPushButton, QSpinBox

from wardnote.store.audit import Event
from wardnote.store.notes import NoteSummary
from wardnote.ui.background import Background
from wardnote.ui.settings.audit_words import AuditWords
from wardnote.ui.settings.section import Section
from wardnote.ui.widgets import STRETCH, Banner, Confirmation, button, label, row
from wardnote.ui.wording import identifiers, when
from wardnote.workspace.administration.retention import Retention
from wardnote.workspace.workspace import Workspace

_USUAL_DAYS, _MOST_DAYS, _MOST_ROWS = 90, 36500, 4


class NoteList(QListWidget):
    """Hidden while it is empty, and so is the button that acts on the chosen note."""

    def __init__(self, name: str, action: QPushButton) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._action = action
        self._notes: list[NoteSummary] = []
        self.itemSelectionChanged.connect(lambda: action.setEnabled(bool(self.selectedItems())))
        self.show_notes([])

    @property
    def chosen(self) -> NoteSummary:
        return self._notes[self.row(self.selectedItems()[0])]

    def show_notes(self, notes: list[NoteSummary]) -> None:
        self.clear()
        self._notes = notes
        self.addItems([self.described(note) for note in notes])
        self._action.setEnabled(False)
        if len(notes) == 1:
            self.setCurrentRow(0)
        if notes:
            self.setFixedHeight(min(len(notes), _MOST_ROWS) * self.sizeHintForRow(0) + 4 * self.frameWidth())
        if self.parent() or not notes:
            self.setVisible(bool(notes))
            self._action.setVisible(bool(notes))

    def described(self, note: NoteSummary) -> str:
        number = self.tr("Note {0}").format(note.id)
        return " · ".join((number, note.patient.name, identifiers(note.patient), when(note.created_at)))


class RetentionSection(Section):
    def __init__(self, workspace: Workspace, background: Background) -> None:
        super().__init__(
            workspace,
            self.tr("Retention"),
            self.tr(
                "No audio is erased until you set a period. The text of a note is kept, and so is the audio"
                " of drafts and of notes on hold."
            ),
        )
        self._background, self._retention = background, Retention(workspace.station.store, workspace.access)
        self._words = AuditWords(self)
        self.erases = QCheckBox(self.tr("Erase audio this many days after signing"))
        self.days = QSpinBox(minimum=1, maximum=_MOST_DAYS, value=_USUAL_DAYS)
        self.days.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.days.setProperty("role", "field")
        self.days.setAccessibleName(self.tr("Days after signing"))
        self.save_button, self.in_force = (
            button(self.tr("Save…"), self._count),
            label(role="quiet", wrap=True),
        )
        self.erases.toggled.connect(self._follow_period)
        self.days.valueChanged.connect(self._follow_period)

        self.release_button = button(self.tr("Release the hold…"), self._ask_to_release)
        self.held = NoteList(self.tr("Notes on hold"), self.release_button)
        self._none_held = label(self.tr("No note is on hold."), "quiet")

        self.wanted = QLineEdit(placeholderText=self.tr("Note number or patient ID"))
        self.wanted.setAccessibleName(self.wanted.placeholderText())
        self.wanted.returnPressed.connect(self._find)
        self.erase_button = button(self.tr("Erase this conversation…"), self._list_copies)
        self.found, self.verdict = NoteList(self.tr("Conversations found"), self.erase_button), Banner()
        self.wanted.textEdited.connect(lambda: self.found.show_notes([]))
        self.fill(
            row(self.erases, self.days, self.save_button, STRETCH),
            self.in_force,
            label(self.tr("Notes on hold"), "heading"),
            self._none_held,
            self.held,
            row(self.release_button, STRETCH),
            label(self.tr("Withdrawn consent"), "heading"),
            row(self.wanted, button(self.tr("Find conversations"), self._find)),
            self.found,
            row(self.erase_button, STRETCH),
            self.verdict,
        )
        self._show_period()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._show_period()
        self._refresh_held()

    @property
    def _days(self) -> int | None:
        return self.days.value() if self.erases.isChecked() else None

    def _show_period(self) -> None:
        days = self.workspace.preferences.policy.audio_days
        self.erases.setChecked(days is not None)
        self.days.setValue(days or self.days.value())
        self.in_force.setText(
            self.tr("In force: audio is kept for good.")
            if days is None
            else self.tr("In force: days that audio is kept after signing: {0}.").format(days)
        )
        self._follow_period()

    def _follow_period(self) -> None:
        self.days.setEnabled(self.erases.isChecked())
        self.save_button.setEnabled(self._days != self.workspace.preferences.policy.audio_days)

    def _count(self) -> None:
        if (days := self._days) is None:
            self._save_period(None)
            return

        def ask(due: int) -> None:
            consequence = self.tr(
                "Recordings that this erases now: {0}. Others follow as they reach that age."
                " Erased audio cannot be brought back, even by restoring a backup over this workspace."
            )
            self._ask(
                self.tr("Erase audio older than {0} days?").format(days),
                consequence.format(due),
                self.tr("Save and erase") if due else self.tr("Save"),
                partial(self._save_period, days),
            ).rejected.connect(self._show_period)

        self._background.run(partial(self._retention.due_after, days), ask, self.verdict.say)

    def _save_period(self, days: int | None) -> None:
        self.save(policy=replace(self.workspace.preferences.policy, audio_days=days))
        self._show_period()

    def _refresh_held(self) -> None:
        def show(notes: list[NoteSummary]) -> None:
            self.held.show_notes(notes)
            self._none_held.setVisible(not notes)

        self._background.run(self._retention.held, show, self.verdict.say)

    def _ask_to_release(self) -> None:
        note = self.held.chosen
        release = partial(self.workspace.filing(note.id).set_hold, False)
        consequence = self.tr("It can then be erased, and its audio will be if the period is over.")
        self._ask(
            self.tr("Release the hold on this note?"),
            f"{self.held.described(note)}\n\n{consequence}",
            self.tr("Release"),
            lambda: self._background.run(release, lambda _: self._refresh_held(), self.verdict.say),
        )

    def _find(self) -> None:
        def show(notes: list[NoteSummary]) -> None:
            if self.wanted.text() == typed:
                self.found.show_notes(notes)
                none = self.tr("No conversation has that note number or patient ID.")
                self.verdict.say("" if notes else none, "warning")

        if (typed := self.wanted.text()).strip():
            self._background.run(partial(self._retention.conversations, typed), show, self.verdict.say)

    def _list_copies(self) -> None:
        note = self.found.chosen
        copies = self.workspace.filing(note.id).copies
        self._background.run(copies, partial(self._ask_to_erase, note), self.verdict.say)

    def _ask_to_erase(self, note: NoteSummary, copies: list[Event]) -> None:
        def erased(_: object) -> None:
            self.found.show_notes([])
            told = self.tr("Note {0} is erased.").format(note.id)
            if copies:
                told += " " + self.tr("Copies outside Wardnote that are yours to deal with: {0}.").format(
                    len(copies)
                )
            self.verdict.say(told, "warning" if copies else "good")

        kinds = {
            "copied": self.tr("Copied"),
            "exported": self.tr("Exported"),
            "backed up": self.tr("Backed up"),
        }
        details = self._words.details
        outside = (
            self.tr("These copies have left Wardnote, and are not erased:")
            if copies
            else self.tr("It has never been copied, exported or backed up.")
        )
        consequence = self.tr("Its audio, its text and what was learned from it cannot be brought back.")
        erase = self.workspace.filing(note.id).withdraw_consent
        self._ask(
            self.tr("Erase this conversation for good?"),
            f"{self.found.described(note)}\n\n{consequence} {outside}",
            self.tr("Erase"),
            lambda: self._background.run_holding_store(erase, erased, self.verdict.say),
            *(
                " · ".join(filter(None, (when(c.at), kinds[c.deed], details.said(c.detail, {}), c.account)))
                for c in copies
            ),
        )

    def _ask(
        self, question: str, consequence: str, verb: str, then: Callable[[], object], *details: str
    ) -> Confirmation:
        asking = Confirmation(self, question, consequence, verb, details)
        asking.accepted.connect(then)
        # The answer may arrive from the background after the screen has locked.
        if self.isVisible():
            asking.open()
        else:
            asking.deleteLater()
        return asking

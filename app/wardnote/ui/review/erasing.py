"""Asks before a note is erased, and says before and after which copies that cannot reach."""

from PySide6.QtWidgets import QPlainTextEdit, QRadioButton, QWidget
from shiboken6 import isValid

from wardnote.store.audit import Event
from wardnote.store.notes import NoteSummary
from wardnote.ui.background import Background
from wardnote.ui.review.forms import NoteForm
from wardnote.ui.widgets import column, label, show_text
from wardnote.ui.wording import when
from wardnote.workspace.notes.filing import Filing


class EraseForm(NoteForm):
    def __init__(
        self, parent: QWidget, note: NoteSummary, filing: Filing, background: Background, *, is_own: bool
    ) -> None:
        copies = filing.copies()
        super().__init__(parent, note)
        self._filing, self._background, self._is_busy = filing, background, False
        self.discard = QRadioButton(self.tr("This draft is a mistake"))
        self.withdraw = QRadioButton(self.tr("Consent to the recording was withdrawn"))
        self.about = label(
            self.tr("Its text, its audio and what was learned from it go for good. This cannot be undone."),
            wrap=True,
        )
        self.outside, self.copies = label(wrap=True), QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.copies.setProperty("role", "boxed")
        self.copies.setAccessibleName(self.tr("Copies outside Wardnote"))
        self.lay_out(
            self.tr("Erase this note?"),
            self.about,
            column(self.discard, self.withdraw),
            self.outside,
            self.copies,
            verb=self.tr("Erase for good"),
            is_safe=False,
        )
        may_discard = is_own and not note.signed_at
        self.discard.setVisible(may_discard)
        self.withdraw.setVisible(note.is_conversation)
        (self.discard if may_discard else self.withdraw).setChecked(True)
        self._list(copies)
        self.cancel.setFocus()

    def carry_out(self) -> None:
        self._set_busy(True)
        erase = self._filing.discard if self.discard.isChecked() else self._filing.withdraw_consent
        self._background.run_holding_store(erase, self._show_erased, self._show_refused)

    def reject(self) -> None:
        if not self._is_busy:
            super().reject()

    def _set_busy(self, is_busy: bool) -> None:
        self._is_busy = is_busy
        self.title.setText(self.tr("Erasing…") if is_busy else self.tr("Erase this note?"))
        self.go.setEnabled(not is_busy)
        self.cancel.setEnabled(not is_busy)

    def _show_refused(self, cause: str) -> None:
        if isValid(self):
            self._set_busy(False)
            show_text(self.error, cause)

    def _show_erased(self, copies: list[Event]) -> None:
        if isValid(self):
            self._set_busy(False)
            self.title.setText(self.tr("The note is erased"))
            for part in (self.about, self.discard, self.withdraw, self.error, self.go):
                part.hide()
            self._list(copies)
            self.cancel.setText(self.tr("Close"))
            self.cancel.setFocus()
            self.adjustSize()

    def _list(self, copies: list[Event]) -> None:
        self.outside.setText(
            self.tr("Erasing cannot reach these copies. Remove them where they are:")
            if copies
            else self.tr("No copy, export or backup of it was made.")
        )
        self.copies.setPlainText("\n".join(map(self._worded, copies)))
        self.copies.setVisible(bool(copies))

    def _worded(self, event: Event) -> str:
        copied = {
            "note": self.tr("Copied the note"),
            "turns": self.tr("Copied turns"),
            "de-identified": self.tr("Copied, de-identified"),
            "selection": self.tr("Selected words, which another program could paste"),
        }
        if event.deed == "copied":
            what = copied.get(event.detail, self.tr("Copied words"))
        elif event.deed == "backed up":
            what = self.tr("Backed up the workspace")
        elif event.detail == "de-identified":
            what = self.tr("Exported, de-identified")
        else:
            what = self.tr("Exported as {0}").format(event.detail.upper())
        return " · ".join(filter(None, (when(event.at), event.account, what)))

"""A note's history: what was heard, by which versions, and every step that a person took."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from wardnote.ui.review.copyable import Reading
from wardnote.ui.review.forms import named
from wardnote.ui.theme import font
from wardnote.ui.widgets import STRETCH, button, column, label, row
from wardnote.ui.wording import LANGUAGE_NAMES, when
from wardnote.workspace.notes.history import Kind, Step, Transcription
from wardnote.workspace.notes.open_note import OpenNote


class HistoryView(QDialog):
    def __init__(self, parent: QWidget, note: OpenNote, history: list[Transcription]) -> None:
        patient = note.summary.patient
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Wardnote")
        self.resize(900, 600)
        self.text = Reading(self.tr("History"), note)
        self.text.setProperty("role", "boxed")
        self.text.setFont(font(16))
        *earlier, current = history
        sections = self._sections(self.tr("Transcription"), current)
        for each in reversed(earlier):
            sections += self._sections(self.tr("Earlier transcription, since replaced"), each)
        self.text.show_sections(sections)
        head = column(
            label(self.tr("History"), "title"), label(named(patient), "large", wrap=True), spacing=2
        )
        close = row(STRETCH, button(self.tr("Close"), self.accept, primary=True))
        self.setLayout(column(head, self.text, close, spacing=14, margins=(28, 22)))

    def _sections(self, title: str, told: Transcription) -> list[tuple[str, str]]:
        started = told.started
        versions = [
            self.tr("Speech model: {0}").format(started.model or self.tr("none")),
            self.tr("Wardnote and its dictionaries: {0}").format(started.program or self.tr("unknown")),
            self.tr("Ward dictionary: change {0}").format(started.ward_change),
        ]
        heading = " · ".join(filter(None, (title, when(told.at), told.who, LANGUAGE_NAMES[started.language])))
        return [
            (heading, " · ".join(versions)),
            (self.tr("As heard"), "\n".join(told.heard) or self.tr("Nothing")),
            (self.tr("Decisions"), "\n".join(map(self._worded, told.steps)) or self.tr("None")),
        ]

    def _worded(self, step: Step) -> str:
        change = f"“{step.before}” → “{step.after}”" if step.before or step.after else ""
        typed = self.tr("Typed: {0}").format(change) if change else self.tr("Typed, with no word changed")
        if bool(step.before) != bool(step.after):
            typed = (self.tr("Added “{1}”") if step.after else self.tr("Deleted “{0}”")).format(
                step.before, step.after
            )
        wordings: dict[Kind, str] = {
            "consented": self.tr("Confirmed that everyone agreed to be recorded"),
            "accepted": self.tr("Accepted: {0}").format(change),
            "rejected": self.tr("Left “{0}” as heard, not “{1}”").format(step.before, step.after),
            "typed": typed,
            "checked": self.tr("Checked a doubtful place: {0}").format(step.before or "…"),
            "reassigned": self.tr("Changed the speaker: {0}").format(change),
            "roles": self.tr("Confirmed roles: {0}").format(step.before),
            "undone": self.tr("Undid a step: {0}").format(change) if change else self.tr("Undid a step"),
            "redone": self.tr("Redid a step: {0}").format(change) if change else self.tr("Redid a step"),
            "signed": self.tr("Signed"),
        }
        return f"{when(step.at)} · {step.who} · {wordings[step.kind]}"

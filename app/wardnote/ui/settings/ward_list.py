"""The ward's list of patients: importing it, and correcting a name."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QPlainTextEdit, QWidget

from wardnote.store.patients import Patient
from wardnote.ui.background import Background
from wardnote.ui.dictionary.table import Table
from wardnote.ui.settings.section import Section
from wardnote.ui.theme import px
from wardnote.ui.translation import said
from wardnote.ui.widgets import STRETCH, Banner, button, captioned, column, label, row
from wardnote.ui.wording import identifiers
from wardnote.workspace.patients.ward_list import WardList
from wardnote.workspace.workspace import Workspace


class WardListSection(Section):
    def __init__(self, workspace: Workspace, background: Background) -> None:
        super().__init__(
            workspace,
            self.tr("Ward list"),
            self.tr(
                "Import today's patients from Excel or CSV, with a column each for the ID and the name."
                " They can then be chosen from a list, or by scanning a wristband."
            ),
        )
        self._background, self._roster = background, workspace.patients
        self.table: Table[Patient] = Table(
            self.tr("Patients"),
            {self.tr("Name"): 40, self.tr("ID"): 23, self.tr("Bed"): 15, self.tr("On the list"): 22},
            self._cells,
            key=lambda patient: patient.id,
        )
        self._listed: set[int] = set()
        self.table.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.import_button = button(self.tr("Import a list…"), self._browse)
        self.correct_button = button(self.tr("Correct the name…"), self._ask_name)
        self.correct_button.setEnabled(False)
        self.outcome = Banner()
        self.table.moved.connect(lambda: self.correct_button.setEnabled(self.table.current() is not None))
        self.table.activated.connect(self.correct_button.click)
        self.fill(
            row(self.import_button, self.correct_button, STRETCH), self.outcome, self.table, grows=self.table
        )

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def preview(self, path: Path) -> None:
        self.outcome.say(self.tr("Reading {0}…").format(path.name), "working")
        self._background.run(partial(self._roster.preview_list, path), self._offer, self.outcome.say)

    def _cells(self, patient: Patient) -> tuple[str, ...]:
        listed = self.tr("Yes") if patient.id in self._listed else self.tr("No")
        return patient.name, patient.identifier, patient.bed, listed

    def _refresh(self) -> None:
        def read() -> tuple[list[Patient], list[Patient]]:
            # A name that was typed for a recording can be misspelt too.
            return self._roster.listed(), self._roster.recent() if self.workspace.may("nurse") else []

        self._background.run(read, lambda both: self._show(*both), self.outcome.say)

    def _show(self, listed: list[Patient], recent: list[Patient]) -> None:
        self._listed = {patient.id for patient in listed}
        others = [patient for patient in recent if patient.id not in self._listed]
        self.table.fill(listed + others, self.tr("No list has been imported."))

    def _browse(self) -> None:
        patterns = self.tr("Tables ({0})").format("*.xlsx *.csv *.tsv *.txt"), self.tr("All files (*)")
        dialog = QFileDialog(self, self.tr("Import a ward list"), filter=";;".join(patterns))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.preview(Path(name)))
        dialog.open()

    def _offer(self, ward_list: WardList) -> None:
        self.outcome.clear()
        if not self.isVisible() or self.workspace.access.state != "open":
            return  # Names must not appear over the lock.
        done = self.tr("Imported. Patients on the list: {0}.").format(len(ward_list.patients))
        work, preview = partial(self._roster.import_list, ward_list), ListPreview(self, ward_list)
        preview.accepted.connect(
            lambda: self._background.run(work, partial(self._succeed, done), self.outcome.say)
        )
        preview.open()

    def _ask_name(self) -> None:
        if patient := self.table.current():
            form = NameForm(self, patient)
            form.accepted.connect(lambda: self._correct(patient, form.name.text()))
            form.open()

    def _correct(self, patient: Patient, name: str) -> None:
        done = partial(self._succeed, self.tr("The name is corrected."))
        self._background.run(partial(self._roster.correct_name, patient, name), done, self.outcome.say)

    def _succeed(self, done: str, _: object) -> None:
        self.outcome.say(done, "good")
        self._refresh()


class ListPreview(QDialog):
    """What the import would do, or every reason why it cannot be made."""

    def __init__(self, parent: QWidget, ward_list: WardList) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Wardnote")
        self.resize(px(700), px(420))
        if ward_list.problems:
            title = self.tr("This list cannot be imported")
            about = self.tr("Nothing has changed. Correct these rows in the file, and import it again.")
            self.problems = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
            self.problems.setPlainText("\n".join(map(said, ward_list.problems)))
            self.problems.setProperty("role", "boxed")
            self.problems.setAccessibleName(title)
            body: list[QWidget] = [self.problems]
            buttons = [button(self.tr("Close"), self.reject, primary=True)]
        else:
            title = self.tr("Import this list?")
            about = self.tr("Patients on it: {0}. Leaving the list: {1}. Their notes stay.").format(
                len(ward_list.patients), len(ward_list.leaving)
            )
            self.table = self._changes(ward_list)
            body = [*(label(said(each), "check", wrap=True) for each in ward_list.warnings), self.table]
            buttons = [
                button(self.tr("Cancel"), self.reject),
                button(self.tr("Import"), self.accept, primary=True),
            ]
        texts = label(title, "heading"), label(about, wrap=True)
        self.setLayout(column(*texts, *body, row(STRETCH, *buttons), spacing=12, margins=(24, 20)))

    def _changes(self, ward_list: WardList) -> Table[tuple[str, ...]]:
        words = {"new": self.tr("New"), "moved": self.tr("Another bed"), "same": ""}
        table: Table[tuple[str, ...]] = Table(
            self.tr("Patients"),
            {self.tr("Name"): 38, self.tr("ID"): 23, self.tr("Bed"): 15, self.tr("Change"): 24},
            lambda cells: cells,
        )
        table.fill(
            [(each.name, each.identifier, each.bed, words[each.change]) for each in ward_list.patients]
            + [
                (each.name, each.identifier, each.bed, self.tr("Leaves the list"))
                for each in ward_list.leaving
            ]
        )
        return table


class NameForm(QDialog):
    def __init__(self, parent: QWidget, patient: Patient) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Wardnote")
        self.setMinimumWidth(px(480))
        self.name = QLineEdit(patient.name)
        save = button(self.tr("Correct"), self.accept, primary=True)
        self.name.textChanged.connect(lambda text: save.setEnabled(bool(text.strip())))
        about = self.tr(
            "All of this patient's notes will show the new spelling, signed ones too."
            " If a note is about someone else, move the note instead."
        )
        self.setLayout(
            column(
                column(
                    label(self.tr("Correct a misspelt name"), "heading"), label(identifiers(patient), "quiet")
                ),
                captioned(self.tr("Patient's name"), self.name),
                label(about, wrap=True),
                row(STRETCH, button(self.tr("Cancel"), self.reject), save),
                spacing=14,
                margins=(24, 20),
            )
        )

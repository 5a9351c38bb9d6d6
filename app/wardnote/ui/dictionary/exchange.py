"""Brings a dictionary file in, after a preview, and writes the ward's entries out."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QRadioButton, QWidget

from wardnote.export.terms import write_terms
from wardnote.lexicon.entry import Entry
from wardnote.store.exchange import read_dictionary
from wardnote.ui.dictionary.errands import Errands
from wardnote.ui.dictionary.table import Table
from wardnote.ui.dictionary.words import Words
from wardnote.ui.theme import px
from wardnote.ui.translation import said
from wardnote.ui.widgets import STRETCH, Banner, button, column, label, row
from wardnote.workspace.dictionary.curation import ImportPreview


class Exchange(QObject):
    def __init__(self, screen: QWidget, errands: Errands) -> None:
        super().__init__(screen)
        self._screen, self._errands = screen, errands

    def choose_import(self) -> None:
        dialog = self._chooser(self.tr("Import terms"), self.import_from)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setNameFilters(
            [self.tr("Dictionaries (*.csv *.tsv *.txt *.xlsx *.db)"), self.tr("All files (*)")]
        )
        dialog.open()

    def choose_export(self) -> None:
        dialog = self._chooser(self.tr("Export the ward's terms"), self.export_to)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        kinds = {
            self.tr("Excel (*.xlsx)"): "xlsx",
            self.tr("CSV (*.csv)"): "csv",
            self.tr("TSV (*.tsv)"): "tsv",
            self.tr("Wardnote dictionary (*.db)"): "db",
        }
        dialog.setNameFilters(list(kinds))
        dialog.setDefaultSuffix("xlsx")
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
        dialog.selectFile("ward-terms")
        dialog.open()

    def import_from(self, path: Path) -> None:
        ImportForm(self._screen, self._errands, path).open()

    def export_to(self, path: Path) -> None:
        def export() -> int:
            entries = [each for each in self._errands.dictionary.entries() if each.trust != "retired"]
            write_terms(entries, path)
            return len(entries)

        done = self.tr("Entries exported to {0}: {1}.")
        self._errands.write(
            export, lambda count: self._errands.said.emit(done.format(path.name, count), "good")
        )

    def _chooser(self, title: str, chosen: Callable[[Path], None]) -> QFileDialog:
        dialog = QFileDialog(self._screen, title)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(lambda name: chosen(Path(name)))
        return dialog


class ImportForm(QDialog):
    def __init__(self, parent: QWidget, errands: Errands, path: Path) -> None:
        super().__init__(parent)
        self._errands, self._words = errands, Words(self)
        self._preview = ImportPreview([], [], [], 0)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Import terms"))
        self.summary, self.message = label(wrap=True), Banner()
        self.table: Table[tuple[str, Entry, str]] = Table(
            self.tr("Preview"),
            {self.tr("Outcome"): 11, self.tr("Heard as"): 19, self.tr("Written as"): 20, self.tr("Why"): 50},
            lambda line: (line[0], self._words.heard(line[1]), line[1].term, line[2]),
        )
        self.keep = QRadioButton(self.tr("In a conflict, keep ours"))
        self.replace = QRadioButton(self.tr("Replace ours with the file's"))
        self.keep.setChecked(True)
        self.confirm = button(self.tr("Import"), self._import, primary=True)
        about = label(
            self.tr("It is saved as one change, or not at all. History can roll it back."), "quiet", wrap=True
        )
        self.setLayout(
            column(
                label(self.tr("Import {0}").format(path.name), "heading", wrap=True),
                self.summary,
                self.message,
                self.table,
                row(self.keep, self.replace, STRETCH, spacing=20),
                about,
                row(STRETCH, button(self.tr("Cancel"), self.reject), self.confirm),
                spacing=10,
                margins=(24, 20),
            )
        )
        self.resize(QSize(px(920), 560).boundedTo(self.screen().availableSize() * 0.94))
        self.replace.toggled.connect(self._enable)
        self._enable()
        self.message.say(self.tr("Reading and checking the file…"), "working")
        errands.look(
            self, lambda: errands.dictionary.preview_import(read_dictionary(path)), self._show, self._fail
        )

    def done(self, result: int) -> None:
        # Once it is saving, it is too late to cancel.
        if self.isEnabled():
            self._errands.drop(self)
            super().done(result)

    def _show(self, preview: ImportPreview) -> None:
        self._preview = preview
        self.message.clear()
        counts = len(preview.additions), len(preview.conflicts), len(preview.refused), preview.unchanged
        self.summary.setText(
            self.tr("{0} to add · {1} in conflict · {2} refused · {3} already here").format(*counts)
        )
        conflict, refused, add, ours = (
            self.tr("Conflict"),
            self.tr("Refused"),
            self.tr("Add"),
            self.tr("Ours: {0}"),
        )
        lines = [
            (conflict, entry, ours.format("; ".join(f"{e.term} · {self._words.facts(e)}" for e in rivals)))
            for entry, rivals in preview.conflicts
        ]
        lines += [(refused, each.entry, said(each.refusal)) for each in preview.refused]
        lines += [(add, entry, "") for entry in preview.additions]
        self.table.fill(lines, self.tr("The file has nothing new."))
        self._enable()

    def _count(self) -> int:
        return len(self._preview.additions) + len(self._preview.conflicts) * self.replace.isChecked()

    def _enable(self) -> None:
        self.confirm.setEnabled(self._count() > 0)
        for choice in (self.keep, self.replace):
            choice.setVisible(bool(self._preview.conflicts))

    def _import(self) -> None:
        preview, replaces = self._preview, self.replace.isChecked()
        self.setEnabled(False)
        self.message.say(self.tr("Importing…"), "working")
        self._errands.write(
            lambda: self._errands.dictionary.import_entries(preview, replace_conflicts=replaces),
            self._finish,
            self._fail,
        )

    def _finish(self, waiting: list[Entry]) -> None:
        self.setEnabled(True)
        self.accept()
        done = self.tr("Entries imported: {0}.").format(self._count())
        self._errands.said.emit(*self._words.outcome(done, waiting, self._count()))

    def _fail(self, cause: str) -> None:
        self.setEnabled(True)
        self.message.say(self.tr("Nothing was imported. {0}").format(cause))

"""Exports the signed notes as a corpus, to measure the recogniser and adapt it."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from wardnote.export.clips import Flaw
from wardnote.ui.background import Background
from wardnote.ui.settings.working import WorkingSection
from wardnote.ui.widgets import STRETCH, Banner, Confirmation, button, label, row, show_text
from wardnote.workspace.administration.corpus import Corpus, Exported, Reason, usual_name
from wardnote.workspace.workspace import Workspace


class CorpusSection(WorkingSection):
    def __init__(self, workspace: Workspace, background: Background) -> None:
        super().__init__(
            workspace,
            background,
            self.tr("Speech corpus"),
            self.tr(
                "A corpus holds the signed notes' sentences, each with its audio. Use it to measure the"
                " speech model on this ward's voices, and to adapt it to them."
            ),
        )
        self._corpus = Corpus(workspace.station.store, workspace.access)
        self._warning = self.tr(
            "The corpus holds patient data, in voices and text, and is not encrypted. Erasing a note in"
            " Wardnote does not erase it there. Keep it on an encrypted disk, and delete it when you are"
            " done."
        )
        warning = Banner()
        self.export_button = button(self.tr("Export a corpus…"), self._browse, primary=True)
        self.report = label(wrap=True)
        self._starters = [self.export_button]
        self.fill(
            warning,
            row(self.export_button, STRETCH),
            self.verdict,
            row(self.bar, self.stop_button),
            self.report,
        )
        warning.say(self._warning, "warning")
        self._set_busy(False)

    def _browse(self) -> None:
        dialog = QFileDialog(self, self.tr("Choose where the corpus goes"), str(Path.home()))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.fileSelected.connect(lambda name: self._ask(Path(name) / usual_name()))
        dialog.open()

    def _ask(self, folder: Path) -> None:
        question = self.tr("Export patient data to {0}?").format(folder.parent)
        asking = Confirmation(self, question, self._warning, self.tr("Export"))
        asking.accepted.connect(lambda: self._export(folder))
        asking.open()

    def _export(self, folder: Path) -> None:
        self.report.clear()
        self._start(
            self.tr("Exporting. You can go on working."),
            lambda told: self._corpus.export(folder, told=told),
            lambda exported: self._show(folder, exported),
        )

    def _show(self, folder: Path, exported: Exported) -> None:
        lines = []
        if exported.notes:
            self.verdict.say(self.tr("Exported to {0}").format(folder), "good")
            sentences = sum(splits.total() for splits in exported.utterances.values())
            held = self.tr("Notes: {0}. Sentences: {1}. Minutes of speech: {2}.")
            lines.append(held.format(exported.notes, sentences, f"{exported.seconds / 60:.1f}"))
        else:
            self.verdict.say(self.tr("No signed note has speech that can be exported."), "warning")
        reasons: dict[Reason, str] = {
            "no audio": self.tr("No audio: {0}"),
            "addendum": self.tr("An addendum may correct it: {0}"),
        }
        flaws: dict[Flaw, str] = {
            "reworded": self.tr("Content was added, removed or changed in review: {0}"),
            "identifying": self.tr("Holds a name or an ID: {0}"),
            "untranscribed": self.tr("Some speech has no text: {0}"),
            "other language": self.tr("In another language: {0}"),
            "no words": self.tr("No words: {0}"),
            "several speakers": self.tr("More than one speaker: {0}"),
        }
        notes = [reasons[why].format(count) for why, count in exported.notes_left_out.most_common()]
        said = [flaws[why].format(count) for why, count in exported.utterances_left_out.most_common()]
        for heading, counts in ((self.tr("Notes left out"), notes), (self.tr("Sentences left out"), said)):
            if counts:
                lines.append("\n  •  ".join([heading, *counts]))
        show_text(self.report, "\n\n".join(lines), verbatim=True)

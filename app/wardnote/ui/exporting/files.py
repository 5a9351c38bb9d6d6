"""Asks for a format and a place, and exports the note there."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QRadioButton, QWidget
from shiboken6 import isValid

from wardnote.errors import WardnoteError
from wardnote.export.sheet import Sheet
from wardnote.export.structured import as_fhir, as_json
from wardnote.export.subtitles import as_subtitles, is_timed
from wardnote.ui.background import Background
from wardnote.ui.exporting.pdf import as_pdf
from wardnote.ui.review.forms import NoteForm
from wardnote.ui.widgets import Banner, Tone, column, label
from wardnote.workspace.notes.open_note import OpenNote

# How each format's file name ends, and what writes it.
FORMATS: dict[str, tuple[str, Callable[[Sheet], bytes]]] = {
    "pdf": (".pdf", as_pdf),
    "fhir": (".fhir.json", as_fhir),
    "json": (".json", as_json),
    "srt": (".srt", partial(as_subtitles, "srt")),
    "vtt": (".vtt", partial(as_subtitles, "vtt")),
}


class ExportForm(NoteForm):
    def __init__(self, parent: QWidget, note: OpenNote, background: Background) -> None:
        sheet = note.out.sheet()
        super().__init__(parent, sheet.note)
        self._note, self._sheet, self._background = note, sheet, background
        self.formats = {
            "pdf": QRadioButton(self.tr("PDF, to print or file")),
            "fhir": QRadioButton(self.tr("FHIR R4 DocumentReference, for the EMR")),
            "json": QRadioButton(self.tr("JSON, for another program")),
            "srt": QRadioButton(self.tr("SRT subtitles")),
            "vtt": QRadioButton(self.tr("VTT subtitles")),
        }
        self.formats["pdf"].setChecked(True)
        for kind in ("srt", "vtt"):
            self.formats[kind].setEnabled(is_timed(sheet.lines))
        self.outcome = Banner()
        if sheet.draft_mark:
            draft = self.tr("It is not signed, so it is marked as a draft. Undecided words stay as heard.")
            self.outcome.say(draft, "warning")
        about = label(self.tr("The file names the patient and is not encrypted."), "quiet", wrap=True)
        choices = column(*self.formats.values())
        self.lay_out(self.tr("Export this note"), choices, about, self.outcome, verb=self.tr("Save…"))
        self.formats["pdf"].setFocus()

    @property
    def _kind(self) -> str:
        return next(kind for kind, choice in self.formats.items() if choice.isChecked())

    def carry_out(self) -> None:
        ending = FORMATS[self._kind][0]
        suffix = ending.rpartition(".")[2]
        dialog = QFileDialog(self, self.tr("Export this note"), filter=f"{suffix.upper()} (*.{suffix})")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        draft = "-draft" if self._sheet.draft_mark else ""
        dialog.selectFile(f"note-{self._sheet.note.uid[:8]}{draft}{ending}")
        dialog.fileSelected.connect(self.save)
        dialog.open()

    def save(self, name: str) -> None:
        path, kind, out = Path(name), self._kind, self._note.out
        try:
            # Afresh, since more text may have arrived while the form was open.
            sheet = out.sheet()
        except WardnoteError as error:
            self.outcome.say(str(error))
            return
        self.go.setEnabled(False)
        self.outcome.say(self.tr("Saving…"), "working")
        saved = self.tr("Saved as {0}.").format(path.name)
        self._background.run(
            lambda: out.save(path, kind, FORMATS[kind][1](sheet)),
            lambda _: self._finish(saved, "good"),
            lambda cause: self._finish(cause, "problem"),
        )

    def _finish(self, message: str, tone: Tone) -> None:
        if isValid(self):
            self.outcome.say(message, tone)
            self.go.setEnabled(True)
            self.cancel.setText(self.tr("Close"))

"""Previews a de-identified copy of a note, before it is copied or saved."""

import re
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QKeyEvent, QTextCursor
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QTextEdit,
    QWidget,
)
from shiboken6 import isValid

from wardnote.errors import WardnoteError
from wardnote.llm.settings import LlmSettings
from wardnote.ui import clipboard, theme
from wardnote.ui.background import Background
from wardnote.ui.review.copyable import Reading
from wardnote.ui.widgets import STRETCH, Banner, button, captioned, column, frame, label, row
from wardnote.workspace.notes.deidentified import Deidentified
from wardnote.workspace.notes.open_note import OpenNote

_MASK = re.compile(r"\[[A-Z-]+\]")


class DeidentifyForm(QDialog):
    def __init__(self, parent: QWidget, note: OpenNote, llm: LlmSettings, background: Background) -> None:
        export = Deidentified(note)
        super().__init__(parent)
        self._export = export
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Wardnote")
        self.resize(940, 580)
        self.findings, self.more, self.preview = QListWidget(), QLineEdit(), Reading("", note)
        self.skip_button = button(self.tr("Skip"), self._skip)
        self.search, self.outcome = Banner(self.skip_button), Banner()
        self.findings.setProperty("role", "roomy")
        self.findings.itemChanged.connect(self._tick)
        self.more.setPlaceholderText(self.tr("Type, or select in the preview"))
        self.more.installEventFilter(self)
        self.preview.setFont(theme.font(16))
        self.preview.setProperty("role", "boxed")
        self.preview.selectionChanged.connect(self._offer_selection)
        self.copy_button = button(self.tr("Copy"), self._copy, primary=True)
        self.save_button = button(self.tr("Save…"), self._browse)

        about = self.tr(
            "Read it through: places, dates and some names are not found. The note is not changed."
        )
        if not note.review.is_signed:
            about = self.tr("{0} It is still a draft.").format(about)
        title = column(label(self.tr("De-identified copy"), "title"), label(about, wrap=True), spacing=4)
        adding = row(captioned(self.tr("Mask more"), self.more), add := button(self.tr("Add"), self._add))
        adding.setAlignment(add, Qt.AlignmentFlag.AlignBottom)
        left = frame(column(captioned(self.tr("Masked while ticked"), self.findings), adding))
        left.setMinimumWidth(320)
        body = row(left, captioned(self.tr("Preview"), self.preview), spacing=20)
        body.setStretch(1, 1)
        buttons = row(STRETCH, button(self.tr("Close"), self.reject), self.save_button, self.copy_button)
        self.setLayout(column(title, self.search, body, self.outcome, buttons, spacing=12, margins=(28, 22)))
        self._list()
        self._stopping = Event()
        self._set_searching(bool(llm.model))
        if llm.model:
            self.search.say(self.tr("The language model is looking for more names…"), "working")
            search = partial(export.ask_for_names, llm)
            stopping = self._stopping = background.run_stoppable(search, self._take_names, self._miss_names)
            # A form that goes with its parent is destroyed without finishing.
            for ended in (self.finished, self.destroyed):
                ended.connect(lambda: stopping.set())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter in the field adds its words. It must not copy a text in which they still stand."""
        is_enter = isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and event.type() == QEvent.Type.KeyPress:
            self._add()
            return True
        return False

    def save(self, name: str) -> None:
        try:
            self._export.save(Path(name))
        except WardnoteError as error:
            self.outcome.say(str(error))
        else:
            self.outcome.say(
                self.tr("Saved as {0}. The file is not encrypted.").format(Path(name).name), "good"
            )

    def _set_searching(self, is_searching: bool) -> None:
        """Until the search ends, the text may still hold names that the model will find."""
        self.copy_button.setEnabled(not is_searching)
        self.save_button.setEnabled(not is_searching)
        self.skip_button.setVisible(is_searching)

    def _skip(self) -> None:
        self._stopping.set()
        self._miss_names(self.tr("The language model was skipped."))

    def _take_names(self, names: list[str]) -> None:
        if isValid(self):
            self._export.take_names(names)
            self.search.clear()
            self._list()
            self._set_searching(False)

    def _miss_names(self, cause: str) -> None:
        if isValid(self):
            self.search.say(self.tr("Only the rules looked for names. {0}").format(cause), "warning")
            self._set_searching(False)

    def _list(self) -> None:
        kinds = {
            "name": self.tr("name"),
            "id": self.tr("ID"),
            "phone": self.tr("phone"),
            "email": self.tr("email"),
            "birth-date": self.tr("date of birth"),
        }
        self.findings.clear()
        for finding in self._export.findings:
            item = QListWidgetItem(f"{finding.text}  ·  {kinds[finding.kind]}")
            is_masked = self._export.is_masked(finding)
            item.setCheckState(Qt.CheckState.Checked if is_masked else Qt.CheckState.Unchecked)
            self.findings.addItem(item)
        if not self._export.findings:
            remark = QListWidgetItem(self.tr("Nothing was found to mask."))
            remark.setFlags(Qt.ItemFlag.NoItemFlags)
            self.findings.addItem(remark)
        self._show_preview()

    def _tick(self, item: QListWidgetItem) -> None:
        finding = self._export.findings[self.findings.row(item)]
        self._export.set_masked(finding, item.checkState() == Qt.CheckState.Checked)
        self._show_preview()

    def _show_preview(self) -> None:
        self.outcome.clear()
        scroll, text = self.preview.verticalScrollBar().value(), self._export.text
        self.preview.setPlainText(text)
        self.preview.verticalScrollBar().setValue(scroll)
        masks, cursor = [], QTextCursor(self.preview.document())
        for found in _MASK.finditer(text):
            mask = QTextEdit.ExtraSelection()
            cursor = mask.cursor = self.preview.document().find(found[0], cursor)
            mask.format.setBackground(QColor(theme.COLOURS.check_tint))
            masks.append(mask)
        self.preview.setExtraSelections(masks)

    def _offer_selection(self) -> None:
        if words := self.preview.textCursor().selectedText().strip():
            self.more.setText(words)

    def _add(self) -> None:
        try:
            self._export.add(self.more.text())
        except WardnoteError as error:
            self.outcome.say(str(error))
            return
        self.more.clear()
        self._list()

    def _copy(self) -> None:
        try:
            copy = self._export.copy()
        except WardnoteError as error:
            clipboard.forget()
            self.outcome.say(str(error))
            return
        clipboard.put(copy.text, copy.seconds)
        self.outcome.say(self.tr("The de-identified text is copied."), "good")

    def _browse(self) -> None:
        dialog = QFileDialog(self, self.tr("Save the de-identified copy"), filter=self.tr("Text (*.txt)"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("txt")
        dialog.selectFile("de-identified.txt")
        dialog.fileSelected.connect(self.save)
        dialog.open()

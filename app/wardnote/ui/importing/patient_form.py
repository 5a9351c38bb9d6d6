"""Asks whose recording this is. It always starts empty, so that no patient is ever carried over."""

from PySide6.QtCore import QItemSelectionModel, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QRadioButton,
    QWidget,
)

from wardnote.errors import WardnoteError
from wardnote.ui.widgets import STRETCH, LanguageBox, button, captioned, column, frame, label, row, show_text
from wardnote.ui.wording import identifiers
from wardnote.workspace.workspace import Workspace

_ROW_SIZE = QSize(0, 54)


class PatientForm(QDialog):
    # The patient, the language, and whether it is a conversation that everyone consented to.
    chosen = Signal(object, str, bool)
    skipped = Signal()

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        subject: str,
        *,
        question: str,
        verb: str,
        skippable: bool = False,
    ) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._patients = workspace.patients.recent()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Wardnote")
        self.name, self.identifier, self.bed = QLineEdit(), QLineEdit(), QLineEdit()
        self.language = LanguageBox(workspace.preferences.language)
        self.dictation = QRadioButton(self.tr("&Dictation: one voice"))
        self.dictation.setChecked(True)
        self.conversation = QRadioButton(self.tr("&Conversation: several voices"))
        self.consent = QCheckBox(self.tr("Everyone in it has &agreed to be recorded"))
        self.consent.setEnabled(False)
        self.conversation.toggled.connect(self._ask_consent)
        self.error = label(role="error", wrap=True)
        self.error.hide()
        self.consent.toggled.connect(self.error.hide)
        self.recent = QListWidget()
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for patient in self._patients:
            QListWidgetItem(f"{patient.name}\n{identifiers(patient)}", self.recent).setSizeHint(_ROW_SIZE)
        self.recent.itemSelectionChanged.connect(self._fill)
        self.recent.itemDoubleClicked.connect(self.confirm)
        self.name.textEdited.connect(self._narrow)
        self.identifier.textEdited.connect(self._narrow)

        fields = column(
            captioned(self.tr("Patient's name"), self.name),
            row(
                captioned(self.tr("Patient ID"), self.identifier),
                captioned(self.tr("Bed (optional)"), self.bed),
            ),
            captioned(self.tr("Spoken language"), self.language),
            column(self.dictation, self.conversation, row(self.consent, margins=(24, 0)), spacing=6),
            STRETCH,
            spacing=12,
        )
        recent = frame(captioned(self.tr("Or choose a recent patient"), self.recent))
        recent.setFixedWidth(270)
        buttons = row(STRETCH, button(self.tr("Cancel"), self.reject))
        if skippable:
            buttons.addWidget(button(self.tr("Skip this file"), self._skip))
        buttons.addWidget(button(verb, self.confirm, primary=True))
        self.subject = label(subject, wrap=True)
        title = column(label(question, "title"), self.subject, spacing=4)
        body = row(fields, recent, spacing=24)
        self.setLayout(column(title, body, self.error, buttons, spacing=16, margins=(28, 24)))
        if not self._patients:
            recent.hide()
        self.setMinimumWidth(740 if self._patients else 480)
        self.name.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Down goes from a field to the first patient who fits what has been typed."""
        shown = (number for number in range(self.recent.count()) if not self.recent.isRowHidden(number))
        if (
            event.key() == Qt.Key.Key_Down
            and not self.recent.hasFocus()
            and (first := next(shown, None)) is not None
        ):
            self.recent.setCurrentRow(first, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            self.recent.setFocus()
        else:
            super().keyPressEvent(event)

    def _fill(self) -> None:
        for item in self.recent.selectedItems():
            patient = self._patients[self.recent.row(item)]
            self.name.setText(patient.name)
            self.identifier.setText(patient.identifier)
            self.bed.setText(patient.bed)

    def _narrow(self) -> None:
        self.recent.clearSelection()
        name, identifier = self.name.text().strip().casefold(), self.identifier.text().strip()
        for number, patient in enumerate(self._patients):
            fits = name in patient.name.casefold() and identifier in patient.identifier
            self.recent.setRowHidden(number, not fits)

    def _ask_consent(self, is_conversation: bool) -> None:
        self.consent.setEnabled(is_conversation)
        self.consent.setChecked(False)

    def confirm(self) -> None:
        if self.conversation.isChecked() and not self.consent.isChecked():
            show_text(
                self.error, self.tr("A conversation needs everyone's consent. Tick the box once you have it.")
            )
            self.consent.setFocus()
            return
        try:
            patient = self._workspace.patients.ensure(
                self.name.text(), self.identifier.text(), self.bed.text()
            )
        except WardnoteError as error:
            show_text(self.error, str(error))
            return
        self.accept()
        self.chosen.emit(patient, self.language.language(), self.conversation.isChecked())

    def _skip(self) -> None:
        self.accept()
        self.skipped.emit()

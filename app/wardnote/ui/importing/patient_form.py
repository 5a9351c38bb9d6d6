"""Asks whose recording this is. It always starts empty, so that no patient is ever carried over."""

import re

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QPushButton, QRadioButton, QWidget

from wardnote.errors import WardnoteError
from wardnote.store.patients import Patient
from wardnote.ui.importing.patient_list import PatientList
from wardnote.ui.theme import px
from wardnote.ui.widgets import STRETCH, LanguageBox, button, captioned, column, frame, label, row, show_text
from wardnote.workspace.patients.identifiers import readings, scanned_id
from wardnote.workspace.workspace import Workspace

_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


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
        only_patient: bool = False,
    ) -> None:
        super().__init__(parent)
        self._roster, self._is_filled = workspace.patients, False
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Wardnote")
        self.name, self.identifier, self.bed = QLineEdit(), QLineEdit(), QLineEdit()
        self.name.setPlaceholderText(self.tr("Type a name, or scan the wristband"))
        self.language = LanguageBox(workspace.preferences.language)
        self.dictation = QRadioButton(self.tr("&Dictation: one voice"))
        self.dictation.setChecked(True)
        self.conversation = QRadioButton(self.tr("&Conversation: several voices"))
        self.consent = QCheckBox(self.tr("Everyone in it has &agreed to be recorded"))
        self.consent.setEnabled(False)
        self.conversation.toggled.connect(self._ask_consent)
        self.error, self.advice = label(role="error", wrap=True), label(role="check", wrap=True)
        self._hush()
        self.consent.toggled.connect(self.error.hide)
        self.recent = PatientList(self._roster.recent())
        self.recent.itemSelectionChanged.connect(self._fill_from_list)
        self.recent.itemDoubleClicked.connect(self.confirm)
        self.name.textEdited.connect(self._narrow)
        self.identifier.textEdited.connect(self._change_id)

        how = frame(
            column(
                captioned(self.tr("Spoken language"), self.language),
                column(self.dictation, self.conversation, row(self.consent, margins=(24, 0)), spacing=6),
                spacing=12,
            )
        )
        fields = column(
            captioned(self.tr("Patient's name"), self.name),
            row(
                captioned(self.tr("Patient ID"), self.identifier),
                captioned(self.tr("Bed (optional)"), self.bed),
            ),
            how,
            STRETCH,
            spacing=12,
        )
        recent = frame(captioned(self.tr("Recent patients and the ward list"), self.recent))
        recent.setMinimumWidth(px(270))
        buttons = row(STRETCH, button(self.tr("Cancel"), self.reject))
        if skippable:
            buttons.addWidget(button(self.tr("Skip this file"), self._skip))
        buttons.addWidget(button(verb, self.confirm, primary=True))
        self.subject = label(subject, wrap=True)
        title = column(label(question, "title"), self.subject, spacing=4)
        body = row(fields, recent, spacing=24)
        body.setStretch(0, 1)
        self.setLayout(column(title, body, self.error, self.advice, buttons, spacing=16, margins=(28, 24)))
        how.setHidden(only_patient)
        recent.setVisible(self.recent.count() > 0)
        self.setMinimumWidth(px(740 if self.recent.count() else 480))
        choices = self.recent, self.language, self.dictation, self.conversation, self.consent
        for control in (*choices, *self.findChildren(QPushButton)):
            control.installEventFilter(self)
        self.name.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A scanner types wherever the focus is. Were its ID lost, its Enter would confirm someone else."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.modifiers() & _COMMAND_KEYS or not (event.text().strip() and event.text().isprintable()):
            return False
        self.identifier.setFocus()
        self.identifier.selectAll()
        self.identifier.insert(event.text())
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and not self.recent.hasFocus():
            self.recent.enter()
        else:
            super().keyPressEvent(event)

    def confirm(self) -> None:
        QGuiApplication.inputMethod().commit()
        self._hush()
        try:
            if self._look_up_lone_id() or not self._has_consent():
                return
            patient = self._patient()
        except WardnoteError as error:
            show_text(self.error, str(error))
            self._await_scan()
            return
        self.accept()
        self.chosen.emit(patient, self.language.language(), self.conversation.isChecked())

    def _look_up_lone_id(self) -> bool:
        """An ID alone, in either field, only fills the form: a person must still see the name."""
        typed = [text for field in (self.name, self.identifier) if (text := field.text().strip())]
        if len(typed) != 1:
            return False
        if known := self._roster.with_id(typed[0]):
            self.recent.narrow(known.identifier)
            self._fill(known)
            self._await_scan()
            show_text(self.advice, self.tr("Check that this is {0}, then press Enter.").format(known.name))
        elif identifier := scanned_id(typed[0]):
            self.identifier.setText(identifier)
            self.name.clear()
            self.name.setFocus()
            show_text(self.advice, self.tr("This ID is new here. Check it, and type the patient's name."))
        return bool(known or identifier)

    def _has_consent(self) -> bool:
        if self.conversation.isChecked() and not self.consent.isChecked():
            show_text(
                self.error, self.tr("A conversation needs everyone's consent. Tick the box once you have it.")
            )
            self.consent.setFocus()
            return False
        return True

    def _patient(self) -> Patient:
        # A scan that lands in the wrong field must not pass for a name or a bed.
        for field in (self.name, self.bed):
            keys = readings(field.text())[-1]
            if field.isModified() and (re.search(r"\d{6}", keys) or self.recent.has_id_in(keys)):
                field.clear()
                raise WardnoteError(self.tr("An ID went into the wrong field. Scan or type it again."))
        known = self._roster.with_id(self.identifier.text())
        identifier = known.identifier if known else self.identifier.text()
        return self._roster.ensure(self.name.text(), identifier, self.bed.text())

    def _await_scan(self) -> None:
        """The next scan replaces the ID, and is not added to it."""
        field = self.identifier if self.identifier.text() or not scanned_id(self.name.text()) else self.name
        field.setFocus()
        field.selectAll()

    def _fill_from_list(self) -> None:
        if patient := self.recent.chosen():
            self._hush()
            self._fill(patient)

    def _fill(self, patient: Patient) -> None:
        self.name.setText(patient.name)
        self.identifier.setText(patient.identifier)
        self.bed.setText(patient.bed)
        self.consent.setChecked(self.consent.isChecked() and not self._is_filled)
        self._is_filled = True

    def _change_id(self) -> None:
        if self._is_filled:  # The name, the bed and the consent are another patient's.
            self._is_filled = False
            self.name.clear()
            self.bed.clear()
            self.consent.setChecked(False)
        self._narrow()

    def _narrow(self) -> None:
        self.advice.hide()
        self.recent.narrow(f"{self.name.text()} {self.identifier.text()}")

    def _hush(self) -> None:
        self.error.hide()
        self.advice.hide()

    def _ask_consent(self, is_conversation: bool) -> None:
        self.consent.setEnabled(is_conversation)
        self.consent.setChecked(False)

    def _skip(self) -> None:
        self.accept()
        self.skipped.emit()

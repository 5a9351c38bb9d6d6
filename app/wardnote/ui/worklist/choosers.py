"""Asks which patient, or which days, the worklist should show."""

from datetime import date

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDateEdit, QDialog, QLineEdit, QWidget

from wardnote.errors import WardnoteError
from wardnote.ui.importing.patient_list import PatientList
from wardnote.ui.theme import px
from wardnote.ui.widgets import STRETCH, Item, button, captioned, column, label, row, show_text
from wardnote.workspace.patients.roster import Roster


class _Chooser(QDialog):
    def fill(self, question: str, *items: Item) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Wardnote")
        self.setMinimumWidth(px(420))
        buttons = row(
            STRETCH,
            button(self.tr("Cancel"), self.reject),
            button(self.tr("Show"), self.accept, primary=True),
        )
        self.setLayout(column(label(question, "heading"), *items, buttons, spacing=14, margins=(24, 20)))


class PatientChooser(_Chooser):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, roster: Roster) -> None:
        super().__init__(parent)
        self._roster = roster
        self.typed, self.patients = QLineEdit(), PatientList(roster.recent())
        self.patients.setAccessibleName(self.tr("Recent patients and the ward list"))
        self.patients.setMinimumHeight(px(220))
        self.error = label(role="error", wrap=True)
        self.error.hide()
        self.typed.textEdited.connect(self.patients.narrow)
        self.patients.itemDoubleClicked.connect(self.accept)
        field = captioned(self.tr("Name, ID or bed"), self.typed)
        self.fill(self.tr("Whose notes?"), field, self.patients, self.error)
        self.typed.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.typed.hasFocus():
            self.patients.enter()
        else:
            super().keyPressEvent(event)

    def accept(self) -> None:
        fitting = self.patients.fitting()
        try:
            patient = self.patients.chosen() or self._roster.with_id(self.typed.text())
        except WardnoteError as error:
            show_text(self.error, str(error))
            return
        if patient is None and len(fitting) != 1:
            show_text(self.error, self.tr("Choose a patient from the list, or enter a whole ID."))
            return
        super().accept()
        self.chosen.emit(patient or fitting[0])


class DateChooser(_Chooser):
    # The first day and the last.
    chosen = Signal(object, object)

    def __init__(self, parent: QWidget, first: date, last: date) -> None:
        super().__init__(parent)
        self.first, self.last = (QDateEdit(QDate(day.year, day.month, day.day)) for day in (first, last))
        for field in (self.first, self.last):
            field.setProperty("role", "field")
            field.setDisplayFormat("yyyy-MM-dd")
            field.setCalendarPopup(True)
            field.setDateRange(QDate(2000, 1, 1), QDate(2999, 12, 31))
        self.fill(
            self.tr("Which days?"),
            label(
                self.tr("By the time of the event, which may be before the dictation."), "quiet", wrap=True
            ),
            row(captioned(self.tr("From"), self.first), captioned(self.tr("To"), self.last)),
        )
        self.first.setFocus()

    def accept(self) -> None:
        days = (field.date() for field in (self.first, self.last))
        first, last = sorted(date(day.year(), day.month(), day.day()) for day in days)
        super().accept()
        self.chosen.emit(first, last)

"""The worklist's filters: one menu, since the sidebar has room for no more."""

from datetime import date, datetime, time, timedelta
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from wardnote.store.notes import Sieve
from wardnote.store.patients import Patient
from wardnote.ui.worklist.choosers import DateChooser, PatientChooser
from wardnote.workspace.workspace import Workspace


class Filters(QMenu):
    changed = Signal()

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._owner, self._me = workspace, parent, workspace.account.id
        self._patient: Patient | None = None
        self._days = date.today(), date.today()
        self.setAccessibleName(self.tr("Filter notes"))
        self.mine = self._add(self.tr("Mine"))
        self.unsigned = self._add(self.tr("Unsigned"))
        self.not_copied = self._add(self.tr("Not yet copied"))
        self.addSeparator()
        self.one_patient = self._add(self.tr("One patient…"))
        self.addSeparator()
        self.today = self._add(self.tr("Today"))
        self.since_yesterday = self._add(self.tr("Since yesterday"))
        self.dates = self._add(self.tr("Other dates…"))
        self._periods = self.today, self.since_yesterday, self.dates

    def sieve(self, words: str) -> Sieve:
        """Made afresh each time, because today changes during a night shift."""
        today, day = date.today(), timedelta(days=1)
        spans = {
            self.today: (today, today),
            self.since_yesterday: (today - day, today),
            self.dates: self._days,
        }
        days = next((span for action, span in spans.items() if action.isChecked()), None)
        return Sieve(
            words,
            self._me if self.mine.isChecked() else None,
            self.unsigned.isChecked(),
            self.not_copied.isChecked(),
            self._patient.id if self._patient and self.one_patient.isChecked() else None,
            days and datetime.combine(days[0], time()),
            days and datetime.combine(days[1] + day, time()),
        )

    def in_force(self) -> list[str]:
        names = {
            self.one_patient: f"{self._patient.name} ({self._patient.identifier})" if self._patient else "",
            self.dates: " – ".join(map(str, dict.fromkeys(self._days))),
        }
        return [names.get(action, action.text()) for action in self.actions() if action.isChecked()]

    def lift(self) -> None:
        for action in self.actions():
            action.setChecked(False)
        self.changed.emit()

    def _add(self, text: str) -> QAction:
        action = QAction(text, self, checkable=True)
        action.triggered.connect(partial(self._follow, action))
        self.addAction(action)
        return action

    def _follow(self, action: QAction, _: bool = False) -> None:
        if not action.isChecked():
            self.changed.emit()
        elif action is self.one_patient:
            action.setChecked(False)
            patients = PatientChooser(self._owner.window(), self._workspace.patients)
            patients.chosen.connect(self._take_patient)
            patients.open()
        elif action is self.dates:
            action.setChecked(False)
            dates = DateChooser(self._owner.window(), *self._days)
            dates.chosen.connect(self._take_days)
            dates.open()
        else:
            self._apply(action)

    def _take_patient(self, patient: Patient) -> None:
        self._patient = patient
        self._apply(self.one_patient)

    def _take_days(self, first: date, last: date) -> None:
        self._days = first, last
        self._apply(self.dates)

    def _apply(self, action: QAction) -> None:
        for period in self._periods if action in self._periods else ():
            period.setChecked(False)
        action.setChecked(True)
        self.changed.emit()

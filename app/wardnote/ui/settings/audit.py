"""Browses, verifies and exports the audit log."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDate, QRegularExpression, Qt, QTimer
from PySide6.QtGui import QRegularExpressionValidator, QShowEvent
from PySide6.QtWidgets import QComboBox, QDateEdit, QFileDialog, QGridLayout, QLineEdit

from wardnote.note.transcript import tidy
from wardnote.store.audit import Event, Wanted
from wardnote.store.people import Account
from wardnote.ui.background import Background
from wardnote.ui.dictionary.table import Table
from wardnote.ui.settings.audit_words import AuditWords
from wardnote.ui.settings.section import Section
from wardnote.ui.widgets import STRETCH, Banner, button, captioned, label, row
from wardnote.workspace.workspace import Workspace

PAGE = 200
# The earliest date of a field, which it shows as "Any".
_ANY = QDate(2000, 1, 1)


class AuditSection(Section):
    def __init__(self, workspace: Workspace, background: Background) -> None:
        super().__init__(
            workspace,
            self.tr("Audit log"),
            self.tr("Who did what, and when. It holds no text from any note."),
        )
        self._background, self._audit, self._words = background, workspace.audit, AuditWords(self)
        self._names: dict[int, str] = {}
        # The row that each page after the first starts before.
        self._pages: list[int] = []
        self._asked = 0
        self._settling = QTimer(self, singleShot=True, interval=200)
        self._settling.timeout.connect(lambda: self._turn_to([]))
        titles = self.tr("Time"), self.tr("Person"), self.tr("Action"), self.tr("Note"), self.tr("Patient ID")
        self.table: Table[Event] = Table(
            self.title,
            dict(zip((*titles, self.tr("Detail")), (21, 15, 23, 7, 14, 20), strict=True)),
            lambda event: self._words.cells(event, self._names),
            key=lambda event: event.id,
        )
        self.table.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.table.moved.connect(self._show_chosen)
        self.detail, self.count, self.outcome = label(role="quiet", wrap=True), label(role="quiet"), Banner()
        self.heard_button = button(self.tr("Who heard this note?"), self._show_hearers)
        self.newer_button = button(self.tr("Newer"), lambda: self._turn_to(self._pages[:-1]))
        self.older_button = button(self.tr("Older"), self._show_older)
        self.verify_button = button(self.tr("Verify"), self._verify)
        self.export_button = button(self.tr("Export…"), self._choose_file)
        self.fill(
            self._build_filters(),
            self.table,
            self.detail,
            row(self.heard_button, STRETCH, self.count, self.newer_button, self.older_button),
            row(
                self.verify_button, self.export_button, STRETCH, button(self.tr("Clear filters"), self._clear)
            ),
            self.outcome,
            grows=self.table,
        )
        self._show_chosen()

    def showEvent(self, event: QShowEvent) -> None:
        self._background.run(self.workspace.staff.accounts, self._list_people, self.outcome.say)
        self._turn_to(self._pages)

    def export_to(self, path: Path) -> None:
        self.export_button.setEnabled(False)
        self.outcome.say(self.tr("Exporting…"), "working")
        done = self.tr("Every row that matches is in {0}. The file has patient IDs, and is not encrypted.")
        self._background.run(
            partial(self._audit.export, self._wanted(), path),
            lambda _: self._finish(done.format(path.name), is_good=True),
            self._finish,
        )

    def _build_filters(self) -> QGridLayout:
        self.person, self.kind = QComboBox(), QComboBox()
        self.patient, self.note = QLineEdit(), QLineEdit()
        self.since, self.until = QDateEdit(), QDateEdit()
        self.person.addItem(self.tr("Anyone"))
        self.kind.addItems([self.tr("Anything"), *self._words.kinds])
        self.note.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,12}"), self))
        for box in (self.person, self.kind):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.currentIndexChanged.connect(lambda: self._settling.start())
        for field in (self.patient, self.note):
            field.textChanged.connect(lambda: self._settling.start())
        for day in (self.since, self.until):
            day.setProperty("role", "field")
            day.setCalendarPopup(True)
            day.setDisplayFormat("yyyy-MM-dd")
            day.setMinimumDate(_ANY)
            day.dateChanged.connect(lambda: self._settling.start())
        self._clear()
        fields = {
            self.tr("Patient ID"): self.patient,
            self.tr("Note number"): self.note,
            self.tr("Person"): self.person,
            self.tr("Action"): self.kind,
            self.tr("From"): self.since,
            self.tr("To"): self.until,
        }
        grid = QGridLayout()
        for number, (caption, each) in enumerate(fields.items()):
            grid.addLayout(captioned(caption, each), *divmod(number, 3))
            grid.setColumnStretch(number % 3, 1)
        return grid

    def _wanted(self) -> Wanted:
        return Wanted(
            account_id=self.person.currentData(),
            note_id=int(self.note.text()) if self.note.text() else None,
            patient_identifier=tidy(self.patient.text()) or None,
            deeds=list(self._words.kinds.get(self.kind.currentText(), ())),
            since=_midnight(self.since.date()),
            until=_midnight(self.until.date(), days_on=1),
        )

    def _clear(self) -> None:
        for box in (self.person, self.kind):
            box.setCurrentIndex(0)
        for field in (self.patient, self.note):
            field.clear()
        for day in (self.since, self.until):
            day.setSpecialValueText(self.tr("Any date"))
            day.setDate(_ANY)
            day.calendarWidget().showToday()
        # Nothing is read until the section shows.
        if not self.isVisible():
            self._settling.stop()

    def _list_people(self, accounts: list[Account]) -> None:
        for account in accounts:
            if account.id not in self._names:
                self._names[account.id] = account.name
                self.person.addItem(account.name, account.id)
        self.table.viewport().update()

    def _turn_to(self, pages: list[int]) -> None:
        self._asked = asked = self._asked + 1
        self.count.setText(self.tr("Searching…"))
        wanted = replace(self._wanted(), before_id=pages[-1] if pages else None)
        self._background.run(
            # One more than a page tells whether there is another.
            partial(self._audit.events, wanted, PAGE + 1),
            lambda events: asked == self._asked and self._show(events, pages),
            self._fail,
        )

    def _show(self, events: list[Event], pages: list[int]) -> bool:
        is_another_page, self._pages = pages != self._pages, pages
        self.table.fill(events[:PAGE], self.tr("Nothing in the log matches."))
        if is_another_page:
            self.table.scrollToTop()
        first, shown = len(pages) * PAGE, len(self.table.items)
        self.count.setText(self.tr("Rows {0} to {1}").format(first + 1, first + shown) if shown else "")
        self.newer_button.setEnabled(bool(pages))
        self.older_button.setEnabled(len(events) > PAGE)
        return True

    def _fail(self, cause: str) -> None:
        self.count.clear()
        self.outcome.say(cause)

    def _show_older(self) -> None:
        if self.table.items:
            self._turn_to([*self._pages, self.table.items[-1].id])

    def _show_chosen(self) -> None:
        event = self.table.current()
        self.heard_button.setEnabled(bool(event and event.note_id))
        # In full, since its column is narrow.
        self.detail.setText(" · ".join(filter(None, self._words.cells(event, self._names))) if event else "")

    def _show_hearers(self) -> None:
        if (event := self.table.current()) and event.note_id:
            self._clear()
            self.note.setText(str(event.note_id))
            self.kind.setCurrentText(
                next(name for name, deeds in self._words.kinds.items() if "played" in deeds)
            )

    def _verify(self) -> None:
        self.verify_button.setEnabled(False)
        self.outcome.say(self.tr("Checking every row…"), "working")
        intact = self.tr("The log is intact. Rows: {0}. The last row's hash starts with {1}.")
        self._background.run(
            self._audit.verify,
            lambda found: self._finish(intact.format(found[0], found[1][:16]), is_good=True),
            self._finish,
        )

    def _finish(self, message: str, *, is_good: bool = False) -> None:
        self.verify_button.setEnabled(True)
        self.export_button.setEnabled(True)
        self.outcome.say(message, "good" if is_good else "problem")

    def _choose_file(self) -> None:
        dialog = QFileDialog(self, self.tr("Export the audit log"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        kinds = {self.tr("CSV (*.csv)"): "csv", self.tr("Excel (*.xlsx)"): "xlsx"}
        dialog.setNameFilters(list(kinds))
        dialog.setDefaultSuffix("csv")
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
        dialog.selectFile(f"audit-{datetime.now():%Y-%m-%d}")
        dialog.fileSelected.connect(lambda name: self.export_to(Path(name)))
        dialog.open()


def _midnight(day: QDate, days_on: int = 0) -> datetime | None:
    """In local time."""
    start = datetime(day.year(), day.month(), day.day())
    return None if day == _ANY else start + timedelta(days_on)

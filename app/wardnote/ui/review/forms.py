"""Small forms about the open note. Each names its patient, and stays open if the step is refused."""

from datetime import datetime

from PySide6.QtCore import QDateTime, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QDateTimeEdit, QDialog, QLayout, QLineEdit, QPlainTextEdit, QWidget

from wardnote.errors import WardnoteError
from wardnote.store.notes import NoteSummary
from wardnote.store.patients import Patient
from wardnote.ui.theme import font, px
from wardnote.ui.widgets import STRETCH, button, captioned, column, label, row, show_text
from wardnote.ui.wording import identifiers, when
from wardnote.workspace.notes.filing import Filing


def named(patient: Patient) -> str:
    return f"{patient.name} · {identifiers(patient)}"


class NoteForm(QDialog):
    def __init__(self, parent: QWidget, note: NoteSummary) -> None:
        super().__init__(parent)
        self._patient = note.patient
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Wardnote")
        self.setMinimumWidth(px(560))
        self.error = label(role="error", wrap=True)
        self.error.hide()

    def lay_out(self, title: str, *parts: QWidget | QLayout, verb: str, is_safe: bool = True) -> None:
        """Enter takes only a safe step."""
        self.go = button(verb, self.confirm, primary=is_safe)
        self.cancel = button(self.tr("Cancel"), self.reject, primary=not is_safe)
        self.title = label(title, "title", wrap=True)
        head = column(self.title, label(named(self._patient), "large", wrap=True), spacing=2)
        self.buttons = row(STRETCH, self.cancel, self.go)
        self.setLayout(column(head, *parts, self.error, self.buttons, spacing=14, margins=(28, 22)))

    def confirm(self) -> None:
        try:
            self.carry_out()
        except WardnoteError as error:
            show_text(self.error, str(error))

    def carry_out(self) -> None:
        self.accept()


class AddendumForm(NoteForm):
    """What is typed outlives the form, since Esc or a colleague's sign-in closes it."""

    def __init__(self, parent: QWidget, note: NoteSummary, filing: Filing) -> None:
        super().__init__(parent, note)
        self._filing = filing
        self.text, self.reason = QPlainTextEdit(tabChangesFocus=True), QLineEdit()
        self.text.setProperty("role", "boxed")
        self.text.setFont(font(16))
        self.reason.setPlaceholderText(self.tr("Such as: late entry, wrong dose"))
        self.lay_out(
            self.tr("Add an addendum"),
            captioned(self.tr("Text"), self.text),
            captioned(self.tr("Reason"), self.reason),
            label(
                self.tr("It is signed in your name, and cannot be changed afterwards."), "quiet", wrap=True
            ),
            verb=self.tr("Sign the addendum"),
        )
        text, reason = filing.unsigned_addendum()
        self.text.insertPlainText(text)
        self.reason.setText(reason)
        self.text.textChanged.connect(self._keep)
        self.reason.textChanged.connect(self._keep)
        self.cancel.setText(self.tr("Finish later"))
        self.discard = button(self.tr("Discard"), self._discard)
        self.buttons.insertWidget(0, self.discard)
        self.text.setFocus()

    def _keep(self) -> None:
        self._filing.keep_unsigned_addendum(self.text.toPlainText(), self.reason.text())

    def _discard(self) -> None:
        self._filing.keep_unsigned_addendum("", "")
        self.reject()

    def carry_out(self) -> None:
        self._filing.add_addendum(self.text.toPlainText(), self.reason.text())
        self.accept()


class _MomentEdit(QDateTimeEdit):
    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would start at the year."""
        super().focusInEvent(event)
        self.setSelectedSection(QDateTimeEdit.Section.HourSection)


class EventTimeForm(NoteForm):
    def __init__(self, parent: QWidget, note: NoteSummary, filing: Filing) -> None:
        super().__init__(parent, note)
        self._filing = filing
        self.moment = _MomentEdit(QDateTime.fromSecsSinceEpoch(int(note.event_at.timestamp()) // 60 * 60))
        self.moment.setDisplayFormat("yyyy-MM-dd HH:mm")
        self.moment.setFont(font(18))
        about = self.tr("The time of dictation stays {0}.").format(when(note.created_at))
        self.lay_out(
            self.tr("When did this happen?"),
            captioned(self.tr("Time of the event"), self.moment),
            label(about, "quiet", wrap=True),
            verb=self.tr("Set the time"),
        )
        self.moment.setFocus()

    def carry_out(self) -> None:
        self.moment.interpretText()
        moment = datetime.fromtimestamp(self.moment.dateTime().toSecsSinceEpoch()).astimezone()
        self._filing.set_event_time(moment)
        self.accept()


class MoveForm(NoteForm):
    """Shows both patients, and asks for the reason that a signed note needs."""

    def __init__(self, parent: QWidget, note: NoteSummary, filing: Filing, to: Patient) -> None:
        super().__init__(parent, note)
        self._filing, self._to = filing, to
        self.reason = QLineEdit()
        about = self.tr(
            "The reason becomes an addendum, so do not name either patient in it. "
            "If the note is already in the wrong chart, remove it there too."
        )
        self.lay_out(
            self.tr("Move this signed note"),
            column(label(self.tr("To")), label(named(to), "heading", wrap=True), spacing=2),
            captioned(self.tr("Reason"), self.reason),
            label(about, "quiet", wrap=True),
            verb=self.tr("Move"),
        )
        self.reason.setFocus()

    def carry_out(self) -> None:
        self._filing.move_to(self._to, self.reason.text())
        self.accept()

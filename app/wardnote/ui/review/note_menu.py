"""Joins the commands on the note as a whole to the core, and offers them in the header's menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QMenu, QWidget

from wardnote.errors import WardnoteError
from wardnote.store.notes import NoteSummary
from wardnote.store.patients import Patient
from wardnote.ui import clipboard
from wardnote.ui.background import Background
from wardnote.ui.commands import Commands
from wardnote.ui.exporting.deidentify import DeidentifyForm
from wardnote.ui.exporting.files import ExportForm
from wardnote.ui.importing.patient_form import PatientForm
from wardnote.ui.review.erasing import EraseForm
from wardnote.ui.review.forms import AddendumForm, EventTimeForm, MoveForm, named
from wardnote.ui.review.history import HistoryView
from wardnote.ui.translation import said
from wardnote.ui.widgets import Banner, Confirmation
from wardnote.ui.wording import LANGUAGE_NAMES
from wardnote.workspace.notes.history import Transcription
from wardnote.workspace.notes.open_note import OpenNote
from wardnote.workspace.notes.session import Session
from wardnote.workspace.workspace import Workspace

_GROUPS = (
    ("addendum", "note_history"),
    ("export_note", "deidentify"),
    ("event_time", "move_note"),
    ("hold_note", "erase_note"),
)


def _on_note(action: Callable[[OpenNote], None], session: Session) -> None:
    action(session.note)


class NoteMenu(QObject):
    """A form keeps to the note that it was opened on, even if an import opens another behind it."""

    def __init__(
        self, workspace: Workspace, commands: Commands, background: Background, at: QWidget, messages: Banner
    ) -> None:
        super().__init__(at)
        self._workspace, self._commands, self._background = workspace, commands, background
        self._at, self._messages, self._shown, self._patient = at, messages, 0, 0
        self.form: QDialog | None = None
        self.menu = QMenu(at)
        self.menu.setAccessibleName(self.tr("This note"))
        for group in _GROUPS:
            self.menu.addActions([commands[name] for name in group])
            self.menu.addSeparator()
        actions: dict[str, Callable[[OpenNote], None]] = {
            "note_menu": lambda _: self._pop_up(),
            "addendum": self._ask_addendum,
            "note_history": self._fetch_history,
            "export_note": lambda note: self._open(ExportForm(at.window(), note, background)),
            "deidentify": lambda note: self._open(
                DeidentifyForm(at.window(), note, workspace.preferences.llm, background)
            ),
            "event_time": self._ask_event_time,
            "move_note": self._ask_patient,
            "hold_note": self._ask_hold,
            "erase_note": self._ask_erasure,
        }
        self.actions = {name: partial(_on_note, act) for name, act in actions.items()}

    def show_note(self, note: NoteSummary) -> None:
        if note.patient.id != self._patient:
            clipboard.forget()
        self._shown, self._patient = note.id, note.patient.id
        self._commands.enable(addendum=note.signed_at, event_time=not note.signed_at)
        self._commands["hold_note"].setText(self.tr("Release the hold") if note.is_held else self.tr("Hold"))

    def copy(self, note: OpenNote) -> None:
        try:
            copy = note.out.copy_note()
        except WardnoteError as error:
            clipboard.forget()
            self._messages.say(self.tr("Signed, but nothing was copied. {0}").format(said(str(error))))
            return
        clipboard.put(copy.text, copy.seconds)
        done = self.tr("Signed and copied. Paste it into the chart of {0}.")
        self._messages.say(done.format(note.summary.patient.name), "good")

    def ask_language(self, language: str, transcribe: Callable[[], None]) -> None:
        question = Confirmation(
            self._at.window(),
            self.tr("Transcribe this recording again in {0}?").format(LANGUAGE_NAMES[language]),
            self.tr("The text, and every correction made to it, will be replaced. This cannot be undone."),
            self.tr("Transcribe again"),
        )
        question.accepted.connect(lambda: self._commands.run(transcribe))
        self._open(question)

    def _pop_up(self) -> None:
        corner = self._at.mapToGlobal(self._at.rect().bottomRight())
        corner.setX(corner.x() - self.menu.sizeHint().width())
        self.menu.popup(corner)
        self.menu.setActiveAction(next(action for action in self.menu.actions() if action.isEnabled()))

    def _open(self, form: QDialog, done: str = "") -> None:
        self.form = form
        if done:
            # What was copied before is out of date.
            form.accepted.connect(clipboard.forget)
            form.accepted.connect(lambda: self._messages.say(done, "good"))
        form.open()

    def _ask_addendum(self, note: OpenNote) -> None:
        done = self.tr("The addendum is signed. Copy the note again for the chart.")
        form = AddendumForm(self._at.window(), note.summary, self._workspace.filing(note.id))
        form.rejected.connect(partial(self._background.note_changed, note.id))
        self._open(form, done)

    def _ask_event_time(self, note: OpenNote) -> None:
        done = self.tr("The time of the event is set.")
        self._open(EventTimeForm(self._at.window(), note.summary, self._workspace.filing(note.id)), done)

    def _fetch_history(self, note: OpenNote) -> None:
        def show(history: list[Transcription]) -> None:
            # Never over the lock, or over another note.
            if self._at.isVisible() and self._workspace.access.state == "open" and self._shown == note.id:
                self._commands.run(lambda: self._open(HistoryView(self._at.window(), note, history)))

        self._background.run(self._workspace.filing(note.id).history, show, self._messages.say)

    def _ask_patient(self, note: OpenNote) -> None:
        form = PatientForm(
            self._at.window(),
            self._workspace,
            self.tr("It is filed under {0}. Choose the patient to move it to.").format(
                named(note.summary.patient)
            ),
            question=self.tr("Whose note is this?"),
            verb=self.tr("Next") if note.review.is_signed else self.tr("Move"),
            only_patient=True,
        )
        form.chosen.connect(lambda patient, *_: self._commands.run(partial(self._move, note, patient)))
        self._open(form)

    def _move(self, note: OpenNote, patient: Patient) -> None:
        summary, filing = note.summary, self._workspace.filing(note.id)
        done = self.tr("Moved to {0}.").format(named(patient))
        if summary.signed_at and patient.id != summary.patient.id:
            self._open(MoveForm(self._at.window(), summary, filing, patient), done)
        else:
            filing.move_to(patient)
            clipboard.forget()
            self._messages.say(done, "good")

    def _ask_hold(self, note: OpenNote) -> None:
        filing, window = self._workspace.filing(note.id), self._at.window()
        if is_held := note.summary.is_held:
            self._workspace.access.require("administrator")
            consequence = self.tr(
                "If its audio is older than the ward keeps audio, that is erased soon after."
            )
            question = Confirmation(window, self.tr("Release the hold?"), consequence, self.tr("Release"))
        else:
            consequence = self.tr(
                "Neither it nor its audio can be erased until an administrator releases it."
            )
            question = Confirmation(window, self.tr("Put this note on hold?"), consequence, self.tr("Hold"))
        question.accepted.connect(lambda: self._commands.run(partial(filing.set_hold, not is_held)))
        self._open(question)

    def _ask_erasure(self, note: OpenNote) -> None:
        summary, filing = note.summary, self._workspace.filing(note.id)
        filing.check_erasable()
        is_own = summary.author == self._workspace.account.name
        self._open(EraseForm(self._at.window(), summary, filing, self._background, is_own=is_own))

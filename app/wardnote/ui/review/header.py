"""Whose note this is and where it stands. It never scrolls out of view."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QWidget

from wardnote.store.notes import NoteSummary
from wardnote.ui.commands import Commands
from wardnote.ui.translation import said
from wardnote.ui.widgets import Banner, KeyButton, LanguageBox, column, frame, label, row, set_role
from wardnote.ui.wording import clock, identifiers, when
from wardnote.workspace.workspace import Progress


class Header(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._stop_or_resume = commands["transcribing"]
        self.name, self.identifiers = label(role="title", wrap=True), label(role="large", wrap=True)
        self.state, self.times = label(role="neutral"), label(role="quiet", wrap=True)
        self.held = label(self.tr("On hold"), "check")
        self.more = KeyButton(commands["note_menu"])
        self.language = LanguageBox("en")
        self.language.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedWidth(200)
        self.progress = Banner(self._bar, KeyButton(self._stop_or_resume))
        self.notice = Banner()

        top = row(self.name, self.language, KeyButton(commands["record_more"]), self.more)
        under = row(column(self.identifiers, self.times, spacing=2), self.held, self.state)
        for line in (top, under):
            line.setStretch(0, 1)
        for badge in (self.held, self.state):
            under.setAlignment(badge, Qt.AlignmentFlag.AlignVCenter)
        whole = frame(column(top, under, spacing=0, margins=(24, 8)), "header")
        self.setLayout(column(whole, self.notice, self.progress, spacing=0))

    def show_note(self, note: NoteSummary, progress: Progress | None) -> None:
        self.name.setText(note.patient.name)
        self.identifiers.setText(identifiers(note.patient))
        self.state.setText(self.tr("Signed") if note.signed_at else self.tr("Draft"))
        set_role(self.state, "sure" if note.signed_at else "neutral")
        times = [
            self.tr("Time of the event: {0}").format(when(note.event_at)),
            self.tr("Dictated: {0}, {1}").format(when(note.created_at), note.author),
        ]
        if note.signed_at:
            times.append(self.tr("Signed: {0}, {1}").format(when(note.signed_at), note.signer))
        self.times.setText("  ·  ".join(times))
        self.held.setVisible(note.is_held)
        self.language.set_language(note.language)
        self.notice.say(note.notice, "warning")
        self._show_progress(progress)

    def _show_progress(self, progress: Progress | None) -> None:
        self._stop_or_resume.setEnabled(progress is not None and not progress.is_dictating)
        # The recording bar says it all, and the text is never more than a sentence behind.
        if progress is None or progress.is_dictating:
            self.progress.clear()
            return
        is_running = progress.stopped is None
        self._stop_or_resume.setText(self.tr("Stop") if is_running else self.tr("Resume"))
        self._bar.setVisible(is_running)
        # Until the first result there is nothing to measure, and the bar only shows activity.
        self._bar.setMaximum(100 if progress.done_s else 0)
        self._bar.setValue(round(100 * progress.fraction))
        times = clock(progress.done_s), clock(progress.total_s)
        if progress.stopped:
            self.progress.say(self.tr("Transcription failed. {0}").format(said(progress.stopped)))
        elif not is_running:
            stopped = self.tr("Transcription is stopped at {0} of {1}. Resume it before signing.")
            self.progress.say(stopped.format(*times), "warning")
        elif progress.total_s:
            self.progress.say(self.tr("Transcribing: {0} of {1} done.").format(*times), "working")
        else:
            self.progress.say(self.tr("Looking for medical terms…"), "working")

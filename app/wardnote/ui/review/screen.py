"""The review screen: joins the keys to a session, and the session to what is shown."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from wardnote.errors import WardnoteError
from wardnote.note.stops import EditStop
from wardnote.note.timing import seconds_of, word_at
from wardnote.note.transcript import Span
from wardnote.ui import clipboard
from wardnote.ui.background import Background
from wardnote.ui.commands import Commands
from wardnote.ui.conversation.speakers import Speakers
from wardnote.ui.review.addenda import Addenda
from wardnote.ui.review.editor import Editor
from wardnote.ui.review.enabling import applicable
from wardnote.ui.review.header import Header
from wardnote.ui.review.llm_line import LlmLine, RefusedList
from wardnote.ui.review.note_menu import NoteMenu
from wardnote.ui.review.side_panel import CHOOSERS, SidePanel
from wardnote.ui.review.transport import Transport
from wardnote.ui.translation import said
from wardnote.ui.widgets import Banner, KeyButton, column, frame, row
from wardnote.workspace.notes.session import Session
from wardnote.workspace.workspace import Workspace


class ReviewScreen(QWidget):
    # Its note has been erased.
    closed = Signal()

    def __init__(self, workspace: Workspace, commands: Commands, background: Background) -> None:
        super().__init__()
        self._workspace, self._commands = workspace, commands
        self.session: Session | None = None
        # Until the reviewer acts, the first thing to decide is put in hand as soon as it arrives.
        self._is_untouched = True
        self._is_recording = False
        self.header, self.editor, self.panel = Header(commands), Editor(), SidePanel(commands)
        self.transport = Transport(commands, background)
        # The outcome of the last action, until the next one.
        self.messages = Banner()
        self.speakers = Speakers(
            workspace, commands, self._act, self.editor, self.transport.waveform, self.messages
        )
        self.llm, self.addenda = LlmLine(commands), Addenda()
        self.more = NoteMenu(workspace, commands, background, self.header.more, self.messages)
        buttons = KeyButton(commands["accept_sure"]), KeyButton(commands["sign"], "primary")
        footer = row(self.transport, row(*buttons), spacing=12, margins=(16, 10))
        footer.setStretch(0, 1)
        text = column(self.speakers.strip, self.editor, self.addenda, self.llm, self.messages, spacing=0)
        body = row(text, self.panel, spacing=0)
        layout = column(self.header, self.speakers.strip.progress, body, frame(footer, "footer"), spacing=0)
        layout.setStretchFactor(body, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.editor)
        self._connect()

    def open(self, note_id: int) -> None:
        self.editor.finish_composing()
        if self.session and self.session.note.id == note_id:
            return
        self.session, self._is_untouched = Session(self._workspace.open(note_id)), True
        self.messages.clear()
        self.transport.open(self.session.note)
        self.editor.open(self.session.note)
        self.catch_up()

    def catch_up(self) -> None:
        """Takes in what was stored in the background. That waits while a syllable is being composed."""
        if (session := self.session) is None:
            return
        try:
            if not self.editor.is_composing:
                self._take_in(session)
        except WardnoteError:
            if not session.note.is_erased:
                raise
        if session.note.is_erased:
            self._close()

    def _close(self) -> None:
        self.session = None
        clipboard.forget()
        self.transport.open(None)
        self.editor.open(None)
        self.addenda.show_addenda(None, [])
        self.closed.emit()

    def _take_in(self, session: Session) -> None:
        # Asked first, so that a job that reads as finished has all its rows taken in below.
        progress, drawn = self._workspace.progress(session.note.id), len(self.editor.lines)
        speaker_progress = self._workspace.speaker_progress(session.note.id)
        self.editor.draw(session.review.lines)
        session.catch_up()
        self.transport.catch_up()
        # While someone dictates, the caret stays theirs, and the view follows the text unless they scroll up.
        is_dictating, scroll = bool(progress and progress.is_dictating), self.editor.verticalScrollBar()
        follows = is_dictating and len(session.review.lines) > drawn and scroll.value() == scroll.maximum()
        self.editor.draw_arrivals(session.review.lines)
        is_led = self._is_untouched and session.current is None and not is_dictating
        if is_led:
            session.go_to_first_unsettled()
        self.speakers.show_session(session, progress is None, speaker_progress)
        self._show(session)
        if is_led and session.current:
            self._follow(session)
        elif follows and self._is_untouched:
            self.editor.show_end()
        # Whatever comes after the text is the language model's, which never takes the caret.
        self._is_untouched = self._is_untouched and progress is not None

    def follow_dictation(self) -> None:
        self._is_untouched = True
        self.messages.clear()
        self.editor.show_end()

    def set_recording(self, is_recording: bool, is_listening: bool) -> None:
        self._is_recording = is_recording
        self.transport.set_muted(is_listening)
        self.catch_up()

    def finish(self) -> None:
        self.editor.finish_composing()
        self.transport.finish()

    def hideEvent(self, event: QHideEvent) -> None:
        self.transport.stop()

    def _connect(self) -> None:
        steps: dict[str, Callable[[Session], None]] = {
            "next": Session.go_to_suggestion,
            "previous": partial(Session.go_to_suggestion, backwards=True),
            "accept": partial(Session.choose, choice=0),
            **{name: partial(Session.choose, choice=choice) for choice, name in enumerate(CHOOSERS)},
            "reject": Session.reject,
            "acknowledge": Session.acknowledge,
            "accept_sure": Session.accept_sure,
            "leave_rest": Session.leave_the_rest_as_heard,
            "undo": Session.undo,
            "redo": Session.redo,
            "next_mark": self._hear_next_mark,
        }
        others: dict[str, Callable[[Session], None]] = {
            "hear": self._hear,
            "play": lambda _: self.transport.toggle(),
            "faster": lambda _: self.transport.change_speed(1),
            "slower": lambda _: self.transport.change_speed(-1),
            "retype": self._select_current,
            "sign": self._sign_and_copy,
            "transcribing": self._stop_or_resume,
            "language": lambda _: self.header.language.showPopup(),
            "refused": lambda session: RefusedList(self, session.review.refused).open(),
            **self.more.actions,
            **self.speakers.actions,
        }
        self._commands.bind(self, {name: partial(self._step, step) for name, step in steps.items()})
        self._commands.bind(self, {name: partial(self._act, act) for name, act in others.items()})
        self._commands.about_to_run.connect(self.editor.finish_composing)
        self.editor.typed.connect(partial(self._act, partial(self._take_caret, take_stop=False)))
        self.editor.moved.connect(partial(self._act, partial(self._take_caret, take_stop=True)))
        self.editor.clicked.connect(partial(self._act, self._hear_clicked))
        for part in (self.editor, self.addenda, self.transport):
            part.failed.connect(self.messages.say)
        self.transport.reached.connect(self._show_spoken)
        self.header.language.activated.connect(
            lambda: self._commands.run(partial(self._act, self._ask_language))
        )

    def _act(self, action: Callable[[Session], None]) -> None:
        if session := self.session:
            self._is_untouched = False
            self.messages.clear()
            try:
                action(session)
            finally:
                self.catch_up()

    def _step(self, step: Callable[[Session], None]) -> None:
        """An action after which the caret goes to the session's place."""
        if session := self.session:
            before = session.caret
            self._act(step)
            if session.current or session.caret != before:
                self._follow(session)

    def _follow(self, session: Session) -> None:
        if session.caret[0] < len(self.editor.lines):
            self.editor.reveal(*session.caret)
            self.editor.put_caret(*session.caret)

    def _show(self, session: Session) -> None:
        review, stop = session.review, session.current
        progress = self._workspace.progress(session.note.id)
        is_draft, has_audio = not review.is_signed, self.transport.duration_s > 0
        self._commands.enable(
            **applicable(session),
            hear=self.transport.can_play,
            play=self.transport.can_play,
            record_more=is_draft and not self._is_recording,
            deidentify=progress is None,
            language=is_draft and has_audio,
        )
        self._commands["sign"].setText(self.tr("Sign and copy") if is_draft else self.tr("Copy again"))
        summary = session.note.summary
        self.header.show_note(summary, progress)
        self.more.show_note(summary)
        self.addenda.show_addenda(session.note, self._workspace.filing(summary.id).addenda())
        self.header.language.setEnabled(is_draft and has_audio)
        if self.editor.isReadOnly() == is_draft:
            self.editor.setReadOnly(not is_draft)
        self.editor.draw(review.lines)
        self.editor.outline((stop.line, stop.span) if stop else None)
        self.panel.show_session(
            session, progress, summary.id in self._workspace.notes_with_unsigned_addendum()
        )
        self.llm.show_state(self._workspace.is_asking_llm(session.note.id), len(review.refused))

    def _take_caret(self, session: Session, *, take_stop: bool) -> None:
        session.put_caret(*self.editor.caret(), take_stop=take_stop)

    def _select_current(self, session: Session) -> None:
        if stop := session.current:
            shown = session.review.lines[stop.line].shown_span(stop.span)
            self.editor.setTextCursor(self.editor.cursor_over(stop.line, shown))

    def _hear(self, session: Session) -> None:
        if spot := session.spot:
            self._hear_span(session, *spot)

    def _hear_clicked(self, session: Session) -> None:
        """A click plays a whole suggestion, but only one word of a mark, which may cover a sentence."""
        number, offset = session.caret
        if isinstance(session.current, EditStop):
            self._hear(session)
        elif number < len(session.review.lines):
            heard = session.review.lines[number].heard_at(offset)
            self._hear_span(session, number, Span(heard, heard))

    def _hear_span(self, session: Session, line: int, heard: Span) -> None:
        if seconds := seconds_of(session.review.lines[line].utterance, heard):
            self.transport.hear(*seconds)

    def _hear_next_mark(self, session: Session) -> None:
        session.go_to_mark()
        self._hear(session)

    def _show_spoken(self, time_s: float | None) -> None:
        self.editor.show_spoken(None if time_s is None else word_at(self.editor.lines, time_s))

    def _sign_and_copy(self, session: Session) -> None:
        try:
            if not session.review.is_signed:
                session.note.sign()
        except WardnoteError as error:
            clipboard.forget()
            session.go_to_first_unsettled()
            self._show(session)
            if session.current:
                self._follow(session)
            self.messages.say(self.tr("Not signed, and nothing was copied. {0}").format(said(str(error))))
            return
        session.current = None
        self.more.copy(session.note)

    def _stop_or_resume(self, session: Session) -> None:
        progress = self._workspace.progress(session.note.id)
        if progress and progress.stopped is None:
            self._workspace.stop_transcribing(session.note.id)
        else:
            self._workspace.resume_transcribing(session.note.id)

    def _ask_language(self, session: Session) -> None:
        if (language := self.header.language.language()) != session.review.language:
            self.more.ask_language(language, partial(self._transcribe_again, session, language))

    def _transcribe_again(self, session: Session, language: str) -> None:
        session.note.transcribe_again(language)
        self._is_untouched = True
        self.catch_up()

"""Joins the conversation keys to a session, and its speakers to the strip, the text and the waveform."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMenu

from wardnote.note.line import Line
from wardnote.ui import clipboard
from wardnote.ui.commands import Commands
from wardnote.ui.conversation.chips import chips_of
from wardnote.ui.conversation.roles_form import RolesForm
from wardnote.ui.conversation.strip import TURN_COMMANDS, SpeakersStrip
from wardnote.ui.review.editor import Editor
from wardnote.ui.review.waveform import Waveform
from wardnote.ui.widgets import Banner
from wardnote.workspace.notes.session import Session
from wardnote.workspace.notes.turn_taking import Selection, Spans
from wardnote.workspace.workspace import Workspace

Action = Callable[[Session], None]


class Speakers(QObject):
    def __init__(
        self,
        workspace: Workspace,
        commands: Commands,
        act: Callable[[Action], None],
        editor: Editor,
        waveform: Waveform,
        messages: Banner,
    ) -> None:
        super().__init__(editor)
        self._commands, self._act = commands, act
        self._editor, self._waveform, self._messages = editor, waveform, messages
        self._attributed: list[object] = []
        self.form: RolesForm | None = None
        self.menu: QMenu | None = None
        self.strip = SpeakersStrip(commands)
        self.strip.picked.connect(lambda who: self._run(partial(self._ask_roles, speaker=who)))
        self.actions: dict[str, Action] = {
            "confirm_roles": lambda session: session.note.confirm_roles(session.review.cast),
            "roles": self._ask_roles,
            "reassign": self._reassign,
            "split_turn": self._split,
            "merge_turn": self._merge,
            "copy_turns": self._copy,
            "skip_speakers": lambda session: workspace.skip_speakers(session.note.id),
        }

    def show_session(self, session: Session, is_transcribed: bool, progress: float | None) -> None:
        review = session.review
        # Until the speakers are told apart everything is under one letter, which would mislead.
        is_known = review.is_conversation and progress is None
        is_known = is_known and (is_transcribed or any(line.voices for line in review.lines))
        chips = chips_of(review.cast) if is_known else {}
        can_change = chips and not review.is_signed
        self._commands.enable(
            confirm_roles=can_change and not all(chip.part.confirmed for chip in chips.values()),
            roles=can_change,
            reassign=can_change,
            split_turn=can_change,
            merge_turn=can_change,
            copy_turns=chips,
            skip_speakers=progress is not None,
        )
        self.strip.show_speakers(chips, progress)
        self.strip.setVisible(review.is_conversation)
        self._editor.set_chips(chips)
        self._editor.more_actions = [self._commands[name] for name in TURN_COMMANDS if chips]
        self._show_lanes(review.lines if chips else [])

    def _show_lanes(self, lines: list[Line]) -> None:
        attributed: list[object] = [(line.utterance, line.voices) for line in lines]
        if attributed == self._attributed:
            return
        self._attributed = attributed
        lanes: dict[str, list[tuple[float, float]]] = {}
        for line in lines:
            for part in line.parts:
                if words := line.utterance.words_in(part.heard):
                    lanes.setdefault(part.speaker, []).append((words[0].start_s, words[-1].end_s))
        self._waveform.set_lanes(lanes)

    def _run(self, action: Action) -> None:
        self._commands.run(partial(self._act, action))

    def _selection(self, session: Session) -> Selection:
        return Selection(session.review, self._editor.spans_of(self._editor.textCursor()))

    def _ask_roles(self, session: Session, speaker: str = "") -> None:
        if session.review.is_signed:
            return
        # To this note, even if an import has opened another behind the form.
        note = session.note
        self.form = RolesForm(self._editor.window(), session.review, speaker)
        self.form.chosen.connect(lambda parts: self._run(lambda _: note.confirm_roles(parts)))
        self.form.open()

    def _reassign(self, session: Session) -> None:
        selection = self._selection(session)
        is_selected = self._editor.textCursor().hasSelection()
        title = self.tr("Who said the selected words?") if is_selected else self.tr("Who said this turn?")
        speakers = {turn.speaker for turn in selection.turns}
        self._ask_speaker(session, title, selection.spans, but=speakers if len(speakers) == 1 else set())

    def _split(self, session: Session) -> None:
        selection, title = self._selection(session), self.tr("Who speaks from here on?")
        self._ask_speaker(session, title, selection.rest_of_turn(), but={selection.turn.speaker})

    def _merge(self, session: Session) -> None:
        selection = self._selection(session)
        session.note.reassign(selection.turn.spans, selection.previous_speaker())

    def _copy(self, session: Session) -> None:
        turns = [turn for turn in self._selection(session).turns if turn.text]
        copy = session.note.out.copy_turns(turns)
        clipboard.put(copy.text, copy.seconds)
        copied = self.tr("Turns copied with their roles: {0}.").format(len(turns))
        if session.review.is_signed:
            self._messages.say(copied, "good")
        else:
            self._messages.say(self.tr("{0} This note is not signed yet.").format(copied), "warning")

    def _ask_speaker(self, session: Session, title: str, spans: Spans, but: set[str]) -> None:
        menu = self.menu = QMenu(self._editor)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(title).setEnabled(False)
        choices = {who: chip.text for who, chip in chips_of(session.review.cast).items() if who not in but}
        choices[next(session.review.new_speakers())] = self.tr("A new speaker")
        for number, (who, text) in enumerate(choices.items(), 1):
            # Digits get past an input method, and an ampersand in a detail is no mnemonic.
            item = menu.addAction(f"&{number}   {text.replace('&', '&&')}")
            item.triggered.connect(lambda _=False, who=who: self._give(session, spans, who))
        menu.popup(self._editor.viewport().mapToGlobal(self._editor.cursorRect().bottomLeft()))
        menu.setActiveAction(menu.actions()[1])

    def _give(self, session: Session, spans: Spans, speaker: str) -> None:
        self._run(lambda _: session.note.reassign(spans, speaker))

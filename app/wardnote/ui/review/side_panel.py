"""What is left to do, and the suggestion or mark in hand."""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from wardnote.lexicon.sound_alikes import tall_man
from wardnote.note.line import Line
from wardnote.note.stops import EditStop, MarkStop
from wardnote.note.transcript import Edit, Mark
from wardnote.ui.commands import Commands
from wardnote.ui.theme import px
from wardnote.ui.widgets import STRETCH, KeyButton, column, frame, label, row, set_role, show_text
from wardnote.workspace.notes.session import Session
from wardnote.workspace.workspace import Progress

CHOOSERS = ("choose_1", "choose_2", "choose_3")
_STEPS = ("next", "next_mark", "leave_rest", "deidentify")


class SidePanel(QFrame):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._commands = commands
        self.setProperty("role", "panel")
        # It grows half as fast as the text, which leaves room for the note on a small screen.
        self.setFixedWidth((316 + px(316)) // 2)
        self.counts = {kind: label(role=kind, wrap=True) for kind in ("sure", "check", "doubt")}
        self._tag, self._caption = label(role="neutral"), label(role="quiet", wrap=True)
        self.subject, self.reason = label(role="title", wrap=True), label(wrap=True)
        self._source, self._warning = label(role="quiet", wrap=True), label(role="error", wrap=True)
        self._buttons = {
            name: KeyButton(commands[name], "primary" if name in ("accept", "acknowledge") else "", wrap=True)
            for name in ("accept", *CHOOSERS, "acknowledge", "reject", "addendum", "retype", "hear")
        }
        *decisions, retype, hear = self._buttons.values()
        beside = row if px(100) == 100 else column

        texts = self._caption, self.subject, self.reason, self._source, self._warning
        card = column(
            row(self._tag, STRETCH),
            column(*texts, spacing=3),
            column(*decisions, beside(hear, retype, spacing=6), spacing=6),
            spacing=10,
            margins=(14, 14),
        )
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        steps = (KeyButton(commands[name], "flat", wrap=True) for name in _STEPS)
        # These scroll with the card, so that in a low window they never hide its buttons.
        scroll.setWidget(frame(column(frame(card, "card"), STRETCH, column(*steps, spacing=0))))
        for count in self.counts.values():
            count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(row(*self.counts.values(), spacing=6), scroll, spacing=10, margins=(12, 12)))

    def show_session(self, session: Session, progress: Progress | None, has_unsigned_addendum: bool) -> None:
        left = Counter[str](edit.tier for _, edit in session.review.pending())
        left["doubt"] = sum(1 for _ in session.review.doubts())
        wordings = self.tr("{0} sure"), self.tr("{0} to check"), self.tr("{0} doubtful")
        for (kind, count), wording in zip(self.counts.items(), wordings, strict=True):
            count.setText(wording.format(left[kind]))
            set_role(count, kind if left[kind] else "neutral")

        stop = session.current
        if isinstance(stop, EditStop):
            self._show_edit(session.review.lines[stop.line], stop.span, session.offered)
        elif isinstance(stop, MarkStop):
            self._show_mark(
                session.review.lines[stop.line], stop.span, session.is_at_doubt, bool(session.offered)
            )
        elif has_unsigned_addendum:
            advice = self.tr("It is not in the note yet. It is kept for you until Wardnote closes.")
            self._fill((self.tr("Not signed"), "check"), "", self.tr("Your addendum"), advice)
        else:
            self._show_overview(session, left.total(), progress)

        for name, choice in zip(CHOOSERS, session.choices, strict=False):
            self._commands[name].setText(self.tr("Use {0}").format(tall_man(choice)))
        # Two keys take the first choice. Accept suits a pending suggestion, and otherwise it is named.
        is_pending = stop is not None and stop.span in session.review.lines[stop.line].pending
        spare = CHOOSERS[0] if is_pending else "accept"
        for name, shown in self._buttons.items():
            suits = stop is None if name == "addendum" else stop is not None and name != spare
            shown.setVisible(suits and self._commands[name].isEnabled())

    def _show_edit(self, line: Line, edit: Edit, neighbours: tuple[str, ...]) -> None:
        standing = next(standing for standing in line.standings if standing.edit == edit)
        tag, role = {
            "pending": (self.tr("Sure") if edit.tier == "sure" else self.tr("Check this one"), edit.tier),
            "accepted": (self.tr("Accepted"), "neutral"),
            "rejected": (self.tr("Left as heard"), "neutral"),
        }[standing.verdict]
        source = {
            "dictionary": self.tr("Dictionary"),
            "rule": self.tr("Rule"),
            "sound": self.tr("Matched by sound"),
            "learned": self.tr("Learned on this ward"),
            "llm": self.tr("Language model"),
        }[edit.source]
        self._fill(
            (tag, role),
            self.tr("Heard: {0}").format(edit.before),
            tall_man(edit.after if standing.verdict == "pending" else standing.text),
            edit.reason,
            source=source,
            warning=self.tr("Easily confused with {0}").format(", ".join(map(tall_man, neighbours)))
            if neighbours
            else "",
        )

    def _show_mark(self, line: Line, mark: Mark, is_doubt: bool, has_options: bool) -> None:
        kind = {
            "drug": self.tr("Drug"),
            "dose": self.tr("Dose"),
            "negation": self.tr("Negation"),
            "side": self.tr("Side of the body"),
            "unknown-name": self.tr("Unknown name"),
            "partial-unit": self.tr("Incomplete unit"),
            "notation": self.tr("Error-prone notation"),
            "self-correction": self.tr("Spoken correction"),
            "repeat": self.tr("Repeated words"),
            "stock-phrase": self.tr("Perhaps never said"),
            "no-text": self.tr("Speech without text"),
            "other-language": self.tr("Another language"),
            "moved-turn": self.tr("Speaker changed"),
            "lone-word": self.tr("A word on its own"),
        }[mark.kind]
        tag = (self.tr("Doubtful"), "doubt") if is_doubt else (self.tr("Worth a listen"), "neutral")
        words = line.reading_of_shown(line.shown_span(mark))
        # A mark can cover a whole sentence, which is outlined in the text already.
        is_quoted = 0 < len(words) <= 40
        offer = self.tr("If one of these was said, choose it:") if has_options else ""
        self._fill(
            tag, kind if is_quoted else "", tall_man(words) if is_quoted else kind, mark.reason, source=offer
        )

    def _show_overview(self, session: Session, left: int, progress: Progress | None) -> None:
        if session.review.is_signed:
            title, advice = self.tr("Signed"), self.tr("This note can no longer be changed.")
        elif left:
            title = self.tr("{0} left to review").format(left)
            advice = self.tr("Press {0} for the next one, or type anywhere to correct the text.")
        elif progress and progress.is_dictating:
            title, advice = self.tr("Dictating"), self.tr("The text appears at each pause in your speech.")
        elif progress and progress.stopped is not None:
            title = self.tr("Not finished yet")
            advice = self.tr("The recording is kept. Press {4} to go on transcribing it.")
        elif progress:
            title, advice = self.tr("Not finished yet"), self.tr("You can review the text as it arrives.")
        elif not any(line.text.strip() for line in session.review.lines):
            title = self.tr("No text")
            advice = self.tr("There is nothing to sign. Listen to the recording, and check the language.")
        elif self._commands["skip_speakers"].isEnabled():
            title, advice = self.tr("Finding the speakers"), self.tr("Read the text through meanwhile.")
        elif self._commands["confirm_roles"].isEnabled():
            title = self.tr("Who is speaking?")
            advice = self.tr("Press {2} if the roles and turns are right, or {3} to change a role.")
        else:
            title = self.tr("Ready to sign")
            advice = self.tr("Read the note through, then press {1} to sign and copy it.")
        named = "next", "sign", "confirm_roles", "roles", "transcribing"
        keys = (self._commands[name].shortcut().toString() for name in named)
        self._fill(("", "neutral"), "", title, advice.format(*keys))

    def _fill(
        self,
        tag: tuple[str, str],
        caption: str,
        subject: str,
        reason: str,
        source: str = "",
        warning: str = "",
    ) -> None:
        show_text(self._tag, tag[0])
        set_role(self._tag, tag[1])
        show_text(self._caption, caption)
        show_text(self.subject, subject)
        show_text(self.reason, reason)
        show_text(self._source, source)
        show_text(self._warning, warning)

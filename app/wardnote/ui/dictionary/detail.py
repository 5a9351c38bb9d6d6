"""Everything known about one entry: its risks, its record and its sentences."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QSizePolicy

from wardnote.audio import Samples
from wardnote.audio.play import Player
from wardnote.lexicon.entry import Entry
from wardnote.store.examples import Example
from wardnote.store.uses import Record
from wardnote.ui.commands import Commands
from wardnote.ui.dictionary.errands import Errands
from wardnote.ui.dictionary.words import Words
from wardnote.ui.theme import px
from wardnote.ui.widgets import KeyButton, column, label, row, set_role, show_text
from wardnote.workspace.dictionary.reference import Impact

_WIDTH = 390


class Detail(QFrame):
    moved = Signal()
    note_wanted = Signal(int)

    def __init__(self, errands: Errands, commands: Commands, player: Player, *, opens_notes: bool) -> None:
        super().__init__()
        self._errands, self._player, self._words = errands, player, Words(self)
        self._opens_notes = opens_notes
        self._entry: Entry | None = None
        self._examples: list[Example] = []
        self.title, self._facts = label(role="heading", wrap=True), label(role="quiet", wrap=True)
        self.why, self.warnings = label(wrap=True), label(role="check", wrap=True)
        self.record, self.reach = label(wrap=True), label(wrap=True)
        self.sentences = QListWidget()
        self.sentences.setProperty("role", "roomy")
        self.sentences.setAccessibleName(self.tr("Sentences"))
        self.sentences.setWordWrap(True)
        self.sentences.setLayoutMode(QListWidget.LayoutMode.Batched)
        self.sentences.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.sentences.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.sentences.currentRowChanged.connect(self.moved)
        self.sentences.itemActivated.connect(self._open_note)
        hearing = row(
            *(KeyButton(commands[name], "flat") for name in ("hear_sentence", "next_sentence")), spacing=0
        )
        hearing.addStretch()
        keys = column(hearing, spacing=0)
        if opens_notes:
            # Large text leaves no room for three keys in a row.
            line = keys if px(_WIDTH) > _WIDTH else hearing
            line.addWidget(KeyButton(commands["open_note"], "flat"), alignment=Qt.AlignmentFlag.AlignLeft)
        texts = self.title, self._facts, self.why, self.warnings, self.record, self.reach
        self.setLayout(column(*texts, self.sentences, keys, spacing=6, margins=(14, 12)))
        self.setProperty("role", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._keys = keys
        self._clear()

    def sizeHint(self) -> QSize:
        """Its width follows its keys and never the entry, so that the table beside it stays still."""
        return QSize(max(_WIDTH, self._keys.sizeHint().width() + 30), 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), super().minimumSizeHint().height())

    def handlers(self) -> dict[str, Callable[[], object]]:
        if not self._examples:
            return {}
        hearing = {"hear_sentence": self._hear, "next_sentence": self._hear_next}
        return {**hearing, "open_note": self._open_note} if self._opens_notes else {**hearing}

    def show_entry(self, entry: Entry | None, why: str = "") -> None:
        show_text(self.why, why)
        if entry == self._entry:
            return
        self._entry = entry
        self._clear()
        if entry:
            self.title.setText(self._words.pair(entry))
            self._facts.setText(self._words.facts(entry))
            show_text(self.reach, self.tr("Checking it against the stored notes…"))
            reference = self._errands.reference
            self._errands.look(
                (self, "record"),
                lambda: (reference.record(entry), reference.touched(entry) + reference.examples(entry)),
                lambda found: self._show_record(entry, *found),
            )

    def silence(self) -> None:
        self._errands.drop((self, "audio"))
        self._player.stop()

    def _clear(self) -> None:
        self._errands.drop((self, "record"))
        self.silence()
        self.title.setText(self.tr("Select a row to see its sentences"))
        self._facts.clear()
        for shown in (self.warnings, self.record, self.reach):
            show_text(shown, "")
        self._list([])

    def _show_record(self, entry: Entry, record: Record, examples: list[Example]) -> None:
        show_text(self.record, self._words.record(record))
        self._list(examples)
        self._errands.look(
            (self, "record"),
            lambda: self._errands.reference.impact(entry),
            self._show_impact,
            partial(show_text, self.reach),
        )

    def _show_impact(self, impact: Impact) -> None:
        set_role(self.warnings, "doubt" if impact.vetted.refusal else "check")
        show_text(self.warnings, "\n".join(f"⚠ {risk}" for risk in self._words.risks(impact)))
        self.reach.setText(self._words.reach([impact]))
        changes = {
            _place(example): ", ".join(dict.fromkeys(f"{edit.before} → {edit.after}" for edit in edits))
            for example, edits in impact.changes
        }
        self._list([example for example, _ in impact.changes] + self._examples, changes)

    def _list(self, examples: list[Example], changes: dict[tuple[int, int], str] | None = None) -> None:
        number = self.sentences.currentRow()
        chosen = _place(self._examples[number]) if number > 0 else None
        # The evidence against an entry comes first.
        unique = {_place(example): example for example in examples}
        self._examples = sorted(unique.values(), key=lambda example: example.has_term is not False)
        fates = {
            True: self.tr("✓ Signed with this term"),
            False: self.tr("⚠ The reviewer did not use this term"),
            None: self.tr("Draft"),
        }
        self.sentences.clear()
        for example in self._examples:
            change = (changes or {}).get(_place(example))
            would = (
                "\n" + self.tr("Would change {0}").format(change) if change and not example.has_term else ""
            )
            self.sentences.addItem(f"{example.text}\n{fates[example.has_term]}{would}")
        places = [_place(example) for example in self._examples]
        self.sentences.setCurrentRow(places.index(chosen) if chosen and chosen in places else 0)
        self.moved.emit()

    def _hear(self) -> None:
        example = self._examples[self.sentences.currentRow()]
        self._errands.look((self, "audio"), lambda: self._errands.reference.audio(example), self._play)

    def _hear_next(self) -> None:
        self.sentences.setCurrentRow((self.sentences.currentRow() + 1) % len(self._examples))
        self._hear()

    def _play(self, samples: Samples) -> None:
        if not len(samples):
            self._errands.said.emit(self.tr("This sentence has no recording."), "working")
            return
        playing = self._player.play(lambda start, most: samples[start : start + most], 0, len(samples))
        self._errands.background.watch(
            playing.finished, lambda _: None, lambda cause: self._errands.said.emit(cause, "problem")
        )

    def _open_note(self) -> None:
        if self._opens_notes:
            self.note_wanted.emit(self._examples[self.sentences.currentRow()].note_id)


def _place(example: Example) -> tuple[int, int]:
    return example.note_id, example.line

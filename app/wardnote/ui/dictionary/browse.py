"""Finds, adds, edits and retires entries, and tries them on a sentence."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QLineEdit

from wardnote.lexicon.entry import Entry
from wardnote.note.transcript import Passage
from wardnote.ui.commands import Commands
from wardnote.ui.dictionary.detail import Detail
from wardnote.ui.dictionary.errands import Errands
from wardnote.ui.dictionary.tab import Handlers, Tab
from wardnote.ui.dictionary.table import Table
from wardnote.ui.widgets import STRETCH, KeyButton, LanguageBox, column, label, row, show_text
from wardnote.ui.wording import LANGUAGE_NAMES

_MOST_FOUND, _PAUSE_MS = 300, 300


class BrowseTab(Tab):
    def __init__(self, errands: Errands, commands: Commands, detail: Detail, language: str) -> None:
        super().__init__(errands)
        self.detail = detail
        self._shown: object = None
        # Written matches show first. A large dictionary's sounds take seconds to arrange, the first time.
        self._is_by_sound = self._has_rows = False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._search_by_sound)
        self.query = QLineEdit(placeholderText=self.tr("Search by term, heard form or sound"))
        self.query.setAccessibleName(self.tr("Search the dictionary"))
        self.language = _filter(self.tr("Language"), {"": self.tr("All languages"), **LANGUAGE_NAMES})
        self.scope = _filter(
            self.tr("Which entries"),
            {
                "all": self.tr("All entries"),
                "ward": self.tr("The ward's"),
                "shipped": self.tr("Shipped"),
                "retired": self.tr("Retired"),
            },
        )
        self.table: Table[Entry] = Table(
            self.tr("Entries"),
            {
                self.tr("Heard as"): 26,
                self.tr("Written as"): 31,
                self.tr("Language"): 15,
                self.tr("Status"): 28,
            },
            self._cells,
            lambda entry: entry.pair,
        )
        self.sentence = QLineEdit(placeholderText=self.tr("Try a sentence, as the recogniser would write it"))
        self.sentence.setAccessibleName(self.tr("Try a sentence"))
        self.spoken, self.tried, self._count = LanguageBox(language), label(wrap=True), label(role="quiet")
        self.tried.setMaximumHeight(5 * self.fontMetrics().lineSpacing())
        keys = (KeyButton(commands[name]) for name in ("add_entry", "edit_entry", "dismiss", "restore"))
        body = column(
            row(self.query, self.language, self.scope),
            self.table,
            row(*keys, STRETCH, self._count, spacing=6),
            row(self.sentence, self.spoken),
            self.tried,
            margins=(16, 12),
        )
        self.setLayout(row(body, detail, spacing=0))
        self.tried.hide()
        self.setFocusProxy(self.query)
        self.table.moved.connect(self._follow)
        self.table.doubleClicked.connect(commands["edit_entry"].trigger)
        for signal in (
            self.query.textChanged,
            self.language.currentIndexChanged,
            self.scope.currentIndexChanged,
        ):
            signal.connect(self._search)
        self.sentence.textChanged.connect(self._try)
        self.spoken.currentIndexChanged.connect(self._try)

    def handlers(self) -> Handlers:
        chosen = self.table.chosen()
        handlers: Handlers = {"add_entry": lambda: self._open_form([], self.language.currentData())}
        if len(chosen) == 1:
            handlers["edit_entry"] = lambda: self._open_form(chosen)
        if in_use := [entry for entry in chosen if entry.trust != "retired"]:
            handlers["dismiss"] = lambda: self._write(
                lambda: self._dictionary.retire(in_use),
                self.tr("Retired {0}.").format(self._words.some(in_use)),
            )
        if retired := [entry for entry in chosen if entry.trust == "retired"]:
            handlers["restore"] = lambda: self._write(
                lambda: self._dictionary.approve(retired),
                self.tr("Restored {0}.").format(self._words.some(retired)),
                len(retired),
            )
        return handlers | self.detail.handlers()

    def refresh(self) -> None:
        self._search()
        self._try()

    def leave(self) -> None:
        self._pause.stop()
        self._errands.drop(self)
        self._errands.drop(self.sentence)
        self._shown = None
        self.table.fill([], self.tr("Loading…"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.query.hasFocus() and event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Return):
            self.table.setFocus()
        else:
            super().keyPressEvent(event)

    def _search(self) -> None:
        asked = self.query.text(), self.language.currentData(), self.scope.currentData()
        if asked != self._shown:
            # Otherwise a key meant for the coming result would act on the last one.
            self.table.clearSelection()
            self._shown = None
            self._is_by_sound = False
        self._pause.stop()
        self._count.setText(self.tr("Searching…"))
        search = partial(self._reference.search, *asked, _MOST_FOUND, by_sound=self._is_by_sound)
        self._errands.look(self, search, partial(self._fill, asked))

    def _search_by_sound(self) -> None:
        self._is_by_sound = True
        self._search()

    def _fill(self, asked: object, found: list[Entry]) -> None:
        is_whole = self._is_by_sound or len(found) == _MOST_FOUND or not self.query.text().strip()
        is_same = asked == self._shown and self._has_rows
        empty = self.tr("No entry matches.") if is_whole else self.tr("Searching…")
        self.table.fill(found, empty, select=None if is_same else 0)
        self._shown, self._has_rows = asked, bool(found)
        if is_whole:
            count = self.tr("The first {0}") if len(found) == _MOST_FOUND else self.tr("{0} found")
            self._count.setText(count.format(len(found)))
        else:
            self._pause.start()

    def _follow(self) -> None:
        self.detail.show_entry(self.table.current())
        self.moved.emit()

    def _try(self) -> None:
        text, language = self.sentence.text(), self.spoken.language()
        if text.strip():
            self._errands.look(
                self.sentence, lambda: self._reference.try_sentence(text, language), self._show_tried
            )
        else:
            self._errands.drop(self.sentence)
            show_text(self.tried, "")

    def _show_tried(self, passage: Passage) -> None:
        text = passage.utterance.text
        for edit in reversed(passage.edits):
            tier = self.tr("sure") if edit.tier == "sure" else self.tr("check")
            text = (
                f"{text[: edit.start]}[{edit.before} → {' / '.join(edit.choices)} · {tier}]{text[edit.end :]}"
            )
        show_text(self.tried, text if passage.edits else self.tr("Nothing would be proposed."))

    def _cells(self, entry: Entry) -> Sequence[str]:
        return self._words.heard(entry), entry.term, self._words.language(entry), self._words.status(entry)


def _filter(name: str, choices: dict[str, str]) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    for value, text in choices.items():
        box.addItem(text, value)
    return box

"""Drives the real window as a nurse would: by keys, clicks and an input method."""

from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from support.ward import account_in, workspace_on
from wardnote.audio import Samples
from wardnote.note.rows import Consented, Heard, Started
from wardnote.note.transcript import Edit, Passage, Span, Utterance
from wardnote.store.keys import new_key
from wardnote.store.store import Store
from wardnote.ui.shell.window import MainWindow
from wardnote.ui.theme import apply_theme
from wardnote.workspace.workspace import Workspace

PATIENCE_MS = 120_000


class Nurse:
    def __init__(self, qtbot, workspace: Workspace) -> None:
        self.qtbot, self.workspace = qtbot, workspace
        self.window = MainWindow(workspace)
        self.screen, self.editor = self.window.review, self.window.review.editor
        self._has_left = False
        self.window.show()
        self.return_to_window()

    @property
    def review(self):
        return self.screen.session.review

    @property
    def message(self) -> str:
        return self.screen.messages.message.text()

    def wait_until(self, condition: Callable[[], object]) -> None:
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def wait_for_text(self) -> None:
        self.wait_until(lambda: self.screen.session and self.screen.header.progress.isHidden())
        self.screen.catch_up()

    def wait_for_dictionary(self) -> None:
        self.wait_until(lambda: not self.window.dictionary.errands.pending)

    def answer(self, verb: str) -> None:
        """Presses that button of the open dialog, once it can be pressed."""
        self.wait_until(QApplication.activeModalWidget)
        dialog = QApplication.activeModalWidget()
        [chosen] = [each for each in dialog.findChildren(QPushButton) if each.text() == verb]
        self.wait_until(chosen.isEnabled)
        chosen.click()
        self.wait_for_dictionary()
        self.return_to_window()

    def return_to_window(self) -> None:
        self.window.activateWindow()
        self.wait_until(self.window.isActiveWindow)

    def press(self, *keys: str) -> None:
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())
            self.check_screen_matches_record()

    def type(self, text: str) -> None:
        for letter in text:
            event = QKeyEvent(QKeyEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
            QApplication.sendEvent(self.editor, event)
        self.check_screen_matches_record()

    def compose(self, preedit: str = "", commit: str = "", replace_back: int = 0) -> None:
        event = QInputMethodEvent(preedit, [])
        event.setCommitString(commit, -replace_back, replace_back)
        QApplication.sendEvent(self.editor, event)
        self.check_screen_matches_record()

    def select(self, words: str) -> None:
        self.editor.setTextCursor(self._cursor_over(words))

    def click(self, words: str) -> None:
        cursor = self._cursor_over(words)
        cursor.setPosition(cursor.selectionStart() + 1)
        point = self.editor.cursorRect(cursor).center()
        QTest.mouseClick(self.editor.viewport(), Qt.MouseButton.LeftButton, pos=point)

    def drop(self, *paths: Path) -> None:
        files = QMimeData()
        files.setUrls([QUrl.fromLocalFile(path) for path in paths])
        how = Qt.DropAction.CopyAction, files, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        point = QPointF(500, 300)
        QApplication.sendEvent(self.window.windowHandle(), QDragEnterEvent(point, *how))
        QApplication.sendEvent(self.window.windowHandle(), QDropEvent(point, *how))

    def name_patient(self, name: str, identifier: str, *, conversation: bool = False) -> None:
        form = self.window.imports.form
        if conversation:
            form.conversation.click()
            form.consent.click()
        form.name.setText(name)
        form.identifier.setText(identifier)
        QTest.keyClick(form.identifier, Qt.Key.Key_Return)
        if self.window.imports.form is None:
            self.return_to_window()

    def choose_speaker(self, number: int) -> None:
        QTest.keyClick(self.screen.speakers.menu, str(number))
        self.return_to_window()

    def use_llm(self, settings) -> None:
        self.workspace.set_preferences(replace(self.workspace.preferences, llm=settings))

    def wait_for_helpers(self) -> None:
        """Until the speakers are told apart and the language model has had its say."""
        self.wait_for_text()
        workspace, note_id = self.workspace, self.screen.session.note.id
        self.wait_until(
            lambda: workspace.speaker_progress(note_id) is None and not workspace.is_asking_llm(note_id)
        )
        self.screen.catch_up()

    def start_recording(self, name: str, identifier: str, key: str = "F9") -> int:
        self.press(key)
        form = self.window.dictation.form
        assert not form.name.text(), "No patient may be carried over."
        form.name.setText(name)
        form.identifier.setText(identifier)
        form.activateWindow()
        self.wait_until(form.isActiveWindow)
        QTest.keySequence(form.identifier, QKeySequence(key))
        self.return_to_window()
        self.wait_for_microphone()
        return self.screen.session.note.id

    def wait_for_microphone(self) -> None:
        bar = self.window.dictation.bar
        self.wait_until(lambda: bar.isVisible() and "Recording" in bar.state.text())

    def wait_for_note(self, note_id: int) -> None:
        self.wait_until(lambda: self.workspace.progress(note_id) is None)
        self.screen.catch_up()

    def check_screen_matches_record(self) -> None:
        if self.screen.session:
            blocks = self.editor.document().toRawText().replace("\u2028", "\n").split("\u2029")
            shown = [line.shown for line in self.review.lines] or [""]
            # Tall-man lettering changes only the case.
            assert [block.lower() for block in blocks] == [text.lower() for text in shown]

    def leave(self) -> None:
        if not self._has_left:
            self._has_left = True
            self.window.dictation.stop()
            self.window.close()
            self.workspace.close()
            self.window.deleteLater()

    def _cursor_over(self, words: str):
        number, line = next((n, line) for n, line in enumerate(self.review.lines) if words in line.shown)
        start = line.shown.index(words)
        return self.editor.cursor_over(number, Span(start, start + len(words)))


def passage(text: str, *edits: tuple, marks=()) -> Passage:
    """Each edit is (heard, proposed, tier, *alternatives)."""
    made = (
        Edit(
            text.index(old),
            text.index(old) + len(old),
            old,
            new,
            "dictionary",
            "exact",
            tier,
            "",
            tuple(others),
        )
        for old, new, tier, *others in edits
    )
    return Passage(Utterance(text), tuple(made), tuple(marks))


def store_note(
    store: Store,
    *passages: Passage,
    patient: str = "김민수",
    audio: Samples | None = None,
    conversation: bool = False,
) -> int:
    who = store.patients.ensure(patient, f"ID-{patient}", "3")
    note_id = store.notes.create(who, account_in(store, "Nurse"), Started("ko"))
    if conversation:
        store.notes.append(note_id, Consented())
    for number, heard in enumerate(passages):
        store.notes.append(note_id, Heard(number, heard))
    if audio is not None:
        store.recordings.append(note_id, audio)
    return note_id


@pytest.fixture(scope="session")
def themed(qapp) -> None:
    apply_theme(qapp)


@pytest.fixture
def sit_down(qtbot, themed) -> Iterator[Callable[[Workspace], Nurse]]:
    nurses: list[Nurse] = []

    def at(workspace: Workspace) -> Nurse:
        nurses.append(Nurse(qtbot, workspace))
        return nurses[-1]

    yield at
    for nurse in nurses:
        nurse.leave()


@pytest.fixture
def reviewing(sit_down) -> Callable[..., Nurse]:
    """A window open on a note with exactly these passages."""

    def open_note(*passages: Passage, **details) -> Nurse:
        store = Store(None, new_key())
        store_note(store, *passages, **details)
        return sit_down(workspace_on(store))

    return open_note

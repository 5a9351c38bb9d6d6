"""Sends all input to the note's record, and never to the document, so that the two cannot differ."""

import re

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QContextMenuEvent,
    QDragLeaveEvent,
    QDropEvent,
    QFocusEvent,
    QGuiApplication,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QMenu, QTextEdit

from wardnote.errors import WardnoteError
from wardnote.note.places import carried
from wardnote.note.transcript import Span
from wardnote.ui.review.transcript import Transcript
from wardnote.workspace.notes.open_note import OpenNote

_Key, _Move, _Modifier = QKeySequence.StandardKey, QTextCursor.MoveOperation, Qt.KeyboardModifier
# Only these reach Qt's own handling, since none of them can change the text.
_HARMLESS = [key for key in _Key if key.name.startswith(("MoveTo", "Select"))] + [_Key.Copy]
_ERASERS = {
    _Key.Delete: _Move.NextCharacter,
    _Key.DeleteStartOfWord: _Move.PreviousWord,
    _Key.DeleteEndOfWord: _Move.NextWord,
}
_BREAKS = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffc]")


class Editor(Transcript):
    typed = Signal()
    # The person moved the caret.
    moved = Signal()
    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._composing = ""
        # The selection that the syllable being composed will replace.
        self._replacing: QTextCursor | None = None
        # For the context menu.
        self.more_actions: list[QAction] = []

    @property
    def is_composing(self) -> bool:
        return bool(self._composing)

    def open(self, note: OpenNote | None) -> None:
        self._note = note
        self.draw([])

    def finish_composing(self) -> None:
        """Commits the syllable being composed, which some input methods would drop."""
        if self._composing and self.hasFocus():
            QGuiApplication.inputMethod().commit()
        if self._composing:
            event = QInputMethodEvent()
            event.setCommitString(self._composing)
            self.inputMethodEvent(event)
            QGuiApplication.inputMethod().reset()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            # Qt would keep Tab and Ctrl+Z for its own editing.
            event.ignore()
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta):
            return  # Shift is part of composing 있 or 했.
        if any(map(event.matches, _HARMLESS)):
            self.finish_composing()
            super().keyPressEvent(event)
            self.moved.emit()
        elif event.matches(_Key.Cut):
            self._cut()
        elif event.matches(_Key.Paste):
            self.paste()
        elif eraser := next((move for key, move in _ERASERS.items() if event.matches(key)), None):
            self._erase(eraser)
        elif event.key() == Qt.Key.Key_Backspace:
            self._erase(_Move.PreviousCharacter)
        elif text := _text_of(event):
            self._insert(text)
        else:
            event.ignore()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if self.isReadOnly():
            return
        was_composing, self._composing = self.is_composing, ""
        if was_composing:
            super().inputMethodEvent(QInputMethodEvent())
        if self._replacing:
            self.setTextCursor(self._replacing)
            self.setExtraSelections([])
            self._replacing = None
        if event.commitString() or event.replacementLength():
            self._replace(self._target_of(event), event.commitString())
        self._composing = event.preeditString()
        if self._composing:
            self._hold_selection()
            event.setCommitString("")
            super().inputMethodEvent(event)
        elif was_composing:
            self.typed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.finish_composing()
        super().focusOutEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.finish_composing()
        if event.button() == Qt.MouseButton.LeftButton and not event.modifiers() & _Modifier.ShiftModifier:
            # Pressing on a selection would start a drag, after which Qt removes the text itself.
            self.setTextCursor(self.cursorForPosition(event.position().toPoint()))
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.moved.emit()
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self.clicked.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu, has_selection = QMenu(self), self.textCursor().hasSelection()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for text, handler, is_enabled in (
            (self.tr("Cut"), self._cut, has_selection and not self.isReadOnly()),
            (self.tr("Copy"), self.copy_selected, has_selection),
            (self.tr("Paste"), self.paste, self.canPaste()),
            (self.tr("Select all"), self.selectAll, True),
        ):
            action = menu.addAction(text)
            action.triggered.connect(handler)
            action.setEnabled(is_enabled)
        menu.addSeparator()
        menu.addActions(self.more_actions)
        menu.popup(event.globalPos())

    def selected_text(self) -> str:
        spans = self.spans_of(self.textCursor())
        parts = (self.lines[number].reading_of_shown(span) for number, span in spans.items())
        return " ".join(filter(None, parts))

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        # Files are left to the window, which imports them.
        return source.hasText() and not source.hasUrls()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if self.canInsertFromMimeData(source):
            self._insert(source.text())

    def dropEvent(self, event: QDropEvent) -> None:
        self.finish_composing()
        self.dragLeaveEvent(QDragLeaveEvent())  # Clears the drop caret.
        self.setTextCursor(self.cursorForPosition(event.position().toPoint()))
        self.insertFromMimeData(event.mimeData())
        # Never a move, which would take the text out of the program that it came from.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def _insert(self, text: str) -> None:
        self.finish_composing()
        self._replace(self.textCursor(), text)

    def _cut(self) -> None:
        if self.copy_selected() or not self.selected_text():
            self._insert("")

    def _erase(self, reach: QTextCursor.MoveOperation) -> None:
        self.finish_composing()
        cursor = self.textCursor()
        if not cursor.hasSelection():
            cursor.movePosition(reach, QTextCursor.MoveMode.KeepAnchor)
        self._replace(cursor, "")

    def _target_of(self, event: QInputMethodEvent) -> QTextCursor:
        """Vietnamese input methods add a tone by replacing letters that they have already committed."""
        cursor = self.textCursor()
        if event.replacementLength() or event.replacementStart():
            last = self.document().characterCount() - 1
            start = min(max(0, cursor.position() + event.replacementStart()), last)
            cursor.setPosition(start)
            cursor.setPosition(min(start + event.replacementLength(), last), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _hold_selection(self) -> None:
        """Qt would delete a selection as composing starts. It is kept until there is text to replace it."""
        cursor = self.textCursor()
        if cursor.hasSelection():
            self._replacing = QTextCursor(cursor)
            held = QTextEdit.ExtraSelection()
            held.cursor = self._replacing
            held.format.setBackground(self.palette().highlight())
            self.setExtraSelections([held])
            cursor.setPosition(cursor.selectionEnd())
            self.setTextCursor(cursor)

    def _replace(self, selection: QTextCursor, text: str) -> None:
        if self._note is None or not self.lines or self.isReadOnly():
            return
        text = _UNPRINTABLE.sub("", _BREAKS.sub("\n", text))
        # A suggestion that was held back during composing would otherwise shift the text under the caret.
        self._note.catch_up()
        lines = self._note.review.lines
        selected = {
            number: Span(*(carried(self.lines[number], lines[number], at) for at in (span.start, span.end)))
            for number, span in self.spans_of(selection).items()
        }
        first = min(selected)
        offset = selected[first].start
        spans = {n: span for n, span in selected.items() if span.start < span.end or (text and n == first)}
        try:
            if spans:
                caret = self._note.type(spans, text)
                offset = caret if first in spans else offset
        except WardnoteError as error:
            self.failed.emit(str(error))
            return
        self.draw(self._note.review.lines)
        if self.lines:
            self.put_caret(first, offset)
        self.typed.emit()


def _text_of(event: QKeyEvent) -> str:
    if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
        return "\n"
    text, held = event.text(), event.modifiers() & (_Modifier.ControlModifier | _Modifier.AltModifier)
    # AltGr arrives as Ctrl+Alt, and a Mac's Option key types symbols. Alt+4 is only a missed shortcut.
    is_shortcut = held == _Modifier.ControlModifier or (held and text.isascii() and text.isalnum())
    return "" if is_shortcut or not text.replace("\xa0", " ").isprintable() else text

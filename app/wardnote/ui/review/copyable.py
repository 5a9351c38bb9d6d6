"""A view of a note's words, from which every copy is audited and is cleared in time."""

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from wardnote.errors import WardnoteError
from wardnote.ui import clipboard
from wardnote.ui.translation import said
from wardnote.workspace.notes.exporting import Copy, Extent
from wardnote.workspace.notes.open_note import OpenNote


class Copyable(QPlainTextEdit):
    failed = Signal(str)

    def __init__(self, note: OpenNote | None = None) -> None:
        super().__init__()
        self._note = note
        self.setTabChangesFocus(True)

    def selected_text(self) -> str:
        return self.textCursor().selection().toPlainText()

    def copy_selected(self) -> bool:
        if copy := self._release("words"):
            clipboard.put(copy.text, copy.seconds)
        return copy is not None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy_selected()
        else:
            super().keyPressEvent(event)

    def createMimeDataFromSelection(self) -> QMimeData:
        """Qt asks for this when it fills the X11 selection."""
        copy = self._release("selection")
        return clipboard.tracked(copy.text, copy.seconds, clipboard.Mode.Selection) if copy else QMimeData()

    def _release(self, extent: Extent) -> Copy | None:
        try:
            text = self.selected_text()
            return self._note.out.copy(text, extent) if self._note and text else None
        except WardnoteError as error:
            self.failed.emit(self.tr("Nothing was copied. {0}").format(said(str(error))))
            return None


class Reading(Copyable):
    """Read-only text under bold headings."""

    def __init__(self, name: str, note: OpenNote | None = None) -> None:
        super().__init__(note)
        self.setReadOnly(True)
        self.setAccessibleName(name)
        # Qt's own menu would copy past `copy_selected`.
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def show_sections(self, sections: list[tuple[str, str]]) -> None:
        self.clear()
        cursor, bold = QTextCursor(self.document()), QTextCharFormat()
        bold.setFontWeight(600)
        cursor.beginEditBlock()
        for number, (heading, text) in enumerate(sections):
            cursor.insertText("\n\n" * bool(number) + heading, bold)
            cursor.insertText(f"\n{text}", QTextCharFormat())
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

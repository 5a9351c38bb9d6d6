"""A quiet line under the text: whether the language model is still reading, and its refused edits."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFrame, QListWidget, QWidget

from wardnote.note.rows import Refused
from wardnote.ui.commands import Commands
from wardnote.ui.widgets import STRETCH, KeyButton, button, column, label, row, show_text


class LlmLine(QFrame):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._action = commands["refused"]
        self.reading, self._button = label(role="quiet"), KeyButton(self._action, "flat")
        self.setLayout(row(self.reading, STRETCH, self._button, margins=(24, 0)))
        self.setFixedHeight(36)
        self.hide()

    def show_state(self, is_reading: bool, refused: int) -> None:
        reading = self.tr("The language model is still reading. You need not wait for it.")
        show_text(self.reading, reading if is_reading else "")
        self._action.setText(self.tr("Model's edits refused: {0}").format(refused))
        self._action.setEnabled(refused > 0)
        self._button.setVisible(refused > 0)
        self.setVisible(is_reading or refused > 0)


class RefusedList(QDialog):
    def __init__(self, parent: QWidget, refused: Sequence[Refused]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Wardnote")
        self.resize(640, 420)
        self.edits = QListWidget()
        self.edits.setAccessibleName(self.tr("Refused edits"))
        self.edits.setProperty("role", "roomy")
        self.edits.setWordWrap(True)
        self.edits.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        wording = self.tr("“{0}” to “{1}”\n{2}")
        edits = (each.edit for each in refused)
        self.edits.addItems([wording.format(edit.before, edit.after, edit.reason) for edit in edits])
        about = self.tr(
            "The language model proposed these, and the safety check kept them out of the note."
            " If one is right, listen and type it yourself."
        )
        title = column(label(self.tr("Refused edits"), "title"), label(about, wrap=True), spacing=4)
        close = row(STRETCH, button(self.tr("Close"), self.accept, primary=True))
        self.setLayout(column(title, self.edits, close, spacing=14, margins=(28, 24)))

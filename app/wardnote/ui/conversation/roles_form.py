"""Asks each speaker's role, once for the whole note."""

from textwrap import shorten

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QGridLayout, QLineEdit, QWidget

from wardnote.note.review import Review
from wardnote.note.speakers import Part
from wardnote.ui.conversation.chips import chips_of, colour_of, role_names
from wardnote.ui.theme import px
from wardnote.ui.widgets import STRETCH, button, column, label, row

_LONGEST_DETAIL, _LONGEST_QUOTE = 30, 90


class RolesForm(QDialog):
    # A part for each speaker.
    chosen = Signal(object)

    def __init__(self, parent: QWidget, review: Review, speaker: str = "") -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Wardnote")
        self.setMinimumWidth(px(780))
        self.fields: dict[str, tuple[QComboBox, QLineEdit]] = {}
        grid, turns = QGridLayout(), review.turns
        grid.setSpacing(12)
        grid.setColumnStretch(1, 1)
        for place, caption in enumerate((self.tr("Says"), self.tr("Role"), self.tr("Detail (optional)")), 1):
            grid.addWidget(label(caption, "quiet"), 0, place)
        for number, (who, chip) in enumerate(chips_of(review.cast).items(), 1):
            letter = label(who, "title")
            letter.setStyleSheet(f"color: {colour_of(who).name()}")
            longest = max((turn.text for turn in turns if turn.speaker == who), key=len)
            quote = label(f"“{shorten(longest, _LONGEST_QUOTE, placeholder='…')}”", wrap=True)
            self.fields[who] = self._fields_for(who, chip.part)
            for place, widget in enumerate((letter, quote, *self.fields[who])):
                grid.addWidget(widget, number, place)
        about = self.tr("A role holds for the whole note. A detail takes its place in the signed text.")
        title = column(label(self.tr("Who is speaking?"), "title"), label(about, wrap=True), spacing=4)
        confirm = button(self.tr("Confirm roles"), self._confirm, primary=True)
        buttons = row(STRETCH, button(self.tr("Cancel"), self.reject), confirm)
        self.setLayout(column(title, grid, buttons, spacing=16, margins=(28, 24)))
        self.fields[speaker or next(iter(self.fields))][0].setFocus()

    def _fields_for(self, speaker: str, part: Part) -> tuple[QComboBox, QLineEdit]:
        role, detail = QComboBox(), QLineEdit(part.detail)
        role.setAccessibleName(self.tr("Role of speaker {0}").format(speaker))
        role.setFixedWidth(px(150))
        for name, text in role_names().items():
            role.addItem(text, name)
        role.setCurrentIndex(role.findData(part.role))
        detail.setAccessibleName(self.tr("Detail for speaker {0}").format(speaker))
        detail.setPlaceholderText(self.tr("nurse, daughter…"))
        detail.setMaxLength(_LONGEST_DETAIL)
        detail.setFixedWidth(px(170))
        # "Daughter" must not go on heading the turns of someone who is now the patient.
        role.activated.connect(lambda: detail.clear() if detail.text() == part.detail else None)
        return role, detail

    def _confirm(self) -> None:
        parts = {who: Part(role.currentData(), detail.text()) for who, (role, detail) in self.fields.items()}
        self.accept()
        self.chosen.emit(parts)

"""Small widgets that every screen uses. None of them ever reads its text as markup."""

from collections.abc import Callable, Sequence
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from wardnote.ui.theme import px
from wardnote.ui.translation import said
from wardnote.ui.wording import LANGUAGE_NAMES

# In a row or a column, takes up the spare room.
STRETCH = None
Item = QWidget | QLayout | None
Tone = Literal["good", "warning", "problem", "working"]


def set_role(widget: QWidget, role: str) -> None:
    """Chooses the widget's look in the style sheet."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    return made


def show_text(shown: QLabel, text: str, *, verbatim: bool = False) -> None:
    """A label with nothing to say takes no room. A person's own words are shown `verbatim`."""
    shown.setText(text if verbatim else said(text))
    shown.setVisible(bool(text))


class _Button(QPushButton):
    """Enter presses the button that has the focus.

    Qt's auto-default does that too, but then forgets a dialog's default button once Tab has passed it.
    """

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def button(text: str, clicked: Callable[[], object], *, primary: bool = False) -> QPushButton:
    made = _Button(text)
    made.setProperty("role", "primary" if primary else "")
    made.setAutoDefault(False)
    made.setDefault(primary)
    made.clicked.connect(lambda: clicked())
    return made


def row(*items: Item, spacing: int = 8, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margins)


def column(*items: Item, spacing: int = 8, margins: tuple[int, int] = (0, 0)) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margins)


def _filled(
    layout: QBoxLayout, items: tuple[Item, ...], spacing: int, margins: tuple[int, int]
) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(*margins, *margins)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def frame(layout: QLayout, role: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def captioned(caption: str, field: QWidget) -> QBoxLayout:
    field.setAccessibleName(caption)
    return column(label(caption), field, spacing=4)


class KeyButton(QPushButton):
    """Triggers an action and shows its key. It never takes the focus, so typing stays in the note."""

    def __init__(self, action: QAction, role: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.action = action
        self.caption, self._key = label(wrap=wrap), label(role="key")
        self._row = row(self.caption, self._key, spacing=10, margins=(11, 7))
        self._row.setStretch(0, 1)
        self.setLayout(self._row)
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if wrap:
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow_action)
        self._follow_action()

    def sizeHint(self) -> QSize:
        return self._row.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._row.minimumSize()

    def _follow_action(self) -> None:
        self.caption.setText(self.action.text())
        self._key.setText(self.action.shortcut().toString())
        self.setAccessibleName(self.action.text())
        self.setEnabled(self.action.isEnabled())


class Banner(QFrame):
    """One message across a screen, hidden while there is none."""

    def __init__(self, *controls: QWidget) -> None:
        super().__init__()
        self.message = label(wrap=True)
        layout = row(self.message, *controls, spacing=12, margins=(24, 8))
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()

    def say(self, text: str, tone: Tone = "problem") -> None:
        self.message.setText(said(text))
        set_role(self, tone)
        self.setVisible(bool(text))

    def clear(self) -> None:
        self.say("")


class LanguageBox(QComboBox):
    def __init__(self, language: str) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Spoken language"))
        for code, name in LANGUAGE_NAMES.items():
            self.addItem(name, code)
        self.set_language(language)

    def language(self) -> str:
        return str(self.currentData())

    def set_language(self, language: str) -> None:
        self.setCurrentIndex(self.findData(language))


class Confirmation(QDialog):
    """Asks before a step that is hard to take back. Enter and Esc both decline."""

    def __init__(
        self, parent: QWidget, question: str, consequence: str, verb: str, details: Sequence[str] = ()
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Wardnote")
        self.setMinimumWidth(px(460))
        cancel = button(self.tr("Cancel"), self.reject, primary=True)
        buttons = row(STRETCH, button(verb, self.accept), cancel)
        texts: list[QWidget] = [label(question, "heading", wrap=True), label(consequence, wrap=True)]
        if details:
            listed = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
            listed.setPlainText("\n".join(details))
            listed.setProperty("role", "boxed")
            listed.setAccessibleName(question)
            listed.setMinimumWidth(px(640))
            texts.append(listed)
        self.setLayout(column(*texts, buttons, spacing=14, margins=(24, 20)))
        cancel.setFocus()

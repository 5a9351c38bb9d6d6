"""What the first run and the sign-in have in common."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout, QDialog, QFrame, QLineEdit, QProgressBar, QWidget

from wardnote.ui.background import Background, Result
from wardnote.ui.theme import px
from wardnote.ui.widgets import STRETCH, Item, column, frame, label, row, show_text
from wardnote.workspace.workspace import Workspace


class Entrance(QDialog):
    """Once it is accepted, `workspace` is open and the caller must close it."""

    def __init__(self) -> None:
        super().__init__()
        self.workspace: Workspace | None = None
        self.setWindowTitle("Wardnote")
        self.setProperty("role", "entrance")
        self.error = label(role="error", wrap=True)
        self.error.hide()
        self._background = Background(self)
        self._progress = QProgressBar(maximum=0, textVisible=False)
        self._progress.setAccessibleName(self.tr("Working"))
        self._progress.hide()
        logo = label()
        logo.setPixmap(self.windowIcon().pixmap(36))
        brand = row(STRETCH, logo, label("Wardnote", "title"), STRETCH, spacing=10)
        self._layout = column(brand, self._progress, spacing=16, margins=(40, 24))
        self._layout.setSizeConstraint(QBoxLayout.SizeConstraint.SetFixedSize)
        self.setLayout(self._layout)

    def add_card(self, title: str, about: str, *items: Item) -> QFrame:
        texts = column(label(title, "title"), label(about, "quiet", wrap=True), spacing=4)
        card = frame(column(texts, *items, spacing=14, margins=(28, 24)), "card")
        card.setFixedWidth(px(480))
        self._layout.insertWidget(1, card)
        return card

    def attempt(self, work: Callable[[], Result], done: Callable[[Result], None]) -> None:
        """Checking a password is slow on purpose, so it runs off the window's thread."""
        focused: QWidget | None = self.focusWidget()
        if not isinstance(focused, QLineEdit):  # A button was pressed.
            focused = next((field for field in self.findChildren(QLineEdit) if field.isVisible()), None)

        def succeeded(result: Result) -> None:
            self._set_busy(False)
            done(result)

        def failed(message: str) -> None:
            self._set_busy(False)
            show_text(self.error, message)
            if isinstance(focused, QLineEdit):
                focused.setFocus()
                focused.selectAll()

        self.error.hide()
        self._set_busy(True)
        self._background.run(work, succeeded, failed)

    def reject(self) -> None:
        # Leaving halfway would strand an open workspace.
        if self.isEnabled():
            super().reject()

    def _set_busy(self, is_busy: bool) -> None:
        self.setEnabled(not is_busy)
        self._progress.setVisible(is_busy)


def password_field() -> QLineEdit:
    field = QLineEdit()
    field.setEchoMode(QLineEdit.EchoMode.Password)
    return field

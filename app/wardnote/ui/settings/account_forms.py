"""The dialogs of the accounts section."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QWidget

from wardnote.store.people import Right
from wardnote.ui.background import Background
from wardnote.ui.entrance.card import password_field
from wardnote.ui.widgets import STRETCH, Item, button, captioned, column, label, row, show_text
from wardnote.workspace.people.credentials import SHORTEST_PASSWORD


class AccountForm(QDialog):
    """Asks for whichever of a name, a password and rights it is told to."""

    def __init__(self, parent: QWidget, background: Background, title: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Wardnote")
        self.setMinimumWidth(520)
        self._background = background
        self._items: list[Item] = [label(title, "heading", wrap=True)]
        self.name, self.password, self.again = QLineEdit(), password_field(), password_field()
        self.boxes: dict[Right, QCheckBox] = {}
        self.error = label(role="error", wrap=True)
        self.error.hide()

    def ask_name(self) -> None:
        self._items.append(captioned(self.tr("Name, as it should appear on notes"), self.name))

    def ask_password(self) -> None:
        self.password.setPlaceholderText(self.tr("At least {0} characters").format(SHORTEST_PASSWORD))
        self._items += [
            captioned(self.tr("Password"), self.password),
            captioned(self.tr("Password again"), self.again),
            label(self.tr("Let them type it, or have them change it in Settings."), "quiet", wrap=True),
        ]

    def ask_rights(self, held: Collection[Right]) -> None:
        captions: dict[Right, str] = {
            "nurse": self.tr("Nurse: dictates, reads and signs notes"),
            "annotator": self.tr("Annotator: keeps the dictionary, and sees sentences from notes"),
            "administrator": self.tr("Administrator: accounts, policy, audit log and backups"),
        }
        for right, caption in captions.items():
            self.boxes[right] = QCheckBox(caption)
            self.boxes[right].setChecked(right in held)
        self._items.append(column(*self.boxes.values()))

    def offer(self, verb: str, work: Callable[[str, str, list[Right]], object]) -> None:
        """`work` gets the name, the password and the rights, off the window's thread."""
        self.confirm = button(verb, partial(self._submit, work), primary=True)
        buttons = row(STRETCH, button(self.tr("Cancel"), self.reject), self.confirm)
        self.setLayout(column(*self._items, self.error, buttons, spacing=14, margins=(24, 20)))
        self.open()

    def reject(self) -> None:
        # Once it is saving, it is too late to cancel.
        if self.confirm.isEnabled():
            super().reject()

    def _submit(self, work: Callable[[str, str, list[Right]], object]) -> None:
        if self.password.text() != self.again.text():
            show_text(self.error, self.tr("The two passwords are not the same."))
            return
        self.confirm.setEnabled(False)
        rights = [right for right, box in self.boxes.items() if box.isChecked()]
        self._background.run(
            partial(work, self.name.text(), self.password.text(), rights), lambda _: self.accept(), self._fail
        )

    def _fail(self, cause: str) -> None:
        self.confirm.setEnabled(True)
        show_text(self.error, cause)


class RecoveryCode(QDialog):
    def __init__(self, parent: QWidget, code: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Wardnote")
        self.code, self.written_down = (
            label(code, "code"),
            QCheckBox(self.tr("I have written this code down")),
        )
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        close = button(self.tr("Close"), self.accept, primary=True)
        close.setEnabled(False)
        self.written_down.toggled.connect(close.setEnabled)
        about = self.tr("It is shown only now. Write it down and keep it away from this computer.")
        texts = label(self.tr("The new recovery code"), "heading"), label(about, wrap=True)
        self.setLayout(
            column(*texts, self.code, self.written_down, row(STRETCH, close), spacing=14, margins=(24, 20))
        )

    def reject(self) -> None:
        """The old code is void by now, and this is the only copy of the new one."""
        if self.written_down.isChecked():
            super().reject()

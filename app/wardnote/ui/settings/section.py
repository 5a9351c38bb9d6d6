"""What every page of the settings has in common."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from wardnote.errors import WardnoteError
from wardnote.ui.widgets import Item, column, label, show_text
from wardnote.workspace.workspace import Workspace


class Section(QWidget):
    """A change is saved as it is made, so there is no button to forget."""

    def __init__(self, workspace: Workspace, title: str, about: str) -> None:
        super().__init__()
        self.workspace, self.title, self.about = workspace, title, about
        self.error = label(role="error", wrap=True)
        self.error.hide()

    def fill(self, *items: Item, grows: QWidget | None = None) -> None:
        """The spare room goes to `grows`, or else below."""
        layout = column(
            label(self.about, "quiet", wrap=True), self.error, *items, spacing=12, margins=(24, 16)
        )
        if grows:
            layout.setStretchFactor(grows, 1)
        else:
            layout.addStretch(1)
        self.setLayout(layout)

    def save(self, **changes: Any) -> bool:
        """Sets those preferences, or says why not."""
        try:
            self.workspace.set_preferences(replace(self.workspace.preferences, **changes))
        except WardnoteError as error:
            show_text(self.error, self.tr("Not saved. {0}").format(error))
            return False
        self.error.hide()
        return True

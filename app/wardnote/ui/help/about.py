"""The version, and what Wardnote must not be taken for."""

from importlib.metadata import version

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from wardnote.ui.theme import px
from wardnote.ui.widgets import STRETCH, Banner, button, column, label, row


class About(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("About Wardnote"))
        logo, limits = label(), Banner()
        logo.setPixmap(QApplication.windowIcon().pixmap(px(48)))
        name = column(
            label("Wardnote", "title"),
            label(self.tr("Version {0}").format(version("wardnote")), "quiet"),
            spacing=0,
        )
        purpose = self.tr("Offline clinical dictation that restores medical terms.")
        layout = column(
            row(logo, name, STRETCH, spacing=14),
            label(purpose, wrap=True),
            limits,
            row(STRETCH, button(self.tr("Close"), self.accept, primary=True)),
            spacing=14,
            margins=(28, 20),
        )
        self.setLayout(layout)
        limits.say(
            self.tr(
                "Wardnote is not clinically validated. Read every note before you sign it."
                " The EMR stays the legal record."
            ),
            "warning",
        )
        self.resize(px(480), layout.totalHeightForWidth(px(480)))

"""The settings: a list of sections, and the one that is chosen."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QScrollArea, QStackedWidget, QWidget

from wardnote.ui.commands import Commands
from wardnote.ui.settings.section import Section
from wardnote.ui.widgets import STRETCH, KeyButton, column, frame, label, row


class SettingsScreen(QWidget):
    def __init__(self, commands: Commands, sections: Sequence[Section]) -> None:
        super().__init__()
        self.sections, self.titles, pages = sections, QListWidget(), QStackedWidget()
        self.titles.setAccessibleName(self.tr("Sections"))
        self.titles.setProperty("role", "sections")
        self.titles.setFixedWidth(170)
        for section in sections:
            QListWidgetItem(section.title, self.titles).setSizeHint(QSize(0, 44))
            page = QScrollArea(widgetResizable=True)
            page.setWidget(section)
            pages.addWidget(page)
        self.titles.currentRowChanged.connect(pages.setCurrentIndex)
        self.titles.setCurrentRow(0)
        top = row(label(self.tr("Settings"), "title"), STRETCH, KeyButton(commands["back"]), margins=(24, 14))
        self.setLayout(column(frame(top, "header"), row(self.titles, pages, spacing=0), spacing=0))
        self.setFocusProxy(self.titles)
        self.addAction(commands["back"])

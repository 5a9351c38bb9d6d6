"""The settings: the sections that this person has a right to, and the one that is chosen."""

from collections.abc import Iterator
from typing import TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QScrollArea, QStackedWidget, QWidget

from wardnote.ui.background import Background
from wardnote.ui.commands import Commands
from wardnote.ui.settings.accounts import AccountsSection
from wardnote.ui.settings.appearance import AppearanceSection
from wardnote.ui.settings.audit import AuditSection
from wardnote.ui.settings.backup import BackupSection
from wardnote.ui.settings.corpus import CorpusSection
from wardnote.ui.settings.keys import KeysSection
from wardnote.ui.settings.llm import LlmSection
from wardnote.ui.settings.microphone import MicrophoneSection
from wardnote.ui.settings.password import PasswordSection
from wardnote.ui.settings.policy import PolicySection
from wardnote.ui.settings.retention import RetentionSection
from wardnote.ui.settings.section import Section
from wardnote.ui.settings.speech import SpeechSection
from wardnote.ui.settings.ward_list import WardListSection
from wardnote.ui.theme import px
from wardnote.ui.widgets import STRETCH, KeyButton, column, frame, label, row
from wardnote.workspace.workspace import Workspace

Kind = TypeVar("Kind", bound=Section)


class SettingsScreen(QWidget):
    # The appearance or this person's rights have changed, so the window must be built again.
    outdated = Signal()

    def __init__(self, workspace: Workspace, commands: Commands, background: Background) -> None:
        super().__init__()
        self.sections = list(self._offered(workspace, commands, background))
        self.titles, pages = QListWidget(), QStackedWidget()
        self.titles.setAccessibleName(self.tr("Sections"))
        self.titles.setProperty("role", "sections")
        self.titles.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        widest = max(self.fontMetrics().horizontalAdvance(section.title) for section in self.sections)
        self.titles.setFixedWidth(max(px(170), widest + px(64)))
        for section in self.sections:
            QListWidgetItem(section.title, self.titles).setSizeHint(QSize(0, px(44)))
            page = QScrollArea(widgetResizable=True)
            page.setAccessibleName(section.title)
            page.setWidget(section)
            pages.addWidget(page)
        self.titles.currentRowChanged.connect(pages.setCurrentIndex)
        self.titles.setCurrentRow(0)
        top = row(label(self.tr("Settings"), "title"), STRETCH, KeyButton(commands["back"]), margins=(24, 14))
        self.setLayout(column(frame(top, "header"), row(self.titles, pages, spacing=0), spacing=0))
        self.setFocusProxy(self.titles)

    @property
    def current(self) -> Section:
        return self.sections[self.titles.currentRow()]

    def section(self, kind: type[Kind]) -> Kind | None:
        return next((section for section in self.sections if isinstance(section, kind)), None)

    def turn_to(self, kind: type[Section]) -> None:
        if section := self.section(kind):
            self.titles.setCurrentRow(self.sections.index(section))

    def stop_microphone_test(self) -> None:
        if microphone := self.section(MicrophoneSection):
            microphone.stop_test()

    def _offered(self, workspace: Workspace, commands: Commands, background: Background) -> Iterator[Section]:
        if workspace.may("nurse"):
            yield MicrophoneSection(workspace, background)
        yield KeysSection(workspace, commands)
        yield (appearance := AppearanceSection(workspace))
        appearance.changed.connect(self.outdated)
        if workspace.has_accounts:
            yield PasswordSection(workspace, background)
        if workspace.may("nurse") or workspace.may("administrator"):
            yield WardListSection(workspace, background)
        if not workspace.may("administrator"):
            return
        if workspace.has_accounts:
            yield (accounts := AccountsSection(workspace, background))
            accounts.own_rights_changed.connect(self.outdated)
        yield PolicySection(workspace)
        # The demo leaves nothing behind, and this choice is stored with the models.
        if workspace.has_accounts:
            yield SpeechSection(workspace, background)
        yield LlmSection(workspace, background)
        yield RetentionSection(workspace, background)
        if workspace.has_accounts:
            yield BackupSection(workspace, background)
            yield CorpusSection(workspace, background)
        yield AuditSection(workspace, background)

"""Shows each check of this computer as it ends."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from threading import Event

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QFrame, QGridLayout, QScrollArea, QWidget

from wardnote.doctor.checkup import Checkup, Topic
from wardnote.doctor.finding import Finding, Level
from wardnote.ui.background import Background
from wardnote.ui.theme import font, px
from wardnote.ui.translation import said
from wardnote.ui.widgets import STRETCH, Banner, button, column, frame, label, row
from wardnote.workspace.workspace import Workspace

Results = Iterator[tuple[Topic, list[Finding]]]


class CheckupSheet(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, background: Background) -> None:
        super().__init__(parent)
        self._workspace, self._background = workspace, background
        self._stopping = Event()
        self.findings: dict[Topic, list[Finding]] = {}
        self._titles: dict[Topic, str] = {
            "microphone": self.tr("Microphone"),
            "memory": self.tr("Memory"),
            "disk": self.tr("Disk"),
            "fonts": self.tr("Fonts"),
            "input method": self.tr("Input method"),
            "models": self.tr("Models"),
            "ollama": "Ollama",
            "databases": self.tr("Databases"),
        }
        self._badges: dict[Level, tuple[str, str]] = {
            "ok": (self.tr("Good"), "sure"),
            "note": (self.tr("Info"), "neutral"),
            "warning": (self.tr("Warning"), "check"),
            "problem": (self.tr("Problem"), "doubt"),
        }
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Check this computer"))
        self.verdict = Banner()
        self._page = QScrollArea(widgetResizable=True)
        self._page.setFrameShape(QFrame.Shape.NoFrame)
        self._page.setAccessibleName(self.windowTitle())
        self.again = button(self.tr("Check again"), self._start)
        close = button(self.tr("Close"), self.accept, primary=True)
        footer = row(STRETCH, self.again, close, margins=(24, 14))
        self.setLayout(column(self.verdict, self._page, frame(footer, "footer"), spacing=0))
        self.resize(QSize(px(900), px(640)).boundedTo(self.screen().availableSize() * 0.92))
        self.finished.connect(lambda: self._stopping.set())
        close.setFocus()
        self._start()

    def _start(self) -> None:
        def go_on_if_wanted(fraction: float) -> None:
            if self._stopping.is_set():
                raise CancelledError

        self.findings = {}
        self.again.setEnabled(False)
        self.verdict.say(self.tr("Checking. Say a few words into the microphone."), "working")
        self._table = QGridLayout()
        self._table.setHorizontalSpacing(16)
        self._table.setVerticalSpacing(12)
        self._table.setColumnMinimumWidth(0, px(110))
        self._table.setColumnMinimumWidth(1, px(84))
        self._table.setColumnStretch(2, 1)
        self._page.setWidget(frame(column(self._table, STRETCH, margins=(24, 16))))
        self._run_next(Checkup.beside(self._workspace, go_on_if_wanted).run())

    def _run_next(self, results: Results) -> None:
        def take(result: tuple[Topic, list[Finding]] | None) -> None:
            if result is None:
                self._sum_up()
            else:
                self.verdict.say(self.tr("Checking…"), "working")
                self._add(*result)
                self._run_next(results)

        self._stopping = self._background.run_stoppable(lambda _: next(results, None), take, self.verdict.say)

    def _add(self, topic: Topic, findings: list[Finding]) -> None:
        self.findings[topic] = findings
        first, top = self._table.rowCount(), Qt.AlignmentFlag.AlignTop
        title = label(self._titles[topic])
        title.setFont(font(14, bold=True))
        self._table.addWidget(title, first, 0, top)
        for number, finding in enumerate(findings, first):
            badge = label(*self._badges[finding.level])
            badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
            texts = [label(said(finding.text), wrap=True)]
            if finding.fix:
                is_urgent = finding.level in ("warning", "problem")
                texts.append(label(said(finding.fix), "" if is_urgent else "quiet", wrap=True))
                texts[-1].setFont(font(14, bold=is_urgent))
            for text in texts:
                # So that a command can be copied.
                text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            self._table.addWidget(badge, number, 1, top)
            self._table.addLayout(column(*texts, spacing=2), number, 2)

    def _sum_up(self) -> None:
        self.again.setEnabled(True)
        levels = [finding.level for findings in self.findings.values() for finding in findings]
        if problems := levels.count("problem"):
            self.verdict.say(self.tr("Problems to fix: {0}").format(problems), "problem")
        elif warnings := levels.count("warning"):
            self.verdict.say(self.tr("Wardnote can run. Warnings to read: {0}").format(warnings), "warning")
        else:
            self.verdict.say(self.tr("No problem was found."), "good")

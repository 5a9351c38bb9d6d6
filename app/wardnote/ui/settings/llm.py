"""Chooses the language model and where it runs. No server is called until the person asks."""

from functools import partial
from typing import Any

from msgspec.structs import asdict
from PySide6.QtWidgets import QComboBox, QLineEdit

from wardnote.errors import WardnoteError
from wardnote.llm.client import check_connection, local_models
from wardnote.llm.settings import RECOMMENDED_MODEL, LlmSettings
from wardnote.ui.background import Background
from wardnote.ui.settings.section import Section
from wardnote.ui.theme import px
from wardnote.ui.widgets import STRETCH, Banner, Confirmation, Tone, button, captioned, label, row, show_text
from wardnote.workspace.workspace import Workspace


class LlmSection(Section):
    def __init__(self, workspace: Workspace, background: Background) -> None:
        super().__init__(
            workspace,
            self.tr("Language model"),
            self.tr(
                "Optional. A model run by Ollama reads each new note and suggests terms and roles."
                " Every suggestion is one to check, and signing never waits for it."
            ),
        )
        self._background = background
        self._installed: list[str] = []
        self.model, self.passes = QComboBox(), QComboBox()
        self.host, self.allowed_host = QLineEdit(), QLineEdit()
        self.allowed_host.setPlaceholderText(self.tr("None: notes stay on this computer"))
        self.test_button, self.verdict = button(self.tr("Test and list models"), self._test), Banner()
        for field in (self.model, self.passes, self.host, self.allowed_host):
            field.setFixedWidth(px(400))
        for passes, text in {
            "roles words roles": self.tr("Roles, words, roles (usual)"),
            "words roles words": self.tr("Words, roles, words"),
            "roles words": self.tr("Roles, words"),
            "words roles": self.tr("Words, roles"),
            "words": self.tr("Words only (quickest)"),
            "roles words roles words roles": self.tr("Roles, words, roles, words, roles (slowest)"),
        }.items():
            self.passes.addItem(text, passes)
        self.model.activated.connect(lambda: self._change(model=self.model.currentData()))
        self.passes.activated.connect(lambda: self._change(passes=tuple(self.passes.currentData().split())))
        self.host.editingFinished.connect(self._take_host)
        self.allowed_host.editingFinished.connect(self._ask_to_allow)
        advice = self.tr("{0} is recommended, but it is unmeasured: nobody has tested it on clinical notes.")
        elsewhere = self.tr("For an administrator: the one server in the hospital that may be sent notes.")
        self.fill(
            captioned(self.tr("Model"), self.model),
            label(advice.format(RECOMMENDED_MODEL), "quiet", wrap=True),
            captioned(
                self.tr("Order of passes in a conversation (a dictation gets words only)"), self.passes
            ),
            captioned(self.tr("Ollama's address"), self.host),
            row(self.test_button, STRETCH),
            self.verdict,
            captioned(self.tr("On-premises server"), self.allowed_host),
            label(elsewhere, "quiet", wrap=True),
        )
        self._show()

    @property
    def _settings(self) -> LlmSettings:
        return self.workspace.preferences.llm

    def _show(self) -> None:
        settings = self._settings
        self.model.clear()
        self.model.addItem(self.tr("Off"), "")
        for name in filter(None, dict.fromkeys([*self._installed, settings.model, RECOMMENDED_MODEL])):
            is_advised = name == RECOMMENDED_MODEL
            self.model.addItem(self.tr("{0} (recommended)").format(name) if is_advised else name, name)
        self.model.setCurrentIndex(self.model.findData(settings.model))
        self.passes.setCurrentIndex(self.passes.findData(" ".join(settings.passes)))
        self.host.setText(settings.host)
        self.allowed_host.setText(settings.allowed_host)

    def _change(self, **changes: Any) -> bool:
        self.verdict.clear()
        try:
            return self.save(llm=LlmSettings(**asdict(self._settings) | changes))
        except WardnoteError as error:
            show_text(self.error, self.tr("Not saved. {0}").format(error))
            return False
        finally:
            self._show()

    def _take_host(self) -> None:
        if (host := self.host.text().strip()) != self._settings.host:
            self._installed = []
            self._change(host=host)

    def _ask_to_allow(self) -> None:
        host, settings = self.allowed_host.text().strip(), self._settings
        if host == settings.allowed_host:
            return
        if not host:
            is_in_use = settings.host == settings.allowed_host
            self._change(allowed_host="", host=LlmSettings().host if is_in_use else settings.host)
            return
        self._show()  # The field reads as before until the answer is yes.
        question = Confirmation(
            self,
            self.tr("Send the text of notes to {0}?").format(host),
            self.tr(
                "Only an administrator should allow this, for a server that the hospital runs."
                " Unless the address starts with https://, the text crosses the network unencrypted."
            ),
            self.tr("Allow this server"),
        )
        question.accepted.connect(lambda: self._change(allowed_host=host, host=host))
        question.open()

    def _test(self) -> None:
        settings = self._settings
        self.test_button.setEnabled(False)
        self.verdict.say(self.tr("Asking {0}…").format(settings.host), "working")
        tell = partial(self._tell, settings)

        def listed(names: list[str]) -> None:
            if settings == self._settings:
                self._installed = names
                self._show()
            self._background.run(partial(check_connection, settings), partial(tell, tone="good"), tell)

        self._background.run(partial(local_models, settings), listed, tell)

    def _tell(self, tested: LlmSettings, verdict: str, tone: Tone = "problem") -> None:
        self.test_button.setEnabled(True)
        self.verdict.say(verdict if tested == self._settings else "", tone)

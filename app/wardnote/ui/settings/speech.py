"""Shows and chooses the speech model of each language."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel

from wardnote.folders import models_folder
from wardnote.speech.adapted import Adaptation, adaptation_in
from wardnote.speech.folders import installed_models, model_for
from wardnote.ui.background import Background
from wardnote.ui.settings.section import Section
from wardnote.ui.theme import px
from wardnote.ui.widgets import STRETCH, Banner, Tone, button, label, row, set_role, show_text
from wardnote.ui.wording import LANGUAGE_NAMES
from wardnote.workspace.administration.speech_models import switch_model
from wardnote.workspace.workspace import Workspace

Installed = dict[str, Adaptation | None]


class SpeechSection(Section):
    def __init__(self, workspace: Workspace, background: Background) -> None:
        super().__init__(
            workspace,
            self.tr("Speech model"),
            self.tr("The model that recognises each language, for everyone who uses this computer."),
        )
        self._background = background
        self._installed: Installed = {}
        self._in_use: dict[str, str] = {}
        self._is_switching = False
        self.boxes: dict[str, QComboBox] = {}
        self.verdicts: dict[str, QLabel] = {}
        grid = QGridLayout()
        grid.setColumnStretch(2, 1)
        for number, (code, name) in enumerate(LANGUAGE_NAMES.items()):
            box = self.boxes[code] = QComboBox()
            box.setAccessibleName(name)
            box.setFixedWidth(px(360))
            box.currentIndexChanged.connect(self._follow)
            self.verdicts[code] = label(role="check", wrap=True)
            grid.addWidget(label(name), 2 * number, 0)
            grid.addWidget(box, 2 * number, 1)
            grid.addWidget(self.verdicts[code], 2 * number + 1, 1, 1, 2)
        # Not saved at once like other settings: each arrow key in a list would load a model.
        self.apply_button, self.outcome = button(self.tr("Apply"), self._apply, primary=True), Banner()
        more = self.tr("To install another model, run {0}. To adapt one to this ward's speech, run {1}.")
        self.fill(
            grid,
            row(self.apply_button, STRETCH),
            self.outcome,
            label(more.format("“wardnote models get”", "“wardnote adapt”"), "quiet", wrap=True),
        )

    def showEvent(self, event: QShowEvent) -> None:
        if not self._is_switching:
            self._refresh()

    def _refresh(self) -> None:
        def read() -> tuple[Installed, dict[str, str]]:
            installed = {name: adaptation_in(models_folder() / name) for name in installed_models()}
            return installed, {code: model_for(code) for code in LANGUAGE_NAMES}

        self._background.run(read, lambda found: self._show(*found), self.outcome.say)

    def _show(self, installed: Installed, in_use: dict[str, str]) -> None:
        self._installed, self._in_use = installed, in_use
        for code, box in self.boxes.items():
            box.clear()
            box.addItems(list(dict.fromkeys([*installed, in_use[code]])))
            box.setCurrentText(in_use[code])
        self._follow()

    def _changes(self) -> dict[str, str]:
        chosen = {code: box.currentText() for code, box in self.boxes.items()}
        return {code: name for code, name in chosen.items() if name and name != self._in_use[code]}

    def _follow(self) -> None:
        for code, box in self.boxes.items():
            text, role = self._verdict(box.currentText(), code)
            set_role(self.verdicts[code], role)
            show_text(self.verdicts[code], text, verbatim=True)
            box.setEnabled(not self._is_switching)
        self.apply_button.setEnabled(bool(self._changes()) and not self._is_switching)

    def _verdict(self, name: str, language: str) -> tuple[str, str]:
        """The words, and the label's role."""
        if name not in self._installed:
            return self.tr("Not installed, so this language cannot be transcribed."), "doubt"
        if (adapted := self._installed[name]) is None:
            return "", "check"
        origin = self.tr("Adapted from {0} for {1}.").format(
            adapted.base, LANGUAGE_NAMES.get(adapted.language, adapted.language)
        )
        if adapted.language != language:
            return self.tr("Not recommended for this language.") + f" {origin}", "check"
        if not (adapted.before and adapted.after):
            return self.tr("Not recommended: it was not compared on held-out terms.") + f" {origin}", "check"
        rates = (
            adapted.before.terms,
            adapted.after.terms,
            adapted.before.other_words,
            adapted.after.other_words,
        )
        figures = self.tr("Errors on held-out speech: terms {0} → {1}, other words {2} → {3}.")
        verdict = self.tr("Not recommended.") if adapted.objection else self.tr("Recommended.")
        text = f"{verdict} {origin} {figures.format(*(f'{rate:.1%}' for rate in rates))}"
        return text, "check" if adapted.objection else "sure"

    def _apply(self) -> None:
        changes = self._changes()

        def switch() -> None:
            for code, name in changes.items():
                switch_model(self.workspace, code, name)

        self._is_switching = True
        # Otherwise disabling the button would pass the focus out of the settings.
        self.setFocus()
        self._follow()
        self.outcome.say(self.tr("Loading the model…"), "working")
        self._background.run(
            switch,
            lambda _: self._finish(self.tr("Saved. It applies from the next note."), "good"),
            lambda cause: self._finish(self.tr("Not saved. {0}").format(cause), "problem"),
        )

    def _finish(self, message: str, tone: Tone) -> None:
        self._is_switching = False
        self.outcome.say(message, tone)
        self._refresh()

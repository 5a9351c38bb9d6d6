"""Chooses the interface's language, the theme and the text size."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from wardnote.errors import WardnoteError
from wardnote.ui.appearance import TEXT_SIZES, Appearance, appearance_of, choose_appearance
from wardnote.ui.settings.section import Section
from wardnote.ui.theme import px
from wardnote.ui.widgets import STRETCH, button, captioned, label, row, show_text
from wardnote.ui.wording import LANGUAGE_NAMES
from wardnote.workspace.workspace import Workspace


class AppearanceSection(Section):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(
            workspace, self.tr("Appearance"), self.tr("These choices are for your account only.")
        )
        now = appearance_of(workspace.account.name)
        themes = {"system": self.tr("As the computer"), "light": self.tr("Light"), "dark": self.tr("Dark")}
        self.language = _box(LANGUAGE_NAMES, now.language)
        self.theme = _box(themes, now.theme)
        self.text_size = _box({size: f"{size}%" for size in TEXT_SIZES}, now.text_size)
        # Not saved at once like other settings: each arrow key in a list would rebuild the window.
        self.apply_button = button(self.tr("Apply"), self._apply, primary=True)
        self.share_button = button(self.tr("Apply to the sign-in screen too"), self._share)
        caveat = self.tr(
            "The Korean, Vietnamese and French texts are model-translated. "
            "No native speaker has checked them. The language of your notes does not change."
        )
        self.fill(
            row(captioned(self.tr("Language of the interface"), self.language), STRETCH),
            label(caveat, "quiet", wrap=True),
            row(captioned(self.tr("Theme"), self.theme), STRETCH),
            row(captioned(self.tr("Text size"), self.text_size), STRETCH),
            row(self.apply_button, self.share_button, STRETCH),
        )
        self.share_button.setVisible(workspace.may("administrator"))

    def _apply(self) -> None:
        self._choose_for(self.workspace.account.name)

    def _share(self) -> None:
        self._choose_for(None, self.workspace.account.name)

    def _choose_for(self, *names: str | None) -> None:
        chosen = Appearance(*(box.currentData() for box in (self.theme, self.text_size, self.language)))
        try:
            for name in names:
                choose_appearance(name, chosen, keep=self.workspace.station.store.folder is not None)
        except WardnoteError as error:
            show_text(self.error, self.tr("Not saved. {0}").format(error))
        else:
            self.error.hide()
            self.changed.emit()


def _box(names: Mapping[Any, str], chosen: object) -> QComboBox:
    box = QComboBox()
    box.setMinimumWidth(px(260))
    for value, name in names.items():
        box.addItem(name, value)
    box.setCurrentIndex(box.findData(chosen))
    return box

"""Each person's theme, text size and language. The file is plain: the sign-in screen needs it too."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication

from wardnote.folders import home_folder
from wardnote.ui.theme import apply_theme
from wardnote.ui.translation import set_language
from wardnote.ui.wording import LANGUAGE_NAMES
from wardnote.wholefiles import written_whole

TEXT_SIZES = (100, 125, 150)
_SIGN_IN = ""
# Choices made in the demo, which leaves nothing behind.
_unsaved: dict[str, "Appearance"] = {}


def system_language() -> str:
    wanted = (name.split("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in wanted if code in LANGUAGE_NAMES), "en")


class Appearance(msgspec.Struct, frozen=True):
    theme: Literal["system", "light", "dark"] = "system"
    text_size: Literal[100, 125, 150] = 100
    language: str = msgspec.field(default_factory=system_language)


def appearance_of(account_name: str | None) -> Appearance:
    """None is the sign-in screen, whose appearance is also that of anyone who has chosen none."""
    chosen = _stored() | _unsaved
    return chosen.get(account_name or _SIGN_IN) or chosen.get(_SIGN_IN) or Appearance()


def choose_appearance(account_name: str | None, appearance: Appearance, *, keep: bool = True) -> None:
    choice = {account_name or _SIGN_IN: appearance}
    if not keep:
        _unsaved.update(choice)
        return
    content = msgspec.json.format(msgspec.json.encode(_stored() | choice))
    with written_whole(_file()) as draft:
        draft.write_bytes(content)


def apply_appearance(application: QApplication, account_name: str | None) -> None:
    """For the windows that are built afterwards."""
    appearance, hints = appearance_of(account_name), application.styleHints()
    # The system draws the title bar and the file dialogs, so it is told too.
    schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
    hints.setColorScheme(schemes.get(appearance.theme, Qt.ColorScheme.Unknown))
    scheme = schemes.get(appearance.theme, hints.colorScheme())
    apply_theme(application, dark=scheme == Qt.ColorScheme.Dark, text_size=appearance.text_size)
    set_language(application, appearance.language)


def _file() -> Path:
    return home_folder() / "appearance.json"


def _stored() -> dict[str, Appearance]:
    """A missing or damaged file must not keep anyone from signing in."""
    with suppress(OSError, ValueError, msgspec.DecodeError):
        stored = msgspec.json.decode(_file().read_bytes(), type=dict[str, Appearance])
        return {name: each for name, each in stored.items() if each.language in LANGUAGE_NAMES}
    return {}

"""Colours, type and the style sheet."""

import re
from dataclasses import asdict, dataclass
from importlib.resources import files
from pathlib import Path
from string import Template

from PySide6.QtGui import QColor, QFont, QIcon, QPalette
from PySide6.QtWidgets import QApplication

_RESOURCES = Path(str(files("wardnote.resources")))
_FAMILIES = ["Segoe UI", "Noto Sans", "Malgun Gothic", "Noto Sans CJK KR", "Apple SD Gothic Neo"]
# One face for all four languages where there is one, so that every row has the same height.
_NOTE_FAMILIES = ["Noto Sans CJK KR", *_FAMILIES]


@dataclass
class Colours:
    paper: str = "#ffffff"
    mist: str = "#f9fafb"
    wash: str = "#f0f3f5"
    rule: str = "#dde3e8"
    edge: str = "#bcc7d0"
    faint: str = "#7d8a96"
    quiet: str = "#52606c"
    ink: str = "#17232d"
    accent: str = "#0f6674"
    accent_dark: str = "#0a4c57"
    accent_tint: str = "#e4f1f3"
    selection: str = "#bfe0e6"
    sure: str = "#14663a"
    sure_tint: str = "#e3f4e9"
    check: str = "#7d4a00"
    check_tint: str = "#fff0cf"
    doubt: str = "#a8231b"
    doubt_tint: str = "#fde6e3"
    typed: str = "#1d4fb0"


LIGHT = Colours()
DARK = Colours(
    paper="#161d23",
    mist="#1b232a",
    wash="#222c34",
    rule="#323e48",
    edge="#52616d",
    faint="#778591",
    quiet="#b0bcc6",
    ink="#e8edf1",
    accent="#62c3d2",
    accent_dark="#9adde7",
    accent_tint="#1a353c",
    selection="#20434c",
    sure="#7fd6a2",
    sure_tint="#183626",
    check="#f2c46b",
    check_tint="#3d2f10",
    doubt="#ff9d94",
    doubt_tint="#47201d",
    typed="#9dbfff",
)
# None is the green, amber or red of a suggestion, and the paper's colour can be read on each.
LIGHT_SPEAKERS = ("#1f5fa8", "#8e3a8a", "#6b5a45", "#0f6674", "#5546b8", "#4a5560")
DARK_SPEAKERS = ("#86b8f2", "#e29fde", "#cdb9a0", "#62c3d2", "#b3a9f7", "#aab5c0")
# The theme in force. Both change in place, so that a module which imported them sees the change.
COLOURS, SPEAKER_COLOURS = Colours(), list(LIGHT_SPEAKERS)
_text_size = 100


def px(pixels: int) -> int:
    """A length that holds text, and so grows with the text size."""
    return round(pixels * _text_size / 100)


def font(pixels: int, *, bold: bool = False) -> QFont:
    made = QFont(_FAMILIES)
    made.setPixelSize(px(pixels))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return made


def note_font() -> QFont:
    made = font(22)
    made.setFamilies(_NOTE_FAMILIES)
    made.setWordSpacing(px(2))
    return made


def apply_theme(application: QApplication, *, dark: bool = False, text_size: int = 100) -> None:
    global _text_size
    _text_size = text_size
    vars(COLOURS).update(asdict(DARK if dark else LIGHT))
    SPEAKER_COLOURS[:] = DARK_SPEAKERS if dark else LIGHT_SPEAKERS
    sheet = _style_sheet(dark)
    # Restyling takes a while, and most changes of user need none.
    if sheet != application.styleSheet():
        if not application.styleSheet():
            application.setStyle("Fusion")
        application.setFont(font(14))
        application.setWindowIcon(QIcon(str(_RESOURCES / "icons" / "wardnote.svg")))
        application.setPalette(_palette())
        application.setStyleSheet(sheet)


def _palette() -> QPalette:
    """A whole one, so that the desktop's own colours never mix with these."""
    palette, role = QPalette(QColor(COLOURS.wash), QColor(COLOURS.paper)), QPalette.ColorRole
    for colour, roles in (
        (COLOURS.ink, (role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText)),
        (COLOURS.paper, (role.Base, role.ToolTipBase)),
        (COLOURS.mist, (role.AlternateBase,)),
        (COLOURS.selection, (role.Highlight,)),
        (COLOURS.quiet, (role.PlaceholderText,)),
        (COLOURS.accent, (role.Link, role.Accent)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette


def _style_sheet(dark: bool) -> str:
    rules = "".join(path.read_text("utf-8") for path in sorted(_RESOURCES.glob("styles/*.qss")))
    # Every length grows with the text, except hairlines.
    rules = re.sub(r"\b(?!1px)(\d+)px", lambda length: f"{px(int(length[1]))}px", rules)
    icons = _RESOURCES / "icons" / ("dark" if dark else "")
    return Template(rules).substitute(asdict(COLOURS), icons=icons.as_posix())

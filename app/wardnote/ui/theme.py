"""Colours, type and the style sheet."""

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


@dataclass(frozen=True)
class Colours:
    paper: str = "#ffffff"
    mist: str = "#f9fafb"
    wash: str = "#f0f3f5"
    rule: str = "#dde3e8"
    edge: str = "#bcc7d0"
    faint: str = "#97a3ad"
    quiet: str = "#586774"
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


COLOURS = Colours()
# None is the green, amber or red of a suggestion, and white text can be read on each.
SPEAKER_COLOURS = ("#1f5fa8", "#8e3a8a", "#6b5a45", "#0f6674", "#5546b8", "#4a5560")


def font(pixels: int, *, bold: bool = False) -> QFont:
    made = QFont(_FAMILIES)
    made.setPixelSize(pixels)
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return made


def note_font() -> QFont:
    made = font(22)
    made.setFamilies(_NOTE_FAMILIES)
    made.setWordSpacing(2)
    return made


def apply_theme(application: QApplication) -> None:
    application.setStyle("Fusion")
    application.setFont(font(14))
    application.setWindowIcon(QIcon(str(_RESOURCES / "icons" / "wardnote.svg")))
    # A whole palette, so that a dark desktop cannot leave light text on these light surfaces.
    palette, role = QPalette(QColor(COLOURS.wash), QColor(COLOURS.paper)), QPalette.ColorRole
    for text in (role.WindowText, role.Text, role.ButtonText, role.HighlightedText):
        palette.setColor(text, QColor(COLOURS.ink))
    palette.setColor(role.Highlight, QColor(COLOURS.selection))
    palette.setColor(role.PlaceholderText, QColor(COLOURS.quiet))
    application.setPalette(palette)
    sheet = Template("".join(path.read_text("utf-8") for path in sorted(_RESOURCES.glob("styles/*.qss"))))
    application.setStyleSheet(sheet.substitute(asdict(COLOURS), icons=(_RESOURCES / "icons").as_posix()))

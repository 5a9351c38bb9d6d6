"""How a speaker looks. The letter and the role always go with the colour."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from wardnote.note.speakers import Part, Role
from wardnote.ui.theme import COLOURS, SPEAKER_COLOURS, font, px

_WIDEST, _PADDING = 160, 8


def role_names() -> dict[Role, str]:
    return {
        "clinician": QCoreApplication.translate("Role", "Clinician"),
        "patient": QCoreApplication.translate("Role", "Patient"),
        "relative": QCoreApplication.translate("Role", "Relative"),
        "interpreter": QCoreApplication.translate("Role", "Interpreter"),
        "unknown": QCoreApplication.translate("Role", "Unknown"),
    }


def colour_of(speaker: str) -> QColor:
    """By letter, so that nobody changes colour when turns are moved."""
    return QColor(SPEAKER_COLOURS[(ord(speaker[0]) - ord("A")) % len(SPEAKER_COLOURS)])


@dataclass(frozen=True)
class Chip:
    """Filled once the role is confirmed. Until then it is an outline with a question mark."""

    speaker: str
    part: Part

    @cached_property
    def text(self) -> str:
        name = self.part.detail or role_names()[self.part.role]
        return f"{self.speaker} · {name}{'' if self.part.confirmed else '?'}"

    @cached_property
    def width(self) -> int:
        letters = QFontMetrics(font(13, bold=True)).horizontalAdvance(self.text)
        return min(_WIDEST, letters + 2 * _PADDING + 2)

    @property
    def height(self) -> int:
        return px(22)

    def paint(self, painter: QPainter, right: float, middle: float) -> None:
        colour, paper = colour_of(self.speaker), QColor(COLOURS.paper)
        box = QRectF(right - self.width, middle - self.height / 2, self.width, self.height)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colour, 1.2))
        painter.setBrush(colour if self.part.confirmed else paper)
        painter.drawRoundedRect(box, self.height / 2, self.height / 2)
        painter.setPen(paper if self.part.confirmed else colour)
        letters = font(13, bold=True)
        letters.setWordSpacing(0)  # Or it would inherit the note's.
        painter.setFont(letters)
        room = self.width - 2 * _PADDING
        text = painter.fontMetrics().elidedText(self.text, Qt.TextElideMode.ElideMiddle, room)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()


def chips_of(cast: Mapping[str, Part]) -> dict[str, Chip]:
    return {speaker: Chip(speaker, cast[speaker]) for speaker in sorted(cast)}

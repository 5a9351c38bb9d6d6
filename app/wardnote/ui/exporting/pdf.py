"""A note on A4 pages. Every page names the patient, since pages get separated."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from PySide6.QtCore import QBuffer, QLineF, QMarginsF, QPointF, Qt
from PySide6.QtGui import QFont, QPageLayout, QPageSize, QPainter, QPdfWriter, QPen, QTextLayout, QTextOption

from wardnote.export.sheet import Sheet
from wardnote.ui.theme import note_font

_DOTS_PER_INCH = 300
_GAP = 50


@dataclass(frozen=True)
class _Row:
    # A line lives only as long as its layout.
    layout: QTextLayout
    number: int

    @property
    def height(self) -> float:
        return 1.1 * self.layout.lineAt(self.number).height()


def as_pdf(sheet: Sheet) -> bytes:
    """Made in memory, because Qt would not report a file that it failed to write. Safe from any thread."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(_DOTS_PER_INCH)
    writer.setCreator("Wardnote")
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(20, 16, 20, 14), QPageLayout.Unit.Millimeter)
    head = _rows(writer, "\n".join(filter(None, (sheet.identifiers, sheet.draft_mark))), 13, bold=True)
    body = _rows(writer, "\n".join([*sheet.bylines, ""]), 9.5) + _rows(writer, sheet.text, 11)
    for addendum in sheet.addenda:
        body += _rows(writer, f"\n{sheet.heading_of(addendum)}", 9.5, bold=True)
        body += _rows(writer, addendum.text, 11)
    top, bottom = sum(row.height for row in head) + _GAP, writer.height() - 1.5 * _GAP
    pages = list(_pages(body, bottom - top - _GAP))
    with QPainter(writer) as painter:
        painter.setPen(QPen(Qt.GlobalColor.black, 2))
        for number, page in enumerate(pages, 1):
            if number > 1:
                writer.newPage()
            _draw(painter, head, 0)
            painter.drawLine(QLineF(0, top - _GAP / 2, writer.width(), top - _GAP / 2))
            _draw(painter, page, top)
            _draw(painter, _rows(writer, f"{number} / {len(pages)}", 9.5), bottom)
    return bytes(buffer.data().data())


def _rows(writer: QPdfWriter, text: str, points: float, *, bold: bool = False) -> list[_Row]:
    # Paper does not follow the screen's text size.
    font, rows = QFont(note_font().families()), []
    font.setPointSizeF(points)
    font.setBold(bold)
    # Substituted glyphs have no character behind them, so an ID or a dose could not be searched or copied.
    for feature in ("locl", "liga"):
        font.setFeature(QFont.Tag(feature), 0)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    for paragraph in text.split("\n"):
        layout = QTextLayout(paragraph, font, writer)
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(writer.width())
        layout.endLayout()
        rows += [_Row(layout, number) for number in range(layout.lineCount())]
    return rows


def _pages(rows: Iterable[_Row], height: float) -> Iterator[list[_Row]]:
    page: list[_Row] = []
    used = 0.0
    for row in rows:
        if page and used + row.height > height:
            yield page
            page, used = [], 0
        page.append(row)
        used += row.height
    yield page


def _draw(painter: QPainter, rows: Iterable[_Row], top: float) -> None:
    for row in rows:
        row.layout.lineAt(row.number).draw(painter, QPointF(0, top))
        top += row.height

"""The dictionary and the settings fit a ward's screen in each language, with large text too."""

import pytest
from PySide6.QtWidgets import QApplication, QScrollArea, QTabBar

from wardnote.ui.dictionary.table import Table
from wardnote.ui.theme import apply_theme
from wardnote.ui.translation import set_language


@pytest.fixture
def application(qapp, themed):
    yield qapp
    apply_theme(qapp)
    set_language(qapp, "en")


def clipped(screen) -> list[str]:
    for _ in range(3):
        QApplication.processEvents()
    pages = (page for page in screen.findChildren(QScrollArea) if page.isVisible())
    tables = (table for table in screen.findChildren(Table) if table.isVisible())
    return [
        *(f"page {page.accessibleName()}" for page in pages if page.horizontalScrollBar().maximum()),
        *("tabs" for bar in screen.findChildren(QTabBar) if bar.width() < bar.sizeHint().width()),
        *(
            f"column {n} of {table.accessibleName()}"
            for table in tables
            for n in range(table.model().columnCount())
            if table.columnWidth(n) < table.horizontalHeader().sectionSizeHint(n)
            or table.columnViewportPosition(n) + table.columnWidth(n) > table.viewport().width()
        ),
    ]


@pytest.mark.parametrize(("language", "size"), [("fr", 100), ("fr", 150), ("vi", 150), ("en", 150)])
def test_nothing_scrolls_sideways_or_loses_its_heading(application, ward, sit_down, language, size):
    apply_theme(application, text_size=size)
    set_language(application, language)
    nurse = sit_down(ward.workspace)
    window, found = nurse.window, []
    window.resize(1366, 740)
    nurse.press("Ctrl+D")
    for _ in range(3):
        found += clipped(window.dictionary)
        nurse.press("Ctrl+Tab")
    nurse.press("Ctrl+,")
    for number in range(window.settings.titles.count()):
        window.settings.titles.setCurrentRow(number)
        found += clipped(window.settings)
    assert (found, window.width(), window.sidebar.isVisible()) == ([], 1366, size == 100)
    nurse.press("Esc")
    assert window.sidebar.isVisible()

"""Themes, text size, and what a screen reader and a keyboard can reach."""

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QKeySequenceEdit,
    QLineEdit,
    QTabWidget,
    QWidget,
)

from support.ward import NAME
from support.window import passage, store_note
from wardnote.ui import theme
from wardnote.ui.appearance import Appearance, appearance_of, apply_appearance, choose_appearance
from wardnote.ui.settings.appearance import AppearanceSection
from wardnote.ui.translation import set_language
from wardnote.ui.widgets import label

SURFACES = ("paper", "mist", "wash", "accent_tint", "selection", "sure_tint", "check_tint", "doubt_tint")
THEMES = [(theme.LIGHT, theme.LIGHT_SPEAKERS), (theme.DARK, theme.DARK_SPEAKERS)]


@pytest.fixture
def application(qapp):
    yield qapp
    theme.apply_theme(qapp)
    set_language(qapp, "en")


def contrast(*colours: str) -> float:
    """As WCAG 2 defines it."""

    def luminance(colour: str) -> float:
        parts = QColor(colour).getRgbF()[:3]
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(("colours", "speakers"), THEMES, ids=["light", "dark"])
def test_every_text_colour_can_be_read_on_every_surface(colours, speakers):
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    for text in ("ink", "quiet", "accent", "accent_dark", "sure", "check", "doubt", "typed"):
        for surface in SURFACES:
            assert contrast(getattr(colours, text), getattr(colours, surface)) >= 4.5, (text, surface)
    assert all(contrast(speaker, colours.paper) >= 4.5 for speaker in speakers)
    # The border of a field, and the dots under a drug or a dose.
    assert all(contrast(colours.faint, getattr(colours, surface)) >= 3 for surface in SURFACES[:3])


def test_each_person_gets_their_own_appearance(application):
    choose_appearance("김서연", Appearance("dark", 150, "ko"))
    choose_appearance(None, Appearance("light", 125, "fr"))
    for name, colours, sizes in (("김서연", theme.DARK, (21, 33)), ("Newcomer", theme.LIGHT, (18, 28))):
        apply_appearance(application, name)
        plain, title = label("a"), label("a", "title")
        title.ensurePolished()
        assert (plain.font().pixelSize(), title.font().pixelSize()) == sizes
        assert theme.note_font().pixelSize() == sizes[1]
        assert colours == theme.COLOURS and plain.palette().base().color().name() == colours.paper
    assert application.translate("QPlatformTheme", "Cancel") == "Annuler"


@pytest.mark.parametrize(
    "content", [b"", b"[1]", b'{"": {"text_size": 9000}}', b'{"": {"language": "../x"}}']
)
def test_a_damaged_file_gives_the_defaults(home, content):
    (home / "appearance.json").write_bytes(content)
    assert appearance_of("Anyone") == Appearance()


@pytest.mark.parametrize(("system", "language"), [("ko_KR", "ko"), ("fr_CA", "fr"), ("de_DE", "en")])
def test_the_first_language_is_the_systems(monkeypatch, system, language):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert appearance_of(None).language == language


def test_the_page_saves_for_the_account_and_for_the_sign_in_screen(qtbot, ward):
    section = AppearanceSection(ward.workspace)
    qtbot.addWidget(section)
    section.theme.setCurrentText("Dark")
    with qtbot.waitSignal(section.changed):
        section.apply_button.click()
    assert (appearance_of(NAME).theme, appearance_of(None).theme) == ("dark", "system")
    section.share_button.click()
    assert appearance_of(None).theme == "dark"


def is_nameless(widget: QWidget) -> bool:
    # These speak for their parts.
    wholes = (QComboBox, QKeySequenceEdit, QAbstractSpinBox, QLineEdit, QTabWidget)
    takes_focus = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
    if not takes_focus and not isinstance(widget, wholes):
        return False
    parent = widget.parentWidget()
    if widget.window().windowType() == Qt.WindowType.Popup or isinstance(parent, wholes):
        return False
    return not (widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text()))


def test_everything_that_takes_the_focus_has_a_name(sit_down, ward):
    window = sit_down(ward.workspace).window
    window.show_note(store_note(ward.workspace.station.store, passage("Any pain today?"), conversation=True))
    window.lock()
    widgets = window.findChildren(QWidget)
    nameless = [
        f"{type(widget).__name__} in {type(widget.parentWidget()).__name__}"
        for widget in widgets
        if is_nameless(widget)
    ]
    assert len(widgets) > 100 and not nameless, nameless

"""Whether Korean and Vietnamese can be shown and typed."""

import os
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress

import psutil

from wardnote.doctor.finding import Finding

_HANGUL, _VIETNAMESE = "간호똠ㄱ", "ăđơưẫệỹỰ"


def check_fonts(folders: Sequence[str] | None = None) -> Iterator[Finding]:
    """Without folders, the system's own."""
    from matplotlib.font_manager import findSystemFonts  # Slow to import.

    fonts, is_linux = findSystemFonts(folders), sys.platform == "linux"
    has_hangul, has_vietnamese = (
        any(_draws(font, letters) for font in fonts) for letters in (_HANGUL, _VIETNAMESE)
    )
    elsewhere = "Add the language in the system's settings, then start Wardnote again."
    if not has_hangul:
        fix = "Install the system package fonts-noto-cjk, then start Wardnote again."
        yield Finding(
            "warning", "No font has Hangul, so Korean shows as boxes.", fix if is_linux else elsewhere
        )
    if not has_vietnamese:
        fix = "Install the system package fonts-noto-core, then start Wardnote again."
        yield Finding("warning", "No font has all the Vietnamese letters.", fix if is_linux else elsewhere)
    if has_hangul and has_vietnamese:
        yield Finding("ok", "There are fonts for Korean and Vietnamese.")


def check_input_method() -> Finding:
    if sys.platform != "linux":
        return Finding(
            "note",
            "Wardnote uses the system's input methods.",
            "To type Korean or Vietnamese, add that keyboard in the system's language settings.",
        )
    return judge_desktop(os.environ, {each.info["name"] for each in psutil.process_iter(["name"])})


def judge_desktop(environment: Mapping[str, str], programs: Collection[str]) -> Finding:
    """Qt's wheel has a plugin for IBus and none for Fcitx. On Wayland, the desktop can stand in for both."""
    is_wayland = "WAYLAND_DISPLAY" in environment and environment.get("QT_QPA_PLATFORM") != "xcb"
    if not (is_wayland or environment.get("DISPLAY")):
        return Finding("note", "There is no display here.", "To check typing, run this on the desktop.")
    named = environment.get("QT_IM_MODULES") or environment.get("QT_IM_MODULE", "")
    modules = set(filter(None, named.split(";")))
    has_ibus = "ibus-daemon" in programs
    has_fcitx = not {"fcitx", "fcitx5"}.isdisjoint(programs)
    if is_wayland and (not modules or "wayland" in modules) and (has_ibus or has_fcitx):
        return Finding("ok", "Typing goes through the desktop's input method.")
    if "ibus" in modules and (has_ibus or (has_fcitx and "IBUS_USE_PORTAL" in environment)):
        return Finding("ok", "Typing goes through IBus.")
    if has_fcitx or modules & {"fcitx", "fcitx5"}:
        return Finding(
            "warning",
            "This desktop uses Fcitx, through which Korean and Vietnamese cannot be typed in Wardnote.",
            "Switch to IBus, or with Fcitx 5 start Wardnote with QT_IM_MODULE=ibus and IBUS_USE_PORTAL=1.",
        )
    if has_ibus:
        return Finding(
            "warning",
            "IBus is running, but Wardnote is not set to use it.",
            "Start Wardnote with QT_IM_MODULE=ibus.",
        )
    return Finding(
        "note",
        "Neither IBus nor Fcitx is running. French and English need neither.",
        "To type Korean or Vietnamese, install ibus-hangul or ibus-unikey and log in again.",
    )


def _draws(font: str, letters: str) -> bool:
    from matplotlib.ft2font import FT2Font

    with suppress(OSError, RuntimeError):  # A damaged font, or one that is only pictures.
        face = FT2Font(font)
        return all(face.get_char_index(ord(letter)) for letter in letters)
    return False

"""The libraries that Wardnote needs from the system."""

from __future__ import annotations

import ctypes

# By the package that holds each. For Linux, those are Debian's and Ubuntu's names.
LINUX_LIBRARIES = {
    "libegl1": "libEGL.so.1",
    "libgl1": "libGL.so.1",
    "libglib2.0-0": "libglib-2.0.so.0",
    "libdbus-1-3": "libdbus-1.so.3",
    "libfontconfig1": "libfontconfig.so.1",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libportaudio2": "libportaudio.so.2",
}
WINDOWS_LIBRARIES = {"Microsoft Visual C++ Redistributable (x64)": "msvcp140_1.dll"}


def advice(libraries: dict[str, str]) -> str:
    """Names the libraries that do not load. Empty if all do."""
    missing = {package: library for package, library in libraries.items() if not _loads(library)}
    return "\n".join(f"The system library {name} is missing. Install: {by}" for by, name in missing.items())


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True

"""What Qt and PortAudio need from a Linux system."""

from __future__ import annotations

import ctypes

# Debian's and Ubuntu's package for each library.
LIBRARIES = {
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


def advice(libraries: dict[str, str]) -> str:
    """Names the libraries that do not load. Empty if all do."""
    missing = {package: library for package, library in libraries.items() if not _loads(library)}
    if not missing:
        return ""
    return (
        f"The window or the microphone lacks these system libraries: {', '.join(missing.values())}\n"
        f"On Debian and Ubuntu they are in these packages: {' '.join(missing)}"
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True

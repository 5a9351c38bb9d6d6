"""Runs the command line as a user does, with no display."""

import os
import subprocess
import sys

WARDNOTE = [sys.executable, "-m", "wardnote"]


def without_display() -> dict[str, str]:
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return {name: value for name, value in os.environ.items() if name not in screens}


def wardnote(*arguments: object) -> subprocess.CompletedProcess[str]:
    command = [*WARDNOTE, *map(str, arguments)]
    return subprocess.run(command, env=without_display(), capture_output=True, encoding="utf-8")

"""Install a Linux bundle and use it with no network, under a home folder with Hangul and spaces in its name.

python tests/benchmarks/offline_install.py BUNDLE [--python PYTHON] [--screenshots FOLDER]

Needs unshare, xvfb-run, xdotool and gio. None of this environment reaches the installer.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

# Starts the app as the desktop's menu would, waits for its window, and takes a picture of the screen.
LAUNCH = """
"$@" & started=$!
timeout 120 xdotool search --sync --onlyvisible --name Wardnote >/dev/null || exit 1
sleep 15
window=$(xdotool search --onlyvisible --name Wardnote | head -1)
"$PYTHON" -c "$GRAB" "$PICTURE"
kill "$(xdotool getwindowpid "$window")"
wait $started
exit 0
"""
GRAB = """
import sys
from PySide6.QtGui import QGuiApplication
QGuiApplication([]).primaryScreen().grabWindow(0).save(sys.argv[1])
"""


def check(bundle: Path, python: str, home: Path, pictures: Path) -> None:
    program = home / ".local/lib/wardnote/env"
    environment = {"HOME": str(home), "PATH": os.defpath, "LANG": "C.UTF-8", "LANGUAGE": "ko"}
    environment |= {"PYTHON": str(program / "bin/python"), "GRAB": GRAB}

    def offline(step: str, *command: str | Path, **more: str) -> str:
        started = time.monotonic()
        isolated = ["unshare", "--map-root-user", "--net", *command]
        shown = subprocess.check_output(isolated, cwd=home, env=environment | more, encoding="utf-8")
        print(f"== {step}: {time.monotonic() - started:.0f} s\n{shown}", flush=True)
        return shown

    interfaces = offline("Network", "tail", "--lines=+3", "/proc/net/dev")
    assert "lo:" in interfaces and not offline("Routes", "tail", "--lines=+2", "/proc/net/route")
    assert offline("Install", python, bundle / "install.pyz").endswith("doctor\n")
    pip = next(bundle.glob("tools/pip-*.whl")) / "pip"
    offline("Dependencies", program / "bin/python", pip, "check")

    wardnote = home / ".local/bin/wardnote"
    samples = next(program.glob("lib/*/site-packages/wardnote/resources/samples"))
    heard = offline("Transcribe", wardnote, "transcribe", samples / "recording.en.ogg", "--language", "en")
    assert "patient" in heard.lower()
    assert "Foley catheter" in offline(
        "Correct", wardnote, "correct", samples / "note.ko.txt", "--language=ko"
    )
    entry = home / ".local/share/applications/wardnote.desktop"
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1366x768x24", "sh", "-c", LAUNCH, "sh"]
    offline("Demo", *screen, wardnote, "demo", PICTURE=str(pictures / "demo.png"))
    offline("Menu entry", *screen, "gio", "launch", entry, PICTURE=str(pictures / "first-run.png"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument("--screenshots", type=Path, help="a folder to keep them in")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="김 간호사의 집 ") as home:
        pictures = (options.screenshots or Path(home)).resolve()
        check(options.bundle.resolve(), options.python, Path(home), pictures)
    print("The bundle installs and runs with no network.")


if __name__ == "__main__":
    main()

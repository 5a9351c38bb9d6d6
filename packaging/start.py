#!/usr/bin/env python3
"""Sets Wardnote up in .venv if need be, then runs it.

python packaging/start.py [ARGS]          runs `wardnote ARGS`
python packaging/start.py test [ARGS]     runs the tests, passing ARGS to pytest
python packaging/start.py bundle FOLDER   builds an offline bundle
"""

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from system_libraries import LINUX_LIBRARIES

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"

FOR_THE_WINDOW = [*LINUX_LIBRARIES, "fonts-noto-cjk"]
FOR_THE_TESTS = [*FOR_THE_WINDOW, "pulseaudio", "pulseaudio-utils", "libasound2-plugins", "strace"]

CPU_TORCH = """\
On Linux, PyTorch's usual build brings about 3 GB of CUDA libraries. Without an NVIDIA card you can skip them:
stop with Ctrl+C, set PIP_EXTRA_INDEX_URL to the CPU index that PyTorch's installation guide gives, and run
this command again."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(*command: str | Path) -> bool:
    # Set-up talks on standard error, so that standard output holds only Wardnote's results.
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, stdout=sys.stderr, env=environment, check=False).returncode == 0


def once(name: str, inputs: bytes, step: Callable[[], bool]) -> bool:
    """Skips a step that has succeeded before on the same inputs."""
    stamp, digest = VENV / f"{name}.done", hashlib.sha256(inputs).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return True
    succeeded = step()
    if succeeded:
        stamp.write_text(digest)
    return succeeded


def install_python_packages(extras: str) -> bool:
    if not (PYTHON.exists() and run(PYTHON, "-c", "import pip")):
        say(f"Making {VENV}")
        if not run(sys.executable, "-m", "venv", "--clear", VENV):
            return False
    say("Installing Wardnote's libraries. This takes a few minutes, once.")
    if sys.platform == "linux" and not any(VENV.glob("lib/*/site-packages/torch")):
        say(CPU_TORCH)
    return run(PYTHON, "-m", "pip", "install", "--constraint", CONSTRAINTS, "--editable", f"{ROOT}{extras}")


def install_system_packages(packages: list[str], may_install: bool) -> None:
    if not shutil.which("dpkg-query"):
        if may_install:
            say(f"If the window does not open, install this system's versions of: {' '.join(packages)}")
        return
    query = ["dpkg-query", "--show", "--showformat", "${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.run(query, capture_output=True, text=True, check=False).stdout.splitlines()
    present = {
        word for line in lines if line.startswith("installed") for word in line.replace(",", " ").split()
    }
    missing = [package for package in packages if package not in present]
    if not missing:
        return
    install = ["apt-get", "install", "--yes", "--no-install-recommends", *missing]
    sudo = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    may = may_install and (not sudo or (shutil.which("sudo") and run(*sudo, "true")))
    if not (may and run(*sudo, "apt-get", "update") and run(*sudo, *install)):
        say(f"Some system libraries are missing. Install them with:\n  sudo {shlex.join(install)}")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python would run.
        say("Wardnote needs Python 3.11 or later.")
        return 1
    is_test = arguments[:1] == ["test"]
    inputs = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    if not once("tests" if is_test else "app", inputs, lambda: install_python_packages("[test]" * is_test)):
        say("The set-up failed for the reason above. Run this command again to go on.")
        return 1
    once("app", inputs, lambda: True)

    has_display = bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    if sys.platform == "linux" and (is_test or (has_display and arguments in ([], ["demo"]))):
        packages = FOR_THE_TESTS if is_test else FOR_THE_WINDOW
        # The window gets one try, so that a workstation with no network does not wait at every start.
        tried = VENV / "system.tried"
        install_system_packages(packages, may_install=is_test or not tried.exists())
        tried.touch()

    command = [str(PYTHON), "-m", "wardnote", "--get-model", *arguments]
    if is_test:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *arguments[1:]]
    elif arguments[:1] == ["bundle"]:
        command = [str(PYTHON), str(ROOT / "packaging" / "bundle.py"), *arguments[1:]]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

"""Where an installation goes on each system, and how people start it there."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from system_libraries import LINUX_LIBRARIES, WINDOWS_LIBRARIES

# The paths arrive as variables, so that none needs quoting.
_MAKE_SHORTCUTS = """
$ErrorActionPreference = 'Stop'
foreach ($place in $env:SHORTCUT_PLACES.Split()) {
    $path = Join-Path ([Environment]::GetFolderPath($place)) 'Wardnote.lnk'
    $link = (New-Object -ComObject WScript.Shell).CreateShortcut($path)
    $link.TargetPath = $env:SHORTCUT_TARGET
    $link.Arguments = '-I -m wardnote'
    $link.IconLocation = $env:SHORTCUT_ICON
    $link.Save()
}
"""
_ADMINISTRATORS, _SYSTEM = "*S-1-5-32-544", "*S-1-5-18"  # Their names depend on the system's language.


@dataclass(frozen=True)
class Linux:
    for_ward: bool
    libraries = LINUX_LIBRARIES

    @property
    def program(self) -> Path:
        return Path("/opt/wardnote") if self.for_ward else Path.home() / ".local/lib/wardnote"

    @property
    def python(self) -> Path:
        return self.program / "env/bin/python"

    @property
    def command(self) -> Path:
        return (Path("/usr/local") if self.for_ward else Path.home() / ".local") / "bin/wardnote"

    def is_running(self) -> bool:
        for process in Path("/proc").glob("[0-9]*/cmdline"):
            try:
                if process.read_bytes().startswith(os.fsencode(self.python)):
                    return True
            except OSError:  # It has just ended.
                continue
        return False

    def add_launchers(self, bundle: Path) -> None:
        self.command.parent.mkdir(parents=True, exist_ok=True)
        self.command.unlink(missing_ok=True)
        self.command.symlink_to(self.python.with_name("wardnote"))
        icon = shutil.copyfile(bundle / "desktop/wardnote.svg", self.program / "wardnote.svg")
        own = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
        menu = (Path("/usr/local/share") if self.for_ward else own) / "applications"
        menu.mkdir(parents=True, exist_ok=True)
        template = (bundle / "desktop/wardnote.desktop").read_text(encoding="utf-8")
        (menu / "wardnote.desktop").write_text(desktop_entry(template, self.command, icon), encoding="utf-8")

    def share(self, folder: Path, group: str) -> None:
        shutil.chown(folder, group=group)
        folder.chmod(0o2770)


@dataclass(frozen=True)
class Windows:
    for_ward: bool
    libraries = WINDOWS_LIBRARIES

    @property
    def program(self) -> Path:
        if self.for_ward:
            return Path(os.environ["PROGRAMFILES"], "Wardnote")
        return Path(os.environ["LOCALAPPDATA"], "Programs", "Wardnote")

    @property
    def python(self) -> Path:
        return self.program / "env" / "Scripts" / "python.exe"

    @property
    def command(self) -> Path:
        return self.python.with_name("wardnote.exe")

    def is_running(self) -> bool:
        try:
            for program in self.python.parent.glob("python*.exe"):
                program.open("rb+").close()  # Windows locks a program while it runs.
        except PermissionError:
            return True
        return False

    def add_launchers(self, bundle: Path) -> None:
        icon = shutil.copyfile(bundle / "desktop/wardnote.ico", self.program / "wardnote.ico")
        places = "CommonPrograms CommonDesktopDirectory" if self.for_ward else "Programs DesktopDirectory"
        # pythonw opens no console, and neither do the workers that it starts.
        target = self.python.with_name("pythonw.exe")
        values = {"SHORTCUT_PLACES": places, "SHORTCUT_TARGET": str(target), "SHORTCUT_ICON": str(icon)}
        command = ["powershell", "-NoProfile", "-NonInteractive", "-Command", _MAKE_SHORTCUTS]
        subprocess.run(command, env={**os.environ, **values}, check=True)

    def share(self, folder: Path, group: str) -> None:
        # ProgramData would let every account read the folder.
        grants = [f"{who}:(OI)(CI)M" for who in (group, _ADMINISTRATORS, _SYSTEM)]
        subprocess.run(["icacls", folder, "/inheritance:r", "/grant", *grants, "/Q"], check=True)


def desktop_entry(template: str, command: Path, icon: Path) -> str:
    """Exec is quoted as an argument first, and then escaped like every other value."""
    argument = re.sub(r'(["`$\\])', r"\\\1", str(command)).replace("%", "%%")
    values = {"command": f'"{argument}"', "icon": str(icon)}
    return template.format_map({name: value.replace("\\", "\\\\") for name, value in values.items()})

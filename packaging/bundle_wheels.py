"""Collects the wheels that Wardnote needs on another computer.

pip can fetch another system's wheels, but it reads their environment markers for this one. So pip fetches
the pinned versions without dependencies, and the dependencies are followed here.
"""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import Distribution, PathDistribution
from pathlib import Path
from zipfile import Path as ZipPath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename
from start import CONSTRAINTS, ROOT

from wardnote.errors import WardnoteError

_SOURCES = ("app", "dictionaries", "models", "resources")
_NEWEST_GLIBC = 34
_PLATFORMS = {
    "windows": ["win_amd64"],
    "linux": [*(f"manylinux_2_{n}_x86_64" for n in range(_NEWEST_GLIBC, 16, -1)), "manylinux2014_x86_64"],
}
_MARKERS = ("os_name", "sys_platform", "platform_system", "platform_machine")
_SYSTEMS = {"windows": ("nt", "win32", "Windows", "AMD64"), "linux": ("posix", "linux", "Linux", "x86_64")}


@dataclass(frozen=True)
class Target:
    system: str
    python: str

    def needs(self, requirement: Requirement, extra: str) -> bool:
        markers = dict(zip(_MARKERS, _SYSTEMS[self.system], strict=True))
        markers |= {"python_version": self.python, "python_full_version": f"{self.python}.0", "extra": extra}
        return requirement.marker is None or requirement.marker.evaluate(markers)


def build_wardnote(folder: Path) -> Path:
    # From a copy, since setuptools would pack whatever an earlier build left in the checkout.
    with tempfile.TemporaryDirectory() as copy:
        for name in _SOURCES:
            shutil.copytree(ROOT / name, Path(copy, name), ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("pyproject.toml", "README.md"):
            shutil.copyfile(ROOT / name, Path(copy, name))
        _pip("wheel", "--no-build-isolation", "--wheel-dir", folder, copy)
    return wheels_in(folder)["wardnote"]


def collect(wanted: list[Requirement], target: Target, folder: Path) -> None:
    """Adds to the folder whatever it lacks of the wanted packages and their dependencies."""
    followed: set[tuple[str, str]] = set()
    while wanted:
        present = wheels_in(folder)
        download([each for each in wanted if canonicalize_name(each.name) not in present], target, folder)
        wanted = list(_dependencies(wanted, wheels_in(folder), target, followed))


def _dependencies(
    wanted: list[Requirement], wheels: dict[str, Path], target: Target, followed: set[tuple[str, str]]
) -> Iterator[Requirement]:
    for requirement in wanted:
        name = canonicalize_name(requirement.name)
        package = distribution_in(wheels[name])
        if not requirement.specifier.contains(package.version, prereleases=True):
            raise WardnoteError(f"{requirement} is needed, but the bundle has {wheels[name].name}.")
        for extra in ("", *requirement.extras):
            if (name, extra) not in followed:
                followed.add((name, extra))
                yield from (r for r in map(Requirement, package.requires or []) if target.needs(r, extra))


def download(requirements: list[Requirement], target: Target, folder: Path) -> None:
    if not requirements:
        return
    platforms = [f"--platform={name}" for name in _PLATFORMS[target.system]]
    names = sorted({f"{each.name}{each.specifier}" for each in requirements})
    options = ["--constraint", str(CONSTRAINTS), "--python-version", target.python, *platforms]
    _pip("download", "--prefer-binary", *options, "--dest", folder, *names)
    for source in [path for path in folder.iterdir() if path.suffix != ".whl"]:
        before = set(folder.iterdir())
        _pip("wheel", "--wheel-dir", folder, source)
        source.unlink()
        if not all(path.name.endswith("-any.whl") for path in set(folder.iterdir()) - before):
            raise WardnoteError(f"{source.name} has no wheel for Python {target.python} on {target.system}.")


def wheels_in(folder: Path) -> dict[str, Path]:
    return {parse_wheel_filename(path.name)[0]: path for path in sorted(folder.glob("*.whl"))}


def distribution_in(wheel: Path) -> Distribution:
    return PathDistribution(next(p for p in ZipPath(wheel).iterdir() if p.name.endswith(".dist-info")))


def _pip(action: str, *arguments: str | Path) -> None:
    command = [sys.executable, "-m", "pip", action, "--no-deps", *arguments]
    if subprocess.run(command, stdout=sys.stderr, check=False).returncode:
        raise WardnoteError("pip failed for the reason above.")

"""Builds a folder that installs Wardnote on a computer with no network. start.py runs this."""

import json
import shutil
import subprocess
import sys
import sysconfig
import zipapp
from pathlib import Path
from zipfile import ZipFile

import bundle_checksums
import click
from bundle_licences import TEXTS, model_licence, write_library_licences
from bundle_wheels import Target, build_wardnote, collect, distribution_in, download, wheels_in
from packaging.requirements import Requirement
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader
from start import CPU_TORCH, ROOT, say

from wardnote.errors import WardnoteError
from wardnote.folders import models_folder
from wardnote.speakers.folders import DEFAULT_SPEAKER_MODEL, is_speaker_model
from wardnote.speech.folders import DEFAULT_MODEL

_INSTALLER = {"bundle_install.py", "bundle_checksums.py", "bundle_places.py", "system_libraries.py"}
_FAT32_BYTES = 2**32 - 1
_ICON = ROOT / "resources" / "icons" / "wardnote.svg"
_README = """\
Wardnote {version} for 64-bit {system}. It needs Python {python}, and no network.

For your own account:             {run}
For every account, as an admin:   {run} --ward GROUP

Run it again to upgrade. Notes are left as they are. The manual starts at docs/install.md.
"""
_WINDOWS_SCRIPT = '@py -{python} "%~dp0install.pyz" %*\n@pause\n'


def add_wheels(bundle: Path, target: Target, extras: tuple[str, ...]) -> None:
    build_wardnote(bundle / "wheels")
    collect([Requirement(f"wardnote[{','.join(extras)}]")], target, bundle / "wheels")
    download([Requirement("pip")], target, bundle / "tools")


def add_model(bundle: Path, name: str) -> None:
    folder = bundle / "models" / name
    # Links are followed, since a stick cannot hold them.
    shutil.copytree(models_folder() / name, folder, copy_function=shutil.copyfile)
    if not (folder / "LICENCE.txt").exists():
        (folder / "LICENCE.txt").write_text(model_licence(name, folder), encoding="utf-8")


def add_installer(bundle: Path, target: Target, models: list[str]) -> None:
    wheels = wheels_in(bundle / "wheels")
    write_library_licences(
        [wheel for name, wheel in wheels.items() if name != "wardnote"], bundle / "licences"
    )
    installer = bundle / "install.pyz"
    zipapp.create_archive(
        ROOT / "packaging", installer, main="bundle_install:main", filter=lambda path: str(path) in _INSTALLER
    )
    shutil.copytree(ROOT / "docs", bundle / "docs")
    (bundle / "desktop").mkdir()
    if target.system == "windows":
        script = _WINDOWS_SCRIPT.format(python=target.python)
        (bundle / "install.cmd").write_text(script, encoding="ascii", newline="\r\n")
        reader = QImageReader(str(_ICON))
        reader.setScaledSize(QSize(128, 128))
        reader.read().save(str(bundle / "desktop" / "wardnote.ico"))
    else:
        shutil.copyfile(_ICON, bundle / "desktop" / "wardnote.svg")
        shutil.copyfile(TEXTS.parent / "wardnote.desktop", bundle / "desktop" / "wardnote.desktop")
    about = {
        "version": distribution_in(wheels["wardnote"]).version,
        "system": target.system,
        "python": target.python,
        "program_mb": sum(map(_installed_bytes, wheels.values())) // 10**6,
        "speech_models": [name for name in models if not is_speaker_model(name)],
        "speaker_models": [name for name in models if is_speaker_model(name)],
    }
    (bundle / "bundle.json").write_text(json.dumps(about, indent=2), encoding="utf-8")
    run = "install.cmd" if target.system == "windows" else f"python{target.python} install.pyz"
    (bundle / "README.txt").write_text(_README.format(run=run, **about), encoding="utf-8")
    bundle_checksums.write(bundle)


def _installed_bytes(wheel: Path) -> int:
    with ZipFile(wheel) as archive:  # A module takes about as much again once it is compiled.
        return sum(
            file.file_size * (2 if file.filename.endswith(".py") else 1) for file in archive.infolist()
        )


def build(folder: Path, target: Target, models: list[str], extras: tuple[str, ...]) -> None:
    if folder.exists():
        raise WardnoteError(f"{folder} exists already. Name a new folder.")
    for name in models:
        if subprocess.run([sys.executable, "-m", "wardnote", "models", "get", name], check=False).returncode:
            raise WardnoteError(f"The model {name} could not be bundled, for the reason above.")
    # The folder gets its name last, so that half a bundle never looks like one.
    draft = folder.with_name(f"{folder.name}.wardnote-unfinished")
    shutil.rmtree(draft, ignore_errors=True)
    try:
        add_wheels(draft, target, extras)
        for name in models:
            add_model(draft, name)
        add_installer(draft, target, models)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.option(
    "--target",
    type=click.Choice(["linux", "windows"]),
    default="windows" if sys.platform == "win32" else "linux",
    help="The ward computer's system. By default, this one's.",
)
@click.option(
    "--python",
    type=click.Choice(["3.11", "3.12", "3.13", "3.14"]),
    default=sysconfig.get_python_version(),
    help="The ward computer's Python. By default, this one's.",
)
@click.option("--model", "models", multiple=True, help="A model to carry. Can be repeated.")
@click.option("--extra", "extras", multiple=True, type=click.Choice(["adapt"]), help="An optional part.")
def main(folder: Path, target: str, python: str, models: tuple[str, ...], extras: tuple[str, ...]) -> None:
    """Build an offline bundle in FOLDER."""
    usual = [DEFAULT_MODEL, *filter(is_speaker_model, [DEFAULT_SPEAKER_MODEL])]
    chosen = list(dict.fromkeys(models or usual))
    if target == "linux":
        say(CPU_TORCH)
    try:
        build(folder, Target(target, python), chosen, extras)
    except (WardnoteError, OSError) as error:
        sys.exit(f"bundle: {error}")
    sizes = {path: path.stat().st_size for path in folder.rglob("*") if path.is_file()}
    for path in [path for path, size in sizes.items() if size > _FAT32_BYTES]:
        say(f"{path} is too large for FAT32. Use a stick formatted as exFAT or NTFS.")
    if not any(map(is_speaker_model, chosen)):
        say("The bundle has no speaker model, so it cannot tell speakers apart. See docs/models.md.")
    say(f"Built {folder}: {sum(sizes.values()) // 10**6} MB, with {', '.join(chosen)}.")


if __name__ == "__main__":
    main(prog_name="start.py bundle")

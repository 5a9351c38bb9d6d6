"""Installs Wardnote from this bundle, or upgrades it, with no network. Notes are left as they are."""

# This runs on the ward's computer with the standard library alone. An older Python must be able to import it.
from __future__ import annotations

import argparse
import io
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import bundle_checksums as checksums
import system_libraries
from bundle_places import Linux, Windows

_PLATFORMS = {"linux": "linux-x86_64", "windows": "win-amd64"}
_ASK_WARDNOTE = """
import json
from wardnote.folders import models_folder, ward_folder
from wardnote.speech.folders import is_installed, model_for
answers = {"models": str(models_folder()), "ward": str(ward_folder()), "ready": is_installed(model_for(None))}
print(json.dumps(answers))
"""


class Refusal(Exception):
    pass


def say(message: str) -> None:
    print(message, flush=True)


def verified(bundle: Path) -> dict[str, str]:
    sums = checksums.read(bundle)
    found = checksums.faults(bundle, sums) if sums else [f"{checksums.LIST} is missing or damaged"]
    if found:
        advice = "Nothing was installed. Copy the bundle again, and eject the stick before pulling it out."
        raise Refusal("\n".join(["The bundle is not whole:", *(f"  {fault}" for fault in found), advice]))
    return sums


def require_fit(about: dict[str, Any]) -> None:
    wanted = (about["python"], _PLATFORMS[about["system"]])
    here = (sysconfig.get_python_version(), sysconfig.get_platform())
    if wanted != here:
        raise Refusal(
            "This bundle is for Python {} on {}, but this is Python {} on {}.".format(*wanted, *here)
        )


def require_space(folder: Path, needed_mb: int) -> None:
    free_mb = shutil.disk_usage(next(p for p in (folder, *folder.parents) if p.exists())).free // 10**6
    if free_mb < needed_mb:
        raise Refusal(f"This needs {needed_mb} MB in {folder}, which has {free_mb} MB free.")


@contextmanager
def replacing(folder: Path) -> Iterator[None]:
    """Clears the way for a new folder, and puts the old one back if anything fails.

    A virtual environment cannot be made elsewhere and moved, since its scripts hold its path.
    """
    previous, discarded = folder.with_name("previous"), folder.with_name("discarded")
    shutil.rmtree(discarded, ignore_errors=True)
    if previous.exists():  # An installation was cut off, so the folder is the unfinished one.
        shutil.rmtree(folder, ignore_errors=True)
    elif folder.exists():
        folder.rename(previous)
    try:
        yield
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        if previous.exists():
            previous.rename(folder)
        raise
    if previous.exists():
        shutil.rmtree(previous.rename(discarded), ignore_errors=True)


def install_program(bundle: Path, names: list[str], python: Path) -> None:
    environment = python.parent.parent
    # Only what was checked: a stick may hold wheels of an earlier bundle too.
    wheels = [name for name in names if name.startswith("wheels/")]
    pip = next(name for name in names if name.startswith("tools/pip-"))
    options = [
        "--isolated",
        "--quiet",
        "--no-index",
        "--no-deps",
        "--no-cache-dir",
        "--no-warn-script-location",
    ]
    with replacing(environment):
        # Debian's Python comes without pip, so the bundle's own is run straight from its wheel.
        subprocess.run([sys.executable, "-I", "-m", "venv", "--without-pip", environment], check=True)
        command = [
            str(python),
            "-I",
            f"{pip}/pip",
            "install",
            "--disable-pip-version-check",
            *options,
            *wheels,
        ]
        subprocess.run(command, cwd=bundle, env={**os.environ, "PIP_CONFIG_FILE": os.devnull}, check=True)
        subprocess.run([python, "-I", "-m", "wardnote", "--version"], check=True)


def ask_wardnote(python: Path) -> Any:
    return json.loads(subprocess.check_output([python, "-I", "-c", _ASK_WARDNOTE]))


def make_ward_folder(folder: Path, group: str, places: Linux | Windows) -> None:
    if folder.exists():
        return
    folder.mkdir(parents=True)
    try:
        places.share(folder, group)
    except (LookupError, OSError, subprocess.CalledProcessError) as error:
        folder.rmdir()
        raise Refusal(f"{folder} could not be given to the group {group}: {error}") from error
    say(
        f"Every account on this computer now uses {folder}. Notes that an account made before stay in its "
        "own folder: see docs/install.md to bring them over."
    )


def install_models(bundle: Path, sums: dict[str, str], about: dict[str, Any], python: Path) -> None:
    wardnote, folder = [str(python), "-I", "-m", "wardnote"], Path(ask_wardnote(python)["models"])
    for name in (*about["speech_models"], *about["speaker_models"]):
        prefix = f"models/{name}/"
        files = {
            file.removeprefix(prefix): digest for file, digest in sums.items() if file.startswith(prefix)
        }
        if not (folder / name).exists():
            require_space(folder, sum((bundle / prefix / file).stat().st_size for file in files) // 10**6)
            say(f"Copying the model {name}, and trying it.")
            done = subprocess.run(
                [*wardnote, "models", "add", bundle / prefix], capture_output=True, check=False
            )
            if done.returncode:
                raise Refusal(done.stderr.decode(errors="replace").strip())
        elif checksums.faults(folder / name, files):
            say(f"{folder / name} differs from the bundle's, and was kept. To replace it, delete it first.")
    if about["speech_models"] and not ask_wardnote(python)["ready"]:
        subprocess.run([*wardnote, "models", "use", about["speech_models"][0]], check=True)


def share_models(folder: Path) -> None:
    """A copy keeps the stick's permissions, which may admit one account only. Windows needs none of this."""
    for path in [folder, *folder.rglob("*")] if os.name == "posix" and folder.exists() else []:
        if not path.is_symlink():
            shutil.chown(path, group=folder.parent.stat().st_gid)
            path.chmod(0o2770 if path.is_dir() else 0o660)


def install(bundle: Path, ward_group: str | None) -> None:
    say("Checking the bundle's files.")
    sums = verified(bundle)
    about = json.loads((bundle / "bundle.json").read_bytes())
    require_fit(about)
    places = (Windows if os.name == "nt" else Linux)(for_ward=bool(ward_group))
    if ward_group:
        if Path(sys.base_prefix).is_relative_to(Path.home()):
            raise Refusal(
                f"Other accounts cannot use the Python in {sys.base_prefix}. Use one installed for all."
            )
        os.umask(0o022)
    places.program.mkdir(parents=True, exist_ok=True)
    if places.is_running():
        raise Refusal("Wardnote is running. Close it under every account, then run this again.")
    require_space(places.program, about["program_mb"])

    # Before the models, which cannot be tried without some of these.
    if advice := system_libraries.advice(places.libraries):
        say(advice)
    say(f"Installing Wardnote {about['version']} in {places.program}. This takes a few minutes.")
    install_program(bundle, list(sums), places.python)
    for name in [name for name in sums if name.startswith(("licences/", "docs/"))]:
        (places.program / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(bundle / name, places.program / name)
    ward = Path(ask_wardnote(places.python)["ward"])
    if ward_group:
        make_ward_folder(ward, ward_group, places)
    install_models(bundle, sums, about, places.python)
    if ward_group:
        share_models(ward / "models")
    places.add_launchers(bundle)

    say(f'Wardnote is installed, and is in the menu. Check this computer with: "{places.command}" doctor')


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A path may have letters that a redirected output lacks.
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--ward", metavar="GROUP", help="install for every account, with one workspace for this system group"
    )
    options = parser.parse_args()
    try:
        if sys.version_info < (3, 11):  # noqa: UP036 - whichever Python the computer has will run this.
            raise Refusal("This Python is too old. README.txt names the one that the bundle needs.")
        install(Path(sys.argv[0]).resolve().parent, options.ward)
    except PermissionError as error:
        sys.exit(f"{error}\nWith --ward, run the installer as an administrator, or with sudo.")
    except subprocess.CalledProcessError:
        sys.exit("The installation failed for the reason above. Notes were not touched.")
    except (Refusal, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the installer again to finish.")

"""The builder and the installer, with real pip and venv, on small stand-in wheels."""

import json
import os
import random
import shutil
import subprocess
import sys
import sysconfig
from ensurepip import __file__ as ensurepip_file
from pathlib import Path
from zipfile import ZipFile

import bundle
import bundle_checksums
import bundle_install
import pytest
import system_libraries
from bundle_licences import TEXTS, model_licence
from bundle_places import Linux, desktop_entry
from bundle_wheels import Target, collect, wheels_in
from packaging.requirements import Requirement

from wardnote.errors import WardnoteError

pytestmark = pytest.mark.skipif(sysconfig.get_platform() != "linux-x86_64", reason="Installs a Linux bundle")
HERE = Target("linux", sysconfig.get_python_version())
FOLDERS = """
from pathlib import Path
models_folder = lambda: Path.home() / "data/models"
ward_folder = lambda: Path.home() / "ward"
"""


def make_wheel(folder, name, *needs, version="1", tag="py3-none-any", files=None, scripts=""):
    folder.mkdir(parents=True, exist_ok=True)
    about = [f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\nLicense: MIT"]
    info = {
        "METADATA": "\nRequires-Dist: ".join([*about, *needs]),
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true",
        "RECORD": "",
        "entry_points.txt": f"[console_scripts]\n{scripts}",
        "licenses/deep/COPYING": f"The terms of {name}",
    }
    with ZipFile(folder / f"{name}-{version}-{tag}.whl", "w") as wheel:
        for path, text in (
            {f"{name}-{version}.dist-info/{k}": v for k, v in info.items()} | (files or {})
        ).items():
            wheel.writestr(path, text)


def make_bundle(folder: Path, version: str, target: Target = HERE, main: str = "") -> Path:
    files = {
        "wardnote/__init__.py": f"def main(): print('version {version}')",
        "wardnote/__main__.py": main,
        "wardnote/folders.py": FOLDERS,
        "wardnote/speech/folders.py": "is_installed = model_for = bool",
    }
    make_wheel(
        folder / "wheels", "wardnote", version=version, files=files, scripts="wardnote = wardnote:main"
    )
    make_wheel(folder / "wheels", "library")
    (folder / "tools").mkdir()
    shutil.copy(next(Path(ensurepip_file).parent.glob("_bundled/pip-*.whl")), folder / "tools")
    bundle.add_installer(folder, target, [])
    return folder


@pytest.fixture
def user(tmp_path, monkeypatch) -> Path:
    monkeypatch.setenv("HOME", str(tmp_path / "김 간호사"))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    Path.home().mkdir()
    return Path.home()


def install(folder: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [sys.executable, "-I", "-S", folder / "install.pyz"], capture_output=True, text=True
    )


def test_dependencies_are_followed_for_the_target_and_not_for_this_computer(tmp_path, monkeypatch):
    index, folder = tmp_path / "index", tmp_path / "wheels"
    needs = ['colours[bright]; os_name == "nt"', 'cuda; platform_system == "Linux"', 'lora; extra == "adapt"']
    make_wheel(folder, "app", *needs, 'old; python_version < "3.12"')
    make_wheel(index, "colours", 'glow; extra == "bright"', "app", tag="cp312-cp312-win_amd64")
    make_wheel(index, "glow")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", index.as_uri())
    collect([Requirement("app")], Target("windows", "3.12"), folder)
    assert set(wheels_in(folder)) == {"app", "colours", "glow"}
    with pytest.raises(WardnoteError, match="glow>1 is needed"):
        collect([Requirement("glow>1")], Target("windows", "3.12"), folder)


def test_an_upgrade_keeps_the_notes_and_a_failed_one_keeps_the_program(tmp_path, user):
    (user / "data").mkdir()
    (user / "data/notes.db").write_bytes(b"notes")
    command = user / ".local/bin/wardnote"
    for version, main, works in [("1", "", "1"), ("2", "raise SystemExit(1)", "1"), ("3", "", "3")]:
        stick = make_bundle(tmp_path / f"USB 메모리 {version}", version, main=main)
        (stick / "wheels/left_over-1-py3-none-any.whl").write_text("not of this bundle")
        done = install(stick)
        assert done.returncode == bool(main), done.stderr
        assert subprocess.check_output([command], text=True) == f"version {works}\n"
    assert done.stdout.endswith(f'"{command}" doctor\n')
    assert (user / "data/notes.db").read_bytes() == b"notes"
    assert f'Exec="{command}"\n' in (user / ".local/share/applications/wardnote.desktop").read_text("utf-8")
    program = user / ".local/lib/wardnote"
    assert {path.name for path in program.iterdir()} == {"env", "docs", "licences", "wardnote.svg"}
    assert "The terms of library" in (program / "licences/libraries/library.txt").read_text()
    with subprocess.Popen([Linux(False).python, "-c", "input()"], stdin=subprocess.PIPE) as running:
        assert "Wardnote is running" in install(stick).stderr
        running.communicate(b"\n")


def test_each_damaged_or_missing_file_is_named_before_anything_is_installed(tmp_path, user):
    stick = make_bundle(tmp_path / "stick", "1")
    (stick / "README.txt").unlink()
    os.truncate(stick / "wheels/library-1-py3-none-any.whl", 10)
    done = install(stick)
    assert done.returncode == 1 and not any(user.iterdir())
    assert "README.txt is missing\n  wheels/library-1-py3-none-any.whl is damaged" in done.stderr


def test_a_list_of_checksums_that_is_cut_anywhere_is_refused(tmp_path):
    stick = make_bundle(tmp_path / "stick", "1")
    whole = (stick / "SHA256SUMS").read_bytes()
    assert "wheels/wardnote-1-py3-none-any.whl" in bundle_checksums.read(stick)
    line_ends = [at + 1 for at, byte in enumerate(whole[:-1]) if byte == ord("\n")]
    for length in line_ends + random.Random(0).sample(range(len(whole) - 1), 50):
        (stick / "SHA256SUMS").write_bytes(whole[:length])
        with pytest.raises(bundle_install.Refusal, match="SHA256SUMS is missing or damaged"):
            bundle_install.verified(stick)


def test_a_windows_bundle_has_its_script_and_icon_and_is_refused_elsewhere(tmp_path, user):
    stick = make_bundle(tmp_path / "stick", "1", Target("windows", "3.12"))
    assert (stick / "install.cmd").read_bytes().startswith(b'@py -3.12 "%~dp0install.pyz" %*\r\n')
    assert (stick / "desktop/wardnote.ico").read_bytes().startswith(b"\0\0\1\0")
    assert json.loads((stick / "bundle.json").read_bytes())["system"] == "windows"
    assert "is for Python 3.12 on win-amd64" in install(stick).stderr


def test_the_old_program_outlives_an_installation_that_was_killed_and_one_that_fails(tmp_path):
    for name in ("previous", "env"):
        (tmp_path / name).mkdir()
        (tmp_path / name / f"was {name}").touch()
    with pytest.raises(KeyboardInterrupt), bundle_install.replacing(tmp_path / "env"):
        raise KeyboardInterrupt
    assert list(tmp_path.glob("*/*")) == [tmp_path / "env/was previous"]


def test_the_wards_folder_is_made_for_its_group_only_and_an_existing_one_is_left_alone(tmp_path):
    ward = tmp_path / "Wardnote"
    with pytest.raises(bundle_install.Refusal, match="no such group"):
        bundle_install.make_ward_folder(ward, "no-such-group", Linux(True))
    assert not ward.exists()
    for group in (tmp_path.group(), "no-such-group"):
        bundle_install.make_ward_folder(ward, group, Linux(True))
        assert ward.stat().st_mode & 0o7777 == 0o2770


def test_the_installer_asks_the_real_app_where_models_go(home):
    answers = bundle_install.ask_wardnote(Path(sys.executable))
    assert (answers["models"], answers["ready"]) == (str(home / "models"), False)


def test_a_desktop_entry_quotes_its_command_as_the_standard_says():
    template = (TEXTS.parent / "wardnote.desktop").read_text("utf-8")
    entry = desktop_entry(template, Path('/김 a/$x "100%"\\/wardnote'), Path("/김 a/icon.svg"))
    assert r'Exec="/김 a/\\$x \\"100%%\\"\\\\/wardnote"' in entry.splitlines()
    assert "Icon=/김 a/icon.svg" in entry.splitlines()


def test_missing_system_libraries_are_named_with_their_packages():
    advice = system_libraries.advice({"libc6": "libc.so.6", "libgone1": "libgone.so.1"})
    assert "libgone.so.1" in advice and "libgone1" in advice and "libc" not in advice


def test_a_model_carries_its_credit_and_an_adapted_one_its_bases(tmp_path):
    assert "CC-BY-4.0" in model_licence("community-1", tmp_path)
    assert "makers' terms apply" in model_licence("ward", tmp_path)
    (tmp_path / "adaptation.json").write_text('{"base": "large-v3-turbo", "language": "ko"}')
    licence = model_licence("ward", tmp_path)
    assert "OpenAI" in licence and "Permission is hereby granted" in licence and "patient data" in licence


def test_a_folder_that_holds_files_is_not_built_into(tmp_path):
    (tmp_path / "mine.txt").touch()
    with pytest.raises(WardnoteError, match="exists already"):
        bundle.build(tmp_path, HERE, [], ())

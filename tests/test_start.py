"""start.py, with a real venv and pip, on a stand-in project that installs with no network."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent
PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
from zipfile import ZipFile

def build_editable(folder, config_settings=None, metadata_directory=None):
    name = "wardnote-1-py3-none-any.whl"
    with ZipFile(f"{folder}/{name}", "w") as wheel:
        wheel.writestr("wardnote.py", "import sys; print(*sys.argv[1:]); sys.exit(3)")
        wheel.writestr("wardnote-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: wardnote\\nVersion: 1")
        wheel.writestr("wardnote-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("wardnote-1.dist-info/RECORD", "")
    return name
"""


def test_only_the_first_start_installs_and_both_pass_on_arguments_and_status(tmp_path):
    shutil.copytree(ROOT / "packaging", tmp_path / "packaging")
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    (tmp_path / "backend.py").write_text(BACKEND)
    command = [sys.executable, tmp_path / "packaging" / "start.py", "correct", "a.txt"]
    first, second = (
        subprocess.run(command, env=os.environ | {"PIP_NO_INDEX": "1"}, capture_output=True, text=True)
        for _ in range(2)
    )
    assert "Installing" in first.stderr and second.stderr == ""
    for done in (first, second):
        assert (done.stdout, done.returncode) == ("--get-model correct a.txt\n", 3)
    (tmp_path / "packaging" / "bundle.py").write_text("import sys; print(sys.prefix, *sys.argv[1:])")
    built = subprocess.check_output([*command[:2], "bundle", "stick"], text=True)
    assert built == f"{tmp_path / '.venv'} stick\n"


def test_every_dependency_is_pinned_to_a_public_version():
    def name(requirement: str) -> str:
        return re.sub("[_.]", "-", re.split(r"[<>=~\[]", requirement)[0].lower())

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = (ROOT / "packaging" / "constraints.txt").read_text().splitlines()
    pins = [line for line in lines if not line.startswith("#")]
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+", pin) for pin in pins)
    wanted = project["dependencies"] + project["optional-dependencies"]["test"]
    assert set(map(name, wanted)) <= set(map(name, pins))

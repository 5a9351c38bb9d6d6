"""The wheel holds the whole product, and runs away from the checkout."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest
from bundle_wheels import build_wardnote
from start import ROOT

RUN = """
import sys
sys.stdout = sys.stderr = None  # As under pythonw.
import wardnote
from tqdm import tqdm
list(tqdm([1], disable=None))
sys.stdout = sys.__stdout__
print(wardnote.__file__)
from wardnote.cli import main
main()
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory) -> Path:
    return build_wardnote(tmp_path_factory.mktemp("wheel"))


def test_every_tracked_module_and_data_file_is_in_the_wheel(wheel):
    folders = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["package-dir"]
    expected = set()
    for package, folder in folders.items():
        tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT / folder).decode().split("\0")
        expected |= {f"{package.replace('.', '/')}/{name}" for name in tracked if name}
    with ZipFile(wheel) as archive:
        assert "wardnote/resources/translations/wardnote_ko.qm" in expected
        assert expected - set(archive.namelist()) == set()


def test_the_installed_wheel_corrects_its_sample_outside_the_checkout(wheel, tmp_path):
    site = tmp_path / "간호사 폴더"
    install = ["install", "--no-deps", "--no-index", "--no-compile", "--target", site, wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    sample = site / "wardnote/resources/samples/note.ko.txt"
    shown = subprocess.check_output(
        [sys.executable, "-c", RUN, "correct", sample, "--language", "ko"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site), "PYTHONUTF8": "1"},
        encoding="utf-8",
    )
    assert shown.startswith(str(site)) and "Foley catheter" in shown

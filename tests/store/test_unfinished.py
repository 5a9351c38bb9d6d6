import subprocess
import sys

from support.ward import wait_until
from wardnote.store.unfinished import remove_abandoned, unfinished_folder

DYING = """
import os, sys
from pathlib import Path
from wardnote.store.unfinished import unfinished_folder
with unfinished_folder(Path(sys.argv[1]) / "corpus", Path(sys.argv[2])) as folder:
    (folder / "rows.jsonl").write_text("Quenby slept well.")
    os._exit(0)
"""


def die_while_exporting(to, workspace):
    subprocess.run([sys.executable, "-c", DYING, to, workspace], check=True)
    assert list(to.glob("*/rows.jsonl"))


def test_what_a_killed_export_left_is_removed_at_the_next_start(ward, tmp_path):
    (tmp_path / "wardnote-unfinished-of-another-workspace").mkdir()
    die_while_exporting(tmp_path, ward.folder)
    ward.reopen()
    wait_until(lambda: not list(ward.folder.glob("wardnote-unfinished-*")), 10)
    assert [each.name for each in tmp_path.iterdir()] == ["wardnote-unfinished-of-another-workspace"]


def test_an_unplugged_disk_is_cleared_when_it_is_back(home, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    die_while_exporting(stick, home)
    away = stick.rename(tmp_path / "away")
    remove_abandoned(home)
    away.rename(stick)
    remove_abandoned(home)
    assert not list(stick.iterdir())


def test_an_export_under_way_is_left_alone(home, tmp_path):
    with unfinished_folder(tmp_path / "corpus", home) as folder:
        remove_abandoned(home)
        assert folder.exists()
    assert not [*tmp_path.iterdir(), *home.iterdir()]

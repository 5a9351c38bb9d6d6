"""Where the workspace is kept, and what is said when it cannot be."""

import shutil
import stat
import sys
from types import SimpleNamespace

import platformdirs
import psutil
import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from support.ward import NAME, PASSWORD
from wardnote import folders
from wardnote.errors import WardnoteError
from wardnote.ui.entrance.way_in import enter
from wardnote.workspace.people.accounts import create_workspace


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """The system's folders, all under a temporary one."""
    monkeypatch.delenv("WARDNOTE_HOME")
    monkeypatch.setattr(platformdirs, "site_data_dir", lambda name, **_: str(tmp_path / "all" / name))
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: tmp_path / "me" / name)
    monkeypatch.setattr(platformdirs, "user_config_path", lambda name, **_: tmp_path / "config" / name)
    return SimpleNamespace(ward=tmp_path / "all" / "Wardnote", personal=tmp_path / "me" / "Wardnote")


def mount(monkeypatch, kinds):
    table = [SimpleNamespace(mountpoint=str(at), fstype=kind, opts="rw") for at, kind in kinds.items()]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: table)


def first_screen() -> str:
    """Launches, and gives up at the first screen."""
    seen = []

    def give_up():
        seen.append(QApplication.activeModalWidget())
        seen[0].reject()

    QTimer.singleShot(0, give_up)
    assert enter(folders.home_folder, lambda _: True) is None
    return type(seen[0]).__name__


def test_the_wards_folder_is_used_once_it_is_made_and_its_files_are_the_groups(machine):
    assert folders.home_folder() == machine.personal
    machine.ward.mkdir(parents=True)
    machine.ward.chmod(0o770)
    assert folders.home_folder() == machine.ward
    create_workspace(machine.ward, NAME, PASSWORD, "en")[0].close()
    modes = {stat.S_IMODE((machine.ward / name).stat().st_mode) for name in ("notes.db", "keys.json")}
    assert modes == {0o660}


def test_a_vanished_workspace_is_reported_and_not_made_again(machine, themed):
    machine.ward.mkdir(parents=True)
    assert first_screen() == "FirstRun"
    create_workspace(machine.ward, NAME, PASSWORD, "en")[0].close()
    assert first_screen() == "SignIn"
    shutil.rmtree(machine.ward)
    assert first_screen() == "Vanished"
    assert not machine.ward.exists() and not machine.personal.exists()
    folders.forget(machine.ward)
    assert first_screen() == "FirstRun"


@pytest.mark.parametrize("kind", ["nfs4", "cifs", "fuse.sshfs"])
def test_a_network_folder_is_refused_untouched(machine, themed, tmp_path, monkeypatch, kind):
    mount(monkeypatch, {"/": "ext4", tmp_path / "me": kind, tmp_path / "me" / "disk": "xfs"})
    assert first_screen() == "Refusal"
    with pytest.raises(WardnoteError, match="network drive"):
        create_workspace(machine.personal, NAME, PASSWORD, "en")
    assert not machine.personal.exists()
    assert not folders.is_on_network(tmp_path / "me" / "disk" / "Wardnote")
    assert not folders.is_on_network(tmp_path / "meadow")


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_DIRS is Linux's")
def test_the_wards_folder_is_found_behind_a_desktops_own_data_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_DIRS", f"{tmp_path}/flatpak:{tmp_path}/share")
    (tmp_path / "share" / "Wardnote").mkdir(parents=True)
    assert folders.ward_folder() == tmp_path / "share" / "Wardnote"

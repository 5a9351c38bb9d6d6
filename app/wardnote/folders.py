"""Where Wardnote keeps its files."""

import hashlib
import os
import stat
from contextlib import suppress
from pathlib import Path

import platformdirs
import psutil

_NETWORK_KINDS = {"nfs", "nfs4", "cifs", "smb", "smb3", "smbfs", "sshfs", "afpfs", "afs", "webdav", "davfs"}
_NETWORK_KINDS |= {"ceph", "glusterfs", "lustre", "rclone", "gvfsd-fuse"}


def home_folder() -> Path:
    if chosen := os.environ.get("WARDNOTE_HOME"):
        return Path(chosen)
    # A ward's folder that has gone must be missed, and not give way to an empty personal one.
    if (ward := ward_folder()).is_dir() or is_remembered(ward):
        return ward
    return platformdirs.user_data_path("Wardnote", appauthor=False)


def ward_folder() -> Path:
    """The same for every system account. It is used once an administrator has made it."""
    # A Linux desktop puts folders of its own first in XDG_DATA_DIRS, which an administrator's shell lacks.
    places = platformdirs.site_data_dir("Wardnote", appauthor=False, multipath=True).split(os.pathsep)
    folders = list(map(Path, places))
    return next((each for each in folders if os.path.isdir(each) or is_remembered(each)), folders[0])  # noqa: PTH112


def models_folder() -> Path:
    return Path(os.environ.get("WARDNOTE_MODELS") or home_folder() / "models")


def fingerprint(folder: Path) -> str:
    return hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:24]


def remember(folder: Path) -> None:
    """Notes, outside the folder, that it holds a workspace."""
    with suppress(OSError):  # A full disk or a read-only profile must not shut anyone out.
        _marker(folder).parent.mkdir(parents=True, exist_ok=True)
        _marker(folder).write_bytes(os.fsencode(folder))


def is_remembered(folder: Path) -> bool:
    return os.path.exists(_marker(folder))  # noqa: PTH110 (Path.exists raises in an unreadable profile.)


def forget(folder: Path) -> None:
    _marker(folder).unlink(missing_ok=True)


def _marker(folder: Path) -> Path:
    # Under its own name, since Windows and macOS keep an app's settings inside its data folder.
    return platformdirs.user_config_path("Wardnote-workspaces", appauthor=False) / fingerprint(folder)


def is_on_network(folder: Path) -> bool:
    if str(folder).startswith("\\\\") and not str(folder).startswith("\\\\?\\"):
        return True
    real = folder.resolve()  # On Windows, that turns a mapped drive into its UNC path.
    if real.drive.removeprefix("\\\\?\\").startswith(("\\\\", "UNC\\")):
        return True
    above = [each for each in psutil.disk_partitions(all=True) if real.is_relative_to(each.mountpoint)]
    # Of two mounts at one point, the later one is what shows.
    mount = max(reversed(above), key=lambda each: len(each.mountpoint), default=None)
    return mount is not None and (
        mount.fstype.lower().removeprefix("fuse.") in _NETWORK_KINDS or "remote" in mount.opts.split(",")
    )


def share_files(folder: Path) -> None:
    """Gives what is in the ward's folder the folder's own permissions, which Windows does by itself.

    SQLite makes its files writable by their owner alone, whatever the umask.
    """
    if os.name != "posix" or folder.resolve() != ward_folder().resolve():
        return
    for path in folder.rglob("*"):
        with suppress(OSError):  # Another account's file, which that account has shared.
            if not path.is_symlink():
                mode = stat.S_IMODE(folder.stat().st_mode)
                path.chmod(mode if path.is_dir() else mode & 0o666)

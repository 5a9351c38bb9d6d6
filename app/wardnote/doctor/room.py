"""Room to work in: the data folder's disk, and memory."""

import os
import shutil
from pathlib import Path
from uuid import uuid4

import psutil

from wardnote.doctor.finding import Finding, gigabytes
from wardnote.errors import WardnoteError
from wardnote.workspace.people.accounts import check_local

_FULL_DISK, _LOW_DISK = 0.1e9, 2e9
# The app peaks a little above 2 GB with the default model, and the system needs its share.
_LITTLE_MEMORY, _LOW_MEMORY = 3.7e9, 0.5e9


def check_disk(folder: Path) -> Finding:
    """A folder that is not there yet is judged by the one in which it would be made."""
    try:
        check_local(folder)
        nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
        if (room := judge_free_space(folder, shutil.disk_usage(nearest).free)).level != "problem":
            # Not tempfile, which on Windows keeps trying other names when it is refused.
            probe = nearest / f".{uuid4().hex}"
            probe.touch()
            probe.unlink()
    except WardnoteError as error:
        return Finding("problem", str(error), "Set WARDNOTE_HOME to choose the folder.")
    except OSError as error:
        return Finding(
            "problem",
            f"Cannot write to {folder}: {error.strerror}.",
            "Give this system account the right to write there, or set WARDNOTE_HOME to another folder.",
        )
    # Without opening them, since closing a database's file would drop the app's locks on it.
    if barred := [path for path in folder.glob("*.db") if not os.access(path, os.R_OK | os.W_OK)]:
        return Finding(
            "problem", f"{barred[0]} is read-only.", "Give this system account the right to change it."
        )
    return room


def judge_free_space(folder: Path, free: float) -> Finding:
    if free >= _LOW_DISK:
        return Finding("ok", f"The folder {folder} can be written to, with {gigabytes(free)} GB free.")
    return Finding(
        "problem" if free < _FULL_DISK else "warning",
        f"The disk that holds {folder} has only {gigabytes(free)} GB free.",
        "Free some space, or have an administrator shorten the period for keeping audio.",
    )


def check_memory() -> Finding:
    memory = psutil.virtual_memory()
    return judge_memory(memory.total, memory.available)


def judge_memory(total: float, free: float) -> Finding:
    text = f"This computer has {gigabytes(total)} GB of memory, with {gigabytes(free)} GB free."
    if total < _LITTLE_MEMORY:
        return Finding("warning", text, "Add memory, or use the speech model “small”, which needs less.")
    if free < _LOW_MEMORY:
        return Finding("warning", text, "Close other programs.")
    return Finding("ok", text)

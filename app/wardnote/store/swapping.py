"""Putting restored files in the workspace's place, in an order that a crash can stop anywhere."""

import os
import shutil
from contextlib import closing, suppress
from pathlib import Path

from wardnote.errors import WardnoteError
from wardnote.store.connections import has_content
from wardnote.store.copies import new_automatic_backup
from wardnote.store.database import Database
from wardnote.store.erasure import ERASED_FILE, Erasures
from wardnote.store.keys import KEY_FILE
from wardnote.store.migrations import NOTES
from wardnote.store.notes import NOTES_FILE
from wardnote.store.terms import TERMS_FILE
from wardnote.wholefiles import put_in_place

_BESIDE = "-wal", "-journal"


def merge_erasures(folder: Path, staged: Path) -> None:
    """The workspace's list comes first and unchanged, since its database counts bytes of it."""
    ours, theirs = (_read(each / ERASED_FILE) for each in (folder, staged))
    known = set(ours.splitlines())
    more = b"".join(b"\n" + line for line in theirs.splitlines() if line and line not in known)
    (staged / ERASED_FILE).write_bytes(ours + more)


def swap_in(staged: Path, folder: Path, key: bytes, *, is_readable: bool) -> Path | None:
    """Returns the folder that keeps what was replaced. Replacing notes.db is the step that counts."""
    put_in_place(staged / ERASED_FILE, folder / ERASED_FILE)
    if is_readable:
        # The copy that is kept must hold nothing whose erasure was still to come.
        with suppress(WardnoteError), closing(Database(folder / NOTES_FILE, NOTES, key)) as old:
            Erasures(old, folder).catch_up(sparing=staged)
    kept = _keep(folder)
    put_in_place(staged / KEY_FILE, folder / KEY_FILE)
    # Stopped between the two, a working notes.db is never left with an older dictionary or with none.
    names = (NOTES_FILE, TERMS_FILE) if is_readable else (TERMS_FILE, NOTES_FILE)
    for name in names:
        for suffix in (*_BESIDE, "-shm"):
            (folder / f"{name}{suffix}").unlink(missing_ok=True)
        put_in_place(staged / name, folder / name)
    return kept


def _keep(folder: Path) -> Path | None:
    names = (f"{name}{suffix}" for name in (NOTES_FILE, TERMS_FILE) for suffix in ("", *_BESIDE))
    if not (paths := [folder / name for name in names if has_content(folder / name)]):
        return None
    kept = new_automatic_backup(folder, "before-restore")
    for path in paths:
        try:
            os.link(path, kept / path.name)  # That takes no room.
        except OSError:
            shutil.copyfile(path, kept / "unfinished")
            put_in_place(kept / "unfinished", kept / path.name)
    return kept


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""

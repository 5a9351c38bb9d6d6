"""The workspace's files. Without a sign-in, notes.db can only be seen from outside."""

from collections.abc import Callable
from pathlib import Path

from wardnote.doctor.finding import Finding
from wardnote.errors import WardnoteError
from wardnote.store.connections import BusyError, NewerVersionError
from wardnote.store.keys import KEY_FILE, KeyFile
from wardnote.workspace.administration.verifying import Verified, verify_without_key
from wardnote.workspace.people.accounts import has_vanished, workspace_exists


def check_databases(folder: Path, verify: Callable[[], Verified] | None) -> Finding:
    """`verify` is the full check, which only an administrator may run."""
    if has_vanished(folder):
        return Finding("problem", f"The workspace in {folder} is gone.", "Put it back, or restore a backup.")
    if not workspace_exists(folder):
        return Finding("note", "There is no workspace yet. The app makes one when it first opens.")
    try:
        KeyFile.read(folder / KEY_FILE)
        verify_without_key(folder)
        if verify:
            verify()
            return Finding("ok", "Both databases, the audit chain and every signed note are whole.")
    except BusyError as error:
        return Finding("note", str(error))
    except NewerVersionError as error:
        return Finding("problem", str(error))
    except WardnoteError as error:
        return Finding(
            "problem",
            str(error),
            "If this persists, copy the workspace's folder, then have an administrator restore a backup.",
        )
    return Finding(
        "ok",
        "The key file and the dictionary are whole, and the notes' file is there.",
        "The notes themselves are checked when an administrator is signed in.",
    )

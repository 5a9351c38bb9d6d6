"""Chooses the first screen, from what is in the workspace's folder."""

from collections.abc import Callable
from pathlib import Path

from wardnote import folders
from wardnote.errors import WardnoteError
from wardnote.ui.entrance.first_run import FirstRun
from wardnote.ui.entrance.notices import Refusal, Vanished
from wardnote.ui.entrance.sign_in import SignIn
from wardnote.workspace.people.accounts import check_local, has_vanished, workspace_exists
from wardnote.workspace.workspace import Workspace


def enter(find_folder: Callable[[], Path], claim: Callable[[Path], bool]) -> Workspace | None:
    """None if the person gave up, or if `claim` handed over to a window that is open already."""
    try:
        check_local(folder := find_folder())
        # The folder is looked for again, since giving up on the ward's leads back to a personal one.
        while has_vanished(folder):
            if not Vanished(folder).exec():
                return None
            check_local(folder := find_folder())
        if not claim(folder):
            return None
        entrance = SignIn(folder) if workspace_exists(folder) else FirstRun(folder)
    except WardnoteError as error:
        Refusal(str(error)).exec()
        return None
    entrance.exec()
    if workspace_exists(folder):
        folders.remember(folder)
    return entrance.workspace

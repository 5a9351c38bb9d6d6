"""Signing in, for the commands that change the workspace."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

import click

from wardnote.errors import WardnoteError
from wardnote.folders import home_folder

if TYPE_CHECKING:
    from wardnote.workspace.workspace import Workspace

user_option = click.option("--user", metavar="NAME", help="The account. Asked for if there are several.")


@contextmanager
def signed_in(user: str | None) -> Iterator["Workspace"]:
    """No speech model is loaded, and notes that wait for work are left for the window."""
    from wardnote.workspace.accounts import account_names, sign_in, workspace_exists

    folder = home_folder()
    if not workspace_exists(folder):
        raise WardnoteError(f"There is no workspace in {folder}. Run wardnote to create one.")
    if user is None:
        names = account_names(folder)
        if len(names) > 1 and not sys.stdin.isatty():
            raise WardnoteError("There are several accounts. Name yours with --user.")
        user = names[0] if len(names) == 1 else str(click.prompt("Name", err=True))
    with closing(sign_in(folder, user, _password_of(user), runs_jobs=False)) as workspace:
        yield workspace


def _password_of(user: str) -> str:
    """Never an argument, which other users of the computer could see."""
    if sys.stdin.isatty():
        return str(click.prompt(f"Password for {user}", hide_input=True, err=True))
    if password := sys.stdin.readline().rstrip("\r\n"):
        return password
    raise WardnoteError("There is no terminal to ask for the password. Give it on standard input.")

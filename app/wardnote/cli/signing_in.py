"""Signing in, for the commands that need an account."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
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
    from wardnote.workspace.people.accounts import sign_in

    with closing(sign_in(*credentials_of(user), runs_jobs=False)) as workspace:
        yield workspace


def credentials_of(user: str | None) -> tuple[Path, str, str]:
    """The workspace's folder, the name and the password."""
    from wardnote.workspace.people.accounts import account_names, has_vanished, workspace_exists

    folder = home_folder()
    if has_vanished(folder):
        raise WardnoteError(f"The workspace in {folder} is gone. Put it back, or restore a backup.")
    if not workspace_exists(folder):
        raise WardnoteError(f"There is no workspace in {folder}. Run wardnote to create one.")
    user = user or name_among(account_names(folder))
    return folder, user, secret(f"Password for {user}", "password")


def name_among(names: list[str]) -> str:
    if len(names) == 1:
        return names[0]
    if not sys.stdin.isatty():
        raise WardnoteError("There are several accounts. Name yours with --user.")
    return str(click.prompt("Name", err=True))


def secret(prompt: str, what: str, *, twice: bool = False) -> str:
    """Never an argument, which other users of the computer could see."""
    if sys.stdin.isatty():
        return str(click.prompt(prompt, hide_input=True, confirmation_prompt=twice, err=True))
    if typed := sys.stdin.readline().rstrip("\r\n"):
        return typed
    raise WardnoteError(f"There is no terminal to ask for the {what}. Give it on standard input.")

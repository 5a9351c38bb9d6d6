"""The command line. Commands import their work when they run, so that `--help` stays quick."""

import sys

import click

from wardnote.errors import WardnoteError


@click.group()
def wardnote() -> None:
    """Offline clinical dictation."""


def main() -> None:
    try:
        wardnote(prog_name="wardnote")
    except WardnoteError as error:
        sys.exit(f"wardnote: {error}")

"""The command line. Commands import their work when they run, so that `--help` stays quick."""

import io
import sys

import click

from wardnote.cli import adapt, doctor, evaluate, models, notes, terms, window, workspace
from wardnote.errors import WardnoteError


@click.group(
    invoke_without_command=True,
    commands=[
        window.demo,
        notes.transcribe,
        notes.correct,
        evaluate.evaluate,
        adapt.adapt,
        models.models,
        terms.terms,
        workspace.workspace,
        doctor.doctor,
    ],
)
@click.option("--get-model", is_flag=True, help="Download the speech model first if the command needs it.")
@click.version_option(package_name="wardnote")
@click.pass_context
def wardnote(context: click.Context, get_model: bool) -> None:
    """Offline clinical dictation. With no command, opens the app."""
    if context.invoked_subcommand is None:
        window.open_app()


def main() -> None:
    # Windows would otherwise write to a pipe in a code page that has no Hangul.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        wardnote(prog_name="wardnote")
    except (WardnoteError, OSError) as error:  # Click has already dealt with a closed pipe.
        sys.exit(f"wardnote: {error}")

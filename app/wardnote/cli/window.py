"""`wardnote` and `wardnote demo`: the commands that open the window."""

import os
import sys
from importlib.resources import files

import click

from wardnote.cli.models import get_if_allowed
from wardnote.errors import WardnoteError
from wardnote.folders import home_folder, is_on_network
from wardnote.speech.folders import model_for


def _has_display() -> bool:
    return sys.platform != "linux" or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    )


def open_app() -> None:
    if not _has_display():
        raise WardnoteError(
            "There is no display to open a window on. Try: wardnote transcribe AUDIO --language ko"
        )
    from wardnote.workspace.people.accounts import has_vanished

    # The window says what is wrong with such a folder. A download would first fill it.
    if not (has_vanished(home_folder()) or is_on_network(home_folder())):
        get_if_allowed(model_for(None))
    from wardnote.ui.app import run

    sys.exit(run())


@click.command()
def demo() -> None:
    """Try the app on sample notes. Needs no account and no model, and saves nothing."""
    if _has_display():
        from wardnote.ui.app import run

        sys.exit(run(demo=True))

    from wardnote.batch import Batch
    from wardnote.export.proposal import as_text
    from wardnote.llm.settings import LlmSettings
    from wardnote.note.transcript import Utterance
    from wardnote.pipeline import Pipeline

    heard = (files("wardnote.resources") / "samples/note.ko.txt").read_text(encoding="utf-8").strip()
    corrected = as_text(Batch(Pipeline(), "ko", LlmSettings()).correct("sample", [Utterance(heard)]))
    click.echo("There is no display, so here is the Korean sample as text.", err=True)
    click.echo(f"Heard:\n{heard}\n\nCorrected:\n{corrected}")

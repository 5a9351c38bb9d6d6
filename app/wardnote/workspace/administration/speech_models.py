"""Switching the speech model that a language uses."""

from contextlib import suppress

from wardnote.errors import WardnoteError
from wardnote.speech.folders import choose_model, model_for
from wardnote.workspace.jobs.worker import WorkerDied
from wardnote.workspace.workspace import Workspace


def switch_model(workspace: Workspace, language: str, name: str) -> None:
    """Takes seconds: the worker loads the model first, so that one which cannot run is never chosen."""
    workspace.access.require("administrator")
    runner = workspace.station.runner
    try:
        # A note records the one model that heard it.
        if not runner.try_model(language, name):
            raise WardnoteError("Notes are still being transcribed. Try again when they are done.")
        with workspace.station.store.transaction():
            workspace.access.log("changed settings", detail=f"speech model {name} for {language}")
            choose_model(name, language)
    except WorkerDied as error:
        raise WardnoteError(f"The speech model {name} could not be loaded. Memory may be short.") from error
    finally:
        # The worker holds one model, and the next dictation should find its own there.
        usual = workspace.preferences.language
        with suppress(WardnoteError, WorkerDied):
            runner.try_model(usual, model_for(usual))

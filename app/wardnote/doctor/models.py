"""Whether each language's speech model, and the speaker model, can be used."""

from collections.abc import Callable, Iterator

import psutil

from wardnote.doctor.finding import Finding
from wardnote.errors import WardnoteError
from wardnote.language import LANGUAGES
from wardnote.pipeline import Pipeline
from wardnote.speakers.config import read_config
from wardnote.speakers.folders import DEFAULT_SPEAKER_MODEL, speaker_model
from wardnote.speech.catalogue import catalogue
from wardnote.speech.folders import is_installed, model_folder, model_for
from wardnote.workspace.jobs.worker import Worker, WorkerDied

# Given a language and its model, loads both. False means that now is not the time.
Load = Callable[[str, str], bool]


def check_speech_models(usual_language: str, load: Load) -> Iterator[Finding]:
    # The usual language comes last, so that its model is the one that stays loaded.
    in_turn = sorted(LANGUAGES, key=lambda code: model_for(code) == model_for(usual_language))
    for model in dict.fromkeys(map(model_for, in_turn)):
        served = [code for code in LANGUAGES if model_for(code) == model]
        language = usual_language if usual_language in served else served[0]
        yield _check_speech_model(model, language, ", ".join(served), load)


def load_apart(language: str, model: str) -> bool:
    """In a process of its own, since a bad model or an old processor can bring that process down."""
    # The window may be open with its own copy, which must not be pushed out of memory.
    if psutil.virtual_memory().available < sum(path.stat().st_size for path in model_folder(model).iterdir()):
        return False
    worker = Worker(Pipeline)
    try:
        worker.call(Pipeline.warm_up, language, model)
    finally:
        worker.kill()
    return True


def check_speaker_model() -> Finding:
    if (folder := speaker_model()) is None:
        return Finding(
            "note",
            "No speaker model is installed. Only conversations need one.",
            f"To get one, run “wardnote models get {DEFAULT_SPEAKER_MODEL}”.",
        )
    try:
        read_config(folder)
    except WardnoteError as error:
        return Finding("warning", str(error), "Delete that folder and install the model again.")
    return Finding("ok", f"The speaker model {folder.name} is installed.")


def _check_speech_model(model: str, language: str, served: str, load: Load) -> Finding:
    if not is_installed(model):
        fix = f"Copy its folder to this computer and run “wardnote models add FOLDER --name {model}”."
        if model in catalogue():
            fix = f"Run “wardnote models get {model}”. With no network, install it from the offline bundle."
        return Finding("problem", f"The speech model {model}, for {served}, is not installed.", fix)
    try:
        is_loaded = load(language, model)
    except WardnoteError as error:
        return Finding("problem", str(error))
    except WorkerDied:
        return Finding(
            "problem",
            f"The recogniser stopped while it was loading {model}.",
            "Close other programs to free memory. If that does not help, install the model again.",
        )
    if is_loaded:
        return Finding("ok", f"The speech model {model}, for {served}, is installed and loads.")
    return Finding(
        "note",
        f"The speech model {model}, for {served}, is installed but was not tried.",
        "Check again when no note is being transcribed and there is memory to spare.",
    )

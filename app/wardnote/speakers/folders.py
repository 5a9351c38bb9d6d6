"""Which speaker models are installed, and which one conversations use."""

from pathlib import Path

from wardnote.folders import models_folder
from wardnote.speakers.config import CONFIG
from wardnote.speech.folders import choices, is_model_name, save_choice

DEFAULT_SPEAKER_MODEL = "community-1"

_PURPOSE = "speakers"


def speaker_model() -> Path | None:
    """The chosen model, else the default, else any that is installed."""
    installed = installed_speaker_models()
    wanted = [choices().get(_PURPOSE, DEFAULT_SPEAKER_MODEL), DEFAULT_SPEAKER_MODEL, *installed]
    return next((models_folder() / name for name in wanted if name in installed), None)


def choose_speaker_model(name: str) -> None:
    save_choice(_PURPOSE, name)


def installed_speaker_models() -> list[str]:
    return sorted(folder.name for folder in models_folder().glob("*") if is_speaker_model(folder.name))


def is_speaker_model(name: str) -> bool:
    return is_model_name(name) and is_pipeline(models_folder() / name)


def is_pipeline(folder: Path) -> bool:
    # A Whisper model has a config.json, and may have its trainer's config.yaml beside it.
    return (folder / CONFIG).is_file() and not (folder / "config.json").exists()

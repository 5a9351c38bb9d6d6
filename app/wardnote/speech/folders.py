"""Which speech models are installed, where, and which one each language uses."""

import re
from pathlib import Path

import msgspec

from wardnote.errors import WardnoteError
from wardnote.folders import models_folder
from wardnote.speech.catalogue import catalogue
from wardnote.wholefiles import write_whole

DEFAULT_MODEL = "large-v3-turbo"
# Without its own tokenizer, faster-whisper would go to the network for one.
REQUIRED_FILES = ("model.bin", "config.json", "tokenizer.json")

_NAME = re.compile(r"\w([\w.-]{0,98}\w)?")
_ANY_LANGUAGE = "default"


def model_for(language: str | None) -> str:
    chosen = choices()
    return chosen.get(language or _ANY_LANGUAGE) or chosen.get(_ANY_LANGUAGE, DEFAULT_MODEL)


def choose_model(name: str, language: str | None = None) -> None:
    model_folder(name)
    save_choice(language or _ANY_LANGUAGE, name)


def save_choice(purpose: str, name: str) -> None:
    write_whole(_choices_file(), msgspec.json.encode(choices() | {purpose: name}))


def model_folder(name: str) -> Path:
    if name in catalogue("speakers"):
        raise WardnoteError(f"{name} tells speakers apart. It cannot recognise speech.")
    if not is_installed(name):
        command = f"get {name}" if name in catalogue() else f"add FOLDER --name {name}"
        raise WardnoteError(f"The speech model {name} is not installed. Run: wardnote models {command}")
    return models_folder() / name


def is_installed(name: str) -> bool:
    return is_model_name(name) and is_converted(models_folder() / name)


def installed_models() -> list[str]:
    return sorted(folder.name for folder in models_folder().glob("*") if is_installed(folder.name))


def is_model_name(name: str) -> bool:
    return bool(_NAME.fullmatch(name))


def is_converted(folder: Path) -> bool:
    return all((folder / name).is_file() for name in REQUIRED_FILES)


def _choices_file() -> Path:
    return models_folder() / "choices.json"


def choices() -> dict[str, str]:
    try:
        return msgspec.json.decode(_choices_file().read_bytes(), type=dict[str, str])
    except FileNotFoundError:
        return {}
    except (OSError, msgspec.DecodeError) as error:
        raise WardnoteError(
            f"{_choices_file()} cannot be read. Delete it, then choose again with: wardnote models use NAME"
        ) from error

"""Put a speech model into the models folder, whole or not at all."""

import shutil
from pathlib import Path

from wardnote.errors import WardnoteError
from wardnote.speech.catalogue import catalogue, listing_for
from wardnote.speech.download import download, first_line
from wardnote.speech.folders import is_converted, is_installed
from wardnote.speech.workshop import put_in_place, require_free_name, require_space, workshop_for


def get_model(name: str) -> None:
    """Download a model of the catalogue from its makers and convert it, unless it is installed."""
    if is_installed(name):
        return
    listing = listing_for(name)
    with workshop_for(name) as workshop:
        if is_installed(name):  # Another process finished it while this one waited.
            return
        require_space(listing.download_mb + listing.installed_mb)
        download(listing, workshop / "checkpoint")
        _install(workshop / "checkpoint", workshop, name)


def add_model(source: Path, name: str) -> None:
    """Install a Whisper checkpoint in the Transformers layout, or a folder converted for CTranslate2."""
    require_free_speech_name(name)
    if not (source / "config.json").is_file():
        raise WardnoteError(f"{source} is not a Whisper model: it has no config.json.")
    with workshop_for(name) as workshop:
        _install(source, workshop, name)


def require_free_speech_name(name: str) -> None:
    require_free_name(name)
    if name in catalogue("speakers"):
        raise WardnoteError(f"{name} is the name of a speaker model. Choose another name with --name.")


def _install(source: Path, workshop: Path, name: str) -> None:
    from wardnote.speech.whisper import Whisper

    draft = workshop / "model"
    try:
        if is_converted(source):
            shutil.copytree(source, draft)
        elif (source / "model.bin").exists():
            raise WardnoteError(f"{source} has no tokenizer.json. Copy it there from the original model.")
        else:
            from wardnote.speech.convert import convert

            convert(source, draft)
        Whisper(draft).rehearse()
    except WardnoteError:
        raise
    except Exception as error:  # A foreign folder can fail anywhere in four libraries.
        raise WardnoteError(f"{source} could not be installed: {first_line(error)}") from error
    put_in_place(draft, workshop, name)

"""Put a speaker model into the models folder, whole or not at all."""

import shutil
from pathlib import Path

import numpy as np

from wardnote.audio import RATE
from wardnote.errors import WardnoteError
from wardnote.speakers.config import read_config
from wardnote.speakers.diarizer import Diarizer
from wardnote.speakers.folders import is_speaker_model
from wardnote.speech.catalogue import catalogue, listing_for
from wardnote.speech.download import download
from wardnote.speech.workshop import put_in_place, require_free_name, require_space, workshop_for


def get_speaker_model(name: str) -> None:
    """Download a speaker model of the catalogue from its makers, unless it is installed."""
    listing = listing_for(name)
    with workshop_for(name) as workshop:
        if is_speaker_model(name):
            return
        require_free_name(name)
        require_space(listing.download_mb + listing.installed_mb)
        download(listing, workshop / "download")
        _install(workshop / "download", workshop, name)


def add_speaker_model(source: Path, name: str) -> None:
    """Install a pyannote pipeline folder."""
    read_config(source)
    require_free_name(name)
    if name in catalogue():
        raise WardnoteError(f"{name} is the name of a speech model. Choose another name with --name.")
    with workshop_for(name) as workshop:
        _install(source, workshop, name)


def _install(source: Path, workshop: Path, name: str) -> None:
    draft = workshop / "model"
    notices = [Path(file.name) for file in source.iterdir() if file.name.startswith(("README", "LICEN"))]
    for file in (*read_config(source).files, *notices):
        if (source / file).is_file():
            (draft / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / file, draft / file)
    try:
        # Silence would be answered without loading the model.
        Diarizer(draft).run([(0.1 * np.sin(np.arange(RATE) / 10)).astype(np.float32)])
    except WardnoteError as error:
        raise WardnoteError(str(error).replace(str(draft.absolute()), str(source))) from error
    put_in_place(draft, workshop, name)

"""Put a speech model into the models folder, whole or not at all."""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from wardnote.errors import WardnoteError
from wardnote.folders import models_folder
from wardnote.speech.catalogue import Listing, catalogue
from wardnote.speech.folders import is_converted, is_installed, is_model_name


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


def require_free_name(name: str) -> None:
    if not is_model_name(name):
        raise WardnoteError(f"{name!r} cannot name a model: use letters, digits, dots and hyphens.")
    if (models_folder() / name).exists():
        raise WardnoteError(f"There is already a model named {name}. Choose another name with --name.")


def listing_for(name: str) -> Listing:
    listings = catalogue(None)
    if name not in listings:
        raise WardnoteError(
            f"{name} is not in the catalogue ({', '.join(listings)}). "
            "For a model that you have on disk, run: wardnote models add FOLDER"
        )
    return listings[name]


@contextmanager
def workshop_for(name: str) -> Iterator[Path]:
    """A folder for unfinished work. Whatever a killed process left there goes at the next install."""
    workshop = models_folder() / ".unfinished"
    try:
        models_folder().mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(models_folder() / ".lock"):
            shutil.rmtree(workshop, ignore_errors=True)
            workshop.mkdir()
            try:
                yield workshop
            finally:
                shutil.rmtree(workshop, ignore_errors=True)
    except OSError as error:
        raise WardnoteError(f"{name} could not be installed in {models_folder()}: {error}") from error


def require_space(needed_mb: int) -> None:
    free_mb = shutil.disk_usage(models_folder()).free // 10**6
    if free_mb < needed_mb:
        raise WardnoteError(f"This needs {needed_mb} MB in {models_folder()}, which has {free_mb} MB free.")


def download(listing: Listing, folder: Path) -> None:
    from huggingface_hub import get_token, hf_hub_download
    from huggingface_hub.errors import HfHubHTTPError

    # Only a gated model's download says who is asking.
    token = listing.gated and get_token()
    if token is None:
        raise WardnoteError(f"No Hugging Face token was found. {_access_terms(listing)}")
    for file_name, expected in listing.sha256.items():
        try:
            with online():
                hf_hub_download(
                    listing.repository, file_name, revision=listing.revision, local_dir=folder, token=token
                )
        except Exception as error:  # The hub's client raises its own, its HTTP library's and the system's.
            # The client wraps some refusals in an error about its cache.
            answers = [
                e.response.status_code for e in (error, error.__cause__) if isinstance(e, HfHubHTTPError)
            ]
            if listing.gated and {401, 403}.intersection(answers):
                raise WardnoteError(f"Hugging Face refused the token. {_access_terms(listing)}") from error
            raise WardnoteError(
                f"{listing.repository} could not be downloaded ({_first_line(error)}). Check the network, "
                "or copy the model from another computer and run: wardnote models add FOLDER"
            ) from error
        with (folder / file_name).open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != expected:
                raise WardnoteError(f"{file_name} of {listing.repository} does not match its checksum.")


def _access_terms(listing: Listing) -> str:
    return (
        f"This model is free ({listing.licence}), but its makers ask for an account and contact details. "
        f"Accept their terms at huggingface.co/{listing.repository}, put a read token of that account in "
        "HF_TOKEN and try again. Or copy the model from another computer and run: wardnote models add FOLDER"
    )


@contextmanager
def online() -> Iterator[None]:
    """The hub's client reads HF_HUB_OFFLINE once, on import, so the environment cannot switch it."""
    from huggingface_hub import constants

    was_offline, constants.HF_HUB_OFFLINE = constants.HF_HUB_OFFLINE, False
    try:
        yield
    finally:
        constants.HF_HUB_OFFLINE = was_offline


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
        raise WardnoteError(f"{source} could not be installed: {_first_line(error)}") from error
    put_in_place(draft, workshop, name)


def put_in_place(draft: Path, workshop: Path, name: str) -> None:
    # An incomplete folder of this name would block the rename. It goes with the workshop.
    if (target := models_folder() / name).exists():
        target.rename(workshop / "replaced")
    draft.rename(target)


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__

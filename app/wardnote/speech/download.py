"""Fetch a model of the catalogue from its makers, and check it."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wardnote.errors import WardnoteError
from wardnote.speech.catalogue import Listing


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
                f"{listing.repository} could not be downloaded ({first_line(error)}). Check the network, "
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


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__

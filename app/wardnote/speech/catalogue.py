"""The models that can be downloaded."""

from importlib.resources import files
from typing import Literal

import msgspec

from wardnote.errors import WardnoteError

Purpose = Literal["speech", "speakers"]


class Listing(msgspec.Struct, frozen=True):
    about: str
    repository: str
    revision: str
    licence: str
    download_mb: int
    installed_mb: int
    sha256: dict[str, str]
    purpose: Purpose = "speech"
    # Its makers give it only to accounts that have accepted their terms.
    gated: bool = False


def catalogue(purpose: Purpose | None = "speech") -> dict[str, Listing]:
    """The listings for one purpose, or with None all of them."""
    text = files("wardnote.models").joinpath("catalogue.toml").read_bytes()
    listings = msgspec.toml.decode(text, type=dict[str, Listing])
    return {name: listing for name, listing in listings.items() if purpose in (None, listing.purpose)}


def listing_for(name: str) -> Listing:
    listings = catalogue(None)
    if name not in listings:
        raise WardnoteError(
            f"{name} is not in the catalogue ({', '.join(listings)}). "
            "For a model that you have on disk, run: wardnote models add FOLDER"
        )
    return listings[name]

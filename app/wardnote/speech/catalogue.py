"""The models that can be downloaded."""

from importlib.resources import files

import msgspec


class Listing(msgspec.Struct, frozen=True):
    about: str
    repository: str
    revision: str
    licence: str
    download_mb: int
    installed_mb: int
    sha256: dict[str, str]


def catalogue() -> dict[str, Listing]:
    text = files("wardnote.models").joinpath("catalogue.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, Listing])

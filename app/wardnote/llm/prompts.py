"""What the model is told, by language."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from wardnote.language import language_for


class Prompts(Struct, frozen=True):
    words: str
    roles: str
    names: str
    # The sounds that the word pass must keep.
    hesitations: frozenset[str]


@cache
def prompts_for(language: str) -> Prompts:
    """A language without prompts of its own gets the English ones."""
    folder = files("wardnote.resources") / "prompts"
    own = folder / f"{language_for(language).code}.toml"
    return msgspec.toml.decode((own if own.is_file() else folder / "en.toml").read_bytes(), type=Prompts)

"""One row of a dictionary."""

from typing import Literal

from anyascii import anyascii
from msgspec import Struct

# Only a shipped or approved entry can give a `sure` edit. A demoted one was rejected too often, and a
# retired one is never proposed, even if it is shipped.
Trust = Literal["shipped", "approved", "unapproved", "learned", "demoted", "retired"]
# What makes two entries the same: the language, the heard form's key and the term.
Pair = tuple[str, str, str]


class Entry(Struct, frozen=True):
    term: str
    # Without a heard form, the term is found by its sound or its spelled-out letters.
    heard: str = ""
    # Without a language, the entry serves them all.
    language: str = ""
    category: str = ""
    # The heard form is also an ordinary word.
    ambiguous: bool = False
    trust: Trust = "approved"

    @property
    def pair(self) -> Pair:
        return self.language, form_key(self.heard), self.term


def form_key(heard: str) -> str:
    """The same for every spacing and case of a heard form."""
    return "".join(filter(str.isalnum, heard.lower()))


def name_key(name: str) -> str:
    """The same for the spellings of one name: héparine, Heparin."""
    return form_key(anyascii(name)).removesuffix("e")

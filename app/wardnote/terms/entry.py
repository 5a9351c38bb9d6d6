"""One row of a dictionary."""

from typing import Literal

from msgspec import Struct

# Only a shipped or approved entry can give a `sure` edit.
Trust = Literal["shipped", "approved", "unapproved", "learned"]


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

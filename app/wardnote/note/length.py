"""How long a note can be. Eight hours of speech are about half of this."""

from wardnote.errors import WardnoteError

LONGEST_NOTE = 1_000_000
TOO_LONG = "A note can have at most 1,000,000 characters."


def check_length(characters: int, place: str = "") -> None:
    if characters > LONGEST_NOTE:
        raise WardnoteError(f"{place}: {TOO_LONG}" if place else TOO_LONG)

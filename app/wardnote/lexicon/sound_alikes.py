"""Drugs that are known to be mistaken for one another."""

from functools import cache
from importlib.resources import files

from wardnote.lexicon.entry import name_key
from wardnote.lexicon.shipped import shipped_rows


@cache
def _pairs() -> dict[str, dict[str, str]]:
    """For each name's key, its neighbours and itself in tall-man letters."""
    pairs: dict[str, dict[str, str]] = {}
    for row in shipped_rows(files("wardnote.dictionaries") / "sound-alike-drugs.csv"):
        both = {name_key(name): name for name in row.values()}
        for key in both:
            pairs.setdefault(key, {}).update(both)
    return pairs


def neighbours(name: str) -> tuple[str, ...]:
    """In ordinary letters, as they would be written in a note."""
    key = name_key(name)
    return tuple(_plain(other) for other_key, other in _pairs().get(key, {}).items() if other_key != key)


def tall_man(name: str) -> str:
    """The name with the letters that tell it from its neighbours in capitals. For the screen only."""
    key = name_key(name)
    lettering = _pairs().get(key, {}).get(key, "")
    if lettering == _plain(lettering):
        return name
    tall = lettering.ljust(len(name))
    return "".join(
        letter.upper() if model.isupper() else letter for letter, model in zip(name, tall, strict=False)
    )


def _plain(lettering: str) -> str:
    """A brand keeps its capital: it starts with just one."""
    if lettering[1:] == lettering[1:].lower() or not lettering.isalpha():
        return lettering
    return lettering.capitalize() if lettering[:2].istitle() else lettering.lower()

"""What an annotator must know about an entry before the whole ward gets it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from wardnote.language import LANGUAGES, Language
from wardnote.language.base import is_latin
from wardnote.lexicon.entry import Entry, form_key
from wardnote.lexicon.lexicon import lexicon_for
from wardnote.safety.guard import check_edit
from wardnote.terms.dictionary import Dictionary, shipped_dictionary


@dataclass(frozen=True)
class Vetted:
    # With the category "drug" if its term is a known one, whatever it was given as.
    entry: Entry
    # Why it cannot be approved, or "".
    refusal: str = ""
    is_ordinary: bool = False
    looks_like_a_name: bool = False
    # Entries that give the same heard form another term.
    collisions: tuple[Entry, ...] = ()


class Vetter:
    def __init__(self, ward_dictionary: Callable[[str], Dictionary], names: Iterable[str]) -> None:
        """`names` are those of patients and staff."""
        self._ward_dictionary = ward_dictionary
        parted = [name.split() for name in names]
        # One word in Latin letters is half a name, and may as well be an eponym such as Foley.
        self._full_names = {form_key("".join(n)) for n in parted if len(n) > 1 or not is_latin(n[0])}
        self._name_parts = {form_key(part) for name in parted for part in name if len(part) > 2}

    def vet(self, entry: Entry) -> Vetted:
        form, languages = form_key(entry.heard), _languages_of(entry)
        if any(lexicon_for(language).category(entry.term) == "drug" for language in languages):
            entry = replace(entry, category="drug")
        if not form_key(entry.term):
            return Vetted(entry, "There is no term.")
        if not self._full_names.isdisjoint((form, form_key(entry.term))):
            return Vetted(entry, "It is the name of a patient or a colleague.", looks_like_a_name=True)
        if not form:
            return Vetted(entry)
        heard = entry.heard
        listed = [
            other
            for language in languages
            for dictionary in (self._ward_dictionary(language.code), shipped_dictionary(language))
            for other in dictionary.by_form.get(form, ())
        ]
        return Vetted(
            entry,
            refusal=_refusal(entry, languages),
            is_ordinary=any(other.ambiguous for other in listed if other.trust == "shipped")
            or any(lexicon_for(each).is_everyday(heard) for each in languages),
            looks_like_a_name=not self._name_parts.isdisjoint(map(form_key, heard.split()))
            or any(re.fullmatch(each.full_name, heard, re.IGNORECASE) for each in languages),
            collisions=tuple({other.term: other for other in listed if other.term != entry.term}.values()),
        )


def _refusal(entry: Entry, languages: list[Language]) -> str:
    """One language that allows it is enough, and the guard takes most of a large import's time."""
    reasons = []
    for language in languages:
        verdict = check_edit(entry.heard, 0, len(entry.heard), entry.term, language.code, "taught")
        if verdict.allowed:
            return ""
        reasons.append(verdict.reason)
    return reasons[0]


def _languages_of(entry: Entry) -> list[Language]:
    """An entry with no language can fire in any that is written as its heard form is."""
    if entry.language:
        return [LANGUAGES[entry.language]]
    if not entry.heard:
        return [LANGUAGES["en"]]
    return [language for language in LANGUAGES.values() if language.writes_latin == is_latin(entry.heard)]

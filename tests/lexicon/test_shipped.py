import unicodedata

import pytest

from wardnote.language import LANGUAGES
from wardnote.lexicon.entry import form_key
from wardnote.lexicon.shipped import shipped_entries
from wardnote.safety.guard import check_edit

CATEGORIES = (
    "drug device dressing procedure test diagnosis symptom anatomy organism substance route frequency general"
)


@pytest.mark.parametrize(("language", "least"), [("ko", 3000), ("vi", 500), ("fr", 500), ("en", 500)])
def test_each_language_ships_enough_well_formed_terms(language, least):
    entries = shipped_entries(language)
    assert len({entry.term for entry in entries}) >= least
    assert {entry.category for entry in entries} <= set(CATEGORIES.split())
    assert all(unicodedata.is_normalized("NFC", entry.term + entry.heard) for entry in entries)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_shipped_form_passes_the_guard(language):
    pairs = [(entry.heard, entry.term) for entry in shipped_entries(language) if entry.heard]
    assert [
        pair
        for pair in pairs
        if not check_edit(pair[0], 0, len(pair[0]), pair[1], language, "taught").allowed
    ] == []


def test_a_korean_form_of_one_syllable_is_marked_ambiguous():
    assert [e for e in shipped_entries("ko") if len(form_key(e.heard)) == 1 and not e.ambiguous] == []

"""Whether some words are nothing but other words, spelt another way."""

import re
from functools import lru_cache
from typing import Literal

from wardnote.language.spelling import firm_length
from wardnote.lexicon.entry import form_key, name_key
from wardnote.lexicon.lexicon import Lexicon, is_abbreviation
from wardnote.safety.facts import NEGATING_PREFIXES, opposites_of

# What stands behind an edit. "listed": its term is in a dictionary or formulary. "audio": that, and the
# recording bears it out. "taught": a dictionary or a person gave this very pair.
Backing = Literal["none", "listed", "audio", "taught"]

# Distances are those of Ear.distance, where a wrong consonant costs 1.
FAITHFUL = 0.35
LOOSEST_PER_SOUND = 0.2
LOOSEST_PER_SOUND_WITH_AUDIO = 0.36
_ORDINARY = 2.5

NOT_ALIKE = "It does not sound like what was heard."


@lru_cache(maxsize=50_000)
def objection(heard: str, term: str, has_fact: bool, lexicon: Lexicon, backing: Backing) -> str | None:
    """Why `term` cannot stand for `heard`, or None. `has_fact`: either holds a number, negation or the like."""
    language, ear = lexicon.language, lexicon.ear
    is_listed = term in lexicon.meanings(heard)
    if swap := _swaps_terms(heard, term, lexicon, backing):
        return swap
    is_term = backing != "none" or is_listed or lexicon.category(term) is not None
    if not is_term and _is_own_word(term, lexicon):
        is_homophone = language.pronounce(heard) == language.pronounce(term)
        return (
            None if is_homophone and not has_fact and not _shifts_prefix(heard, term, lexicon) else NOT_ALIKE
        )
    if max(term) > "ỹ":
        return None if backing == "taught" and not has_fact else NOT_ALIKE

    sounds = ear.sounds(heard)
    distance = 0.0 if form_key(heard) == form_key(term) else ear.distance(sounds, term)
    if any(
        ear.distance(sounds, opposite) < distance + (backing != "taught") * 0.01
        for opposite in opposites_of(term)
    ):
        return "It could turn a term into its opposite, such as hypo into hyper."
    if is_listed or (backing == "taught" and not has_fact):
        return None
    if _shifts_prefix(heard, term, lexicon):
        return "It joins or splits a prefix that negates."
    if has_fact and not is_term and max(heard) <= "ỹ":
        return "It changes a number, unit, negation, side, route or time."
    is_strict = has_fact or not is_term or is_abbreviation(term) or any(map(str.isdigit, term))
    loosest = (LOOSEST_PER_SOUND_WITH_AUDIO if backing == "audio" else LOOSEST_PER_SOUND) * firm_length(
        sounds
    )
    if distance > (min(loosest, FAITHFUL * (1 + firm_length(sounds) // 7)) if is_strict else loosest):
        return NOT_ALIKE
    if distance and _has_spare_ends(heard, term, distance, lexicon):
        return "It adds or drops a word."
    if distance > 0.1 and (rival := _better_name(sounds, term, distance, lexicon, backing)):
        return f"What was heard sounds more like {rival}."
    return None


def _swaps_terms(heard: str, term: str, lexicon: Lexicon, backing: Backing) -> str | None:
    if form_key(heard) == form_key(term) or term in lexicon.meanings(heard):
        return None
    is_respelt = name_key(heard) == name_key(term)
    if not is_respelt and (lexicon.category(heard) or (heard.isupper() and is_abbreviation(heard))):
        return f"{heard} is a valid term as it stands."
    meanings = lexicon.meanings(heard)
    if meanings and name_key(term) not in map(name_key, meanings):
        # A ward may spell a term its own way, but not give its sound to a different one.
        is_new_spelling = backing == "taught" and not lexicon.category(term)
        if not is_new_spelling and lexicon.ear.distance(lexicon.ear.sounds(heard), term) > 0.1:
            return f"{heard} stands for {min(meanings)}."
    return None


def _is_own_word(words: str, lexicon: Lexicon) -> bool:
    """An ordinary word of the note's language, as opposed to a foreign term."""
    language = lexicon.language
    atoms = language.atoms(words)
    return max(words) > "ỹ" or (
        language.writes_latin and all(language.frequency(atom.text) >= _ORDINARY for atom in atoms)
    )


def _shifts_prefix(heard: str, term: str, lexicon: Lexicon) -> bool:
    """As between "a symptomatic" and "asymptomatic"."""
    for split, joined in ((heard, term), (term, heard)):
        prefix, _, rest = split.lower().partition(" ")
        if (
            prefix in NEGATING_PREFIXES
            and joined.lower() == prefix + rest
            and lexicon.language.frequency(rest) > 2
        ):
            return True
    return False


def _has_spare_ends(heard: str, term: str, distance: float, lexicon: Lexicon) -> bool:
    """A word that the likeness is better without is not part of it."""
    ear = lexicon.ear
    atoms = [ear.atom_sounds(atom.text) for atom in lexicon.language.atoms(heard)]
    words = re.split("[ -]", term)
    shorter = [(ear.join(part), term) for part in (atoms[1:], atoms[:-1]) if part]
    shorter += [(ear.join(atoms), " ".join(part)) for part in (words[1:], words[:-1]) if part]
    return any(ear.distance(*pair) < distance - FAITHFUL for pair in shorter)


def _better_name(sounds: str, term: str, distance: float, lexicon: Lexicon, backing: Backing) -> str | None:
    for index, margin in ((lexicon.common_names, FAITHFUL), (lexicon.rare_names, 2 * FAITHFUL)):
        for rival in index.nearest(sounds)[:1]:
            is_plainly_said = rival.distance <= FAITHFUL
            lead = margin if is_plainly_said else 2.5 if backing == "audio" else 1.0
            if rival.distance + lead < distance and name_key(rival.entry.term) != name_key(term):
                return rival.entry.term
    return None

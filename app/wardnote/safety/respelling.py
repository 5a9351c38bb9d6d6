"""Whether some words are nothing but other words, spelt another way."""

import re
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Literal

from wardnote.language.base import is_latin
from wardnote.language.spelling import FAITHFUL, LOOSEST_PER_SOUND, LOOSEST_PER_SOUND_WITH_AUDIO, firm_length
from wardnote.lexicon.entry import form_key, name_key
from wardnote.lexicon.lexicon import Lexicon, is_abbreviation
from wardnote.safety.facts import NEGATING_PREFIXES, opposites_of

# What stands behind an edit. "listed": its term is in a dictionary or formulary. "audio": that, and the
# recording bears it out. "taught": a dictionary or a person gave this very pair.
Backing = Literal["none", "listed", "audio", "taught"]

# On the Zipf scale.
_REAL_WORD, _ORDINARY = 1.5, 2.5

# The letters after a name that say which kind it is: vitamin D, metoprolol XL.
_TAG = re.compile(r"(?<= )[A-Z]{1,3}\b")

NOT_ALIKE = "It does not sound like what was heard."


@lru_cache(maxsize=50_000)
def objection(heard: str, term: str, has_fact: bool, lexicon: Lexicon, backing: Backing) -> str | None:
    """Why `term` cannot stand for `heard`, or None. `has_fact`: either holds a number, a side or the like."""
    language, ear = lexicon.language, lexicon.ear
    is_listed, is_respaced = term in lexicon.meanings(heard), form_key(heard) == form_key(term)
    if len(heard) == 2 and is_respaced and heard[0].isupper() and heard[1:] != term[1:]:
        return f"{heard} and {term} may be different terms."
    if not (is_listed or is_respaced) and (swap := _swaps_terms(heard, term, lexicon, backing)):
        return swap
    if not is_listed and not is_abbreviation(term) and _shifts_prefix(heard, term, lexicon):
        return "It joins or splits a prefix that negates."
    is_backed = backing != "none" and not _swaps_own_words(heard, term, has_fact, lexicon)
    is_term = is_backed or is_listed or lexicon.category(term) is not None
    if has_fact and not is_listed and is_latin(heard) and not (is_term and " " in heard):
        return "It changes a number, unit, negation, side, route or time."
    if not is_latin(term) or (not is_term and _is_own_word(term, lexicon)):
        is_homophone = is_respaced or language.pronounce(heard) == language.pronounce(term)
        if not is_respaced and re.search(language.health_words, heard, re.IGNORECASE):
            return "It takes away a part of the body or a symptom."
        if not is_respaced and re.fullmatch(language.counters, heard, re.IGNORECASE):
            return "It changes a number, unit, negation, side, route or time."
        # A taught word that only gains or loses a syllable has gained or lost a meaning (비정상, 정상).
        is_taught = (
            backing == "taught"
            and form_key(term) not in form_key(heard)
            and form_key(heard) not in form_key(term)
        )
        return None if (is_homophone or is_taught) and not has_fact else NOT_ALIKE

    sounds = ear.sounds(heard)
    distance = 0.0 if is_respaced else ear.distance(sounds, term)
    tie = 0 if backing == "taught" else 0.01
    if any(ear.distance(sounds, opposite) < distance + tie for opposite in opposites_of(term)):
        return "It could turn a term into its opposite, such as hypo into hyper."
    shorter = (term[: number.start()] + term[number.end() :] for number in re.finditer(r"\d+", term))
    is_unheard = distance > 0.1 or (
        not is_respaced and any(ear.distance(sounds, each) <= distance for each in shorter)
    )
    if not is_listed and is_unheard and not _says_digits(heard, term, lexicon):
        return "It adds a number."
    is_risky = has_fact or _holds_another_term(heard, term, lexicon)
    if is_listed:
        return None
    if backing == "taught" and not is_risky:
        negated = (ear.distance(sounds, prefix + term, FAITHFUL + 0.01) for prefix in NEGATING_PREFIXES)
        if distance > FAITHFUL and any(each <= FAITHFUL for each in negated):
            return "It drops a prefix that negates."
        return _changes_a_drug(heard, term, distance, lexicon)
    per_sound = LOOSEST_PER_SOUND_WITH_AUDIO if backing == "audio" else LOOSEST_PER_SOUND
    loosest = per_sound * firm_length(sounds)
    if is_risky or not is_term or _allows_no_slip(heard, term, lexicon):
        loosest = min(loosest, FAITHFUL)
    if distance > loosest:
        return NOT_ALIKE
    if distance > FAITHFUL and _has_spare_ends(heard, term, distance, lexicon):
        return "It adds or drops a word."
    if distance > 0.1 and (rival := _better_name(sounds, term, distance, lexicon, backing)):
        return f"What was heard sounds more like {rival}."
    return None


def _changes_a_drug(heard: str, term: str, distance: float, lexicon: Lexicon) -> str | None:
    """A taught name for a drug may be any nickname, but not another drug's, nor its own with a word more."""
    if distance <= FAITHFUL or lexicon.category(term) != "drug":
        return None
    ear, words = lexicon.ear, heard.split()
    for part in (words[1:], words[:-1]) if len(words) > 1 else ():
        if ear.distance(ear.sounds(" ".join(part)), term) <= FAITHFUL:
            return "It adds or drops a word."
    for index in (lexicon.common_names, lexicon.rare_names):
        for rival in index.nearest(ear.sounds(heard))[:1]:
            if rival.distance <= FAITHFUL and name_key(rival.entry.term) != name_key(term):
                return f"What was heard sounds more like {rival.entry.term}."
    return None


def _swaps_own_words(heard: str, term: str, has_fact: bool, lexicon: Lexicon) -> bool:
    """That a list has "dessous" is no reason to put it for "dessus". A split term has more words."""
    atoms = lexicon.language.atoms
    is_split = len(atoms(heard)) > len(atoms(term)) and not has_fact
    return not is_split and _is_own_word(heard, lexicon) and _is_own_word(term, lexicon)


def _says_digits(heard: str, term: str, lexicon: Lexicon) -> bool:
    """Whether each number in the term (N95) is among the heard words. One digit can be there by chance."""
    atoms = lexicon.language.atoms(heard)
    runs = (heard[first.start : last.end] for first, last in combinations_with_replacement(atoms, 2))
    digits = set(re.findall(r"\d+", term))
    return not digits or digits <= {n for n in map(lexicon.language.number_value, runs) if n and len(n) > 1}


def _allows_no_slip(heard: str, term: str, lexicon: Lexicon) -> bool:
    """One wrong sound makes another abbreviation, and a real word may be a term that no list has."""
    is_a_word = heard.isalpha() and is_latin(heard) and lexicon.language.frequency(heard.lower()) > _REAL_WORD
    return is_a_word or is_abbreviation(term) or any(map(str.isdigit, term))


def _holds_another_term(heard: str, term: str, lexicon: Lexicon) -> bool:
    """Whether one of several heard words is a term in its own right that the edit would do away with."""
    words, key = heard.split(), name_key(term)
    for word in words if len(words) > 1 else ():
        terms = {word} if len(word) > 3 and lexicon.category(word) else lexicon.meanings(word)
        if len(word) > 2 and terms and not any(name_key(each) in key for each in terms):
            return True
    return False


def _swaps_terms(heard: str, term: str, lexicon: Lexicon, backing: Backing) -> str | None:
    is_respelt = name_key(heard) == name_key(term)
    is_letters = heard.isupper() and is_latin(heard) and (len(heard) == 1 or is_abbreviation(heard))
    if not is_respelt and (lexicon.category(heard) or is_letters):
        return f"{heard} is a valid term as it stands."
    meanings = lexicon.meanings(heard)
    if meanings and name_key(term) not in map(name_key, meanings):
        # A ward may spell a term its own way, but not give its sound to a different one.
        keeps_tags = _TAG.findall(term) in map(_TAG.findall, meanings)
        is_new_spelling = backing == "taught" and keeps_tags and not lexicon.category(term)
        if not is_new_spelling and lexicon.ear.distance(lexicon.ear.sounds(heard), term) > 0.1:
            return f"{heard} stands for {min(meanings)}."
    return None


def _is_own_word(words: str, lexicon: Lexicon) -> bool:
    """An ordinary word of the note's language, as opposed to a foreign term."""
    language = lexicon.language
    return language.writes_latin and all(
        language.frequency(a.text) >= _ORDINARY for a in language.atoms(words)
    )


def _shifts_prefix(heard: str, term: str, lexicon: Lexicon) -> bool:
    """As between "a symptomatic" and "asymptomatic", or "la symétrie" and "l'asymétrie"."""
    old, new = ({atom.text for atom in lexicon.language.atoms(words)} for words in (heard, term))
    return any(
        prefix + rest in joined and (lexicon.language.frequency(rest) > 2 or lexicon.category(rest))
        for split, joined in ((old - new, new - old), (new - old, old - new))
        for rest in split
        for prefix in NEGATING_PREFIXES
        if len(rest) > 3
    )


def _has_spare_ends(heard: str, term: str, distance: float, lexicon: Lexicon) -> bool:
    """A word that the likeness is better without is not part of it."""
    ear = lexicon.ear
    atoms = [ear.atom_sounds(atom.text) for atom in lexicon.language.atoms(heard)]
    words = re.split("[ -]", term)
    shorter = [(ear.join(part), term) for part in (atoms[1:], atoms[:-1]) if part]
    shorter += [(ear.join(atoms), " ".join(part)) for part in (words[1:], words[:-1]) if part]
    return any(ear.distance(*pair, distance) < distance - FAITHFUL for pair in shorter)


def _better_name(sounds: str, term: str, distance: float, lexicon: Lexicon, backing: Backing) -> str | None:
    for index, margin in ((lexicon.common_names, FAITHFUL), (lexicon.rare_names, 2 * FAITHFUL)):
        for rival in index.nearest(sounds)[:1]:
            is_plainly_said = rival.distance <= FAITHFUL
            lead = margin if is_plainly_said else 2.5 if backing == "audio" else 1.0
            if rival.distance + lead < distance and name_key(rival.entry.term) != name_key(term):
                return rival.entry.term
    return None

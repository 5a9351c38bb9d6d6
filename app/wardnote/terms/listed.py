"""Finds listed forms and spelled-out letters, and names the step that found each.

The steps are "exact", "particle" (inside a word, with its particle), "phrase" (across several words),
"spacing" (ignoring spaces), "syllable" (a form of one syllable) and "letters".
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise, product

from wardnote.language import LANGUAGES, Language
from wardnote.language.spelling import FAITHFUL
from wardnote.lexicon.entry import Entry, form_key
from wardnote.lexicon.lexicon import lexicon_for
from wardnote.note.transcript import Source, Span
from wardnote.safety.facts import NEGATING_PREFIXES
from wardnote.terms.chance import FEW_SOUNDS, Chance, chance_of_ordinary, is_common
from wardnote.terms.dictionary import Dictionary
from wardnote.terms.match import Match
from wardnote.terms.sentence import Sentence

_REASONS = {
    "dictionary": "In the dictionary.",
    "rule": "Spelled-out letters.",
    "learned": "This correction was made in an earlier note.",
}
_MOST_LETTERS = 7
# Each turns some drug's name into another's.
_DRUG_PREFIXES = (
    "ar",
    "des",
    "dex",
    "dextro",
    "es",
    "fos",
    "hydro",
    "iso",
    "levo",
    "methyl",
    "nor",
    "oxy",
    "val",
)


def listed_matches(sentence: Sentence, dictionaries: Sequence[Dictionary]) -> list[Match]:
    """Of the dictionaries that list a form, the first overrides the rest. The last is the shipped one."""
    return _Finder(sentence, dictionaries).matches()


@cache
def _letters_by_name(language: Language) -> dict[tuple[str, ...], str]:
    names: dict[tuple[str, ...], str] = {}
    for letter, spoken in language.letter_names.items():
        for name in spoken if len(letter) == 1 else ():
            atoms = tuple(atom.text for atom in language.atoms(name))
            names[atoms] = names.get(atoms, "") + letter
    return names


class _Finder:
    def __init__(self, sentence: Sentence, dictionaries: Sequence[Dictionary]) -> None:
        self._sentence, self._dictionaries = sentence, dictionaries
        self._language, self._text = sentence.language, sentence.text
        self._longest = max(dictionary.longest_form for dictionary in dictionaries)
        self._letters = _letters_by_name(self._language)

    def matches(self) -> list[Match]:
        """Each ends its word, or leads into another that does (유린아웃풋), in a chain of any length."""
        found: dict[int, list[tuple[Match, int | None]]] = {}
        for start in self._sentence.word_starts:
            waiting = [start]
            while waiting:
                if (first := waiting.pop()) not in found:
                    found[first] = list(self._from(first, is_glued=first != start))
                    waiting += (rest for _, rest in reversed(found[first]) if rest)
        kept: dict[int, list[Match]] = {}
        for first in sorted(found, reverse=True):
            kept[first] = [match for match, rest in found[first] if not rest or kept[rest]]
        return [match for first in found for match in kept[first]]

    def _from(self, first: int, is_glued: bool) -> Iterator[tuple[Match, int | None]]:
        """The matches that start at an atom, each with the atom at which its word goes on, if it does."""
        for last, entries, source in (*self._forms(first), *self._abbreviations(first)):
            ends_word = self._language.may_end_at(self._text, self._sentence.atoms[last].end)
            is_compound = is_glued or not ends_word
            if is_compound and last == first:
                continue
            # Letters take no part of a later word: 아이브이 피알엔 is not IVP and RN.
            if (
                source == "rule"
                and not ends_word
                and " " in self._sentence.words(self._sentence.span(first, last))
            ):
                continue
            if match := self._judge(first, last, entries, source, is_compound):
                yield match, None if ends_word else last + 1

    def _forms(self, first: int) -> Iterator[tuple[int, list[Entry], Source]]:
        form = ""
        for last, atom in self._sentence.runs_from(first):
            form += atom.text
            if len(form) > self._longest:
                return
            listed = [
                entries for dictionary in self._dictionaries if (entries := dictionary.by_form.get(form))
            ]
            if listed:
                # A lesson that nobody has approved overrides nothing: it only competes.
                entries = (
                    listed[0] + listed[1]
                    if len(listed) > 1 and listed[0][0].trust in ("learned", "demoted")
                    else listed[0]
                )
                yield last, entries, "learned" if entries[0].trust == "learned" else "dictionary"

    def _abbreviations(self, first: int) -> Iterator[tuple[int, list[Entry], Source]]:
        atoms = []
        for _, atom in self._sentence.runs_from(first):
            atoms.append(atom.text)
            if len(atoms) == 3 * _MOST_LETTERS:
                break
        found: dict[int, list[Entry]] = {}
        unlisted: dict[int, str] = {}
        for count, letters in self._spell(atoms, 0, ""):
            listed = (entries for each in self._dictionaries if (entries := each.by_letters.get(letters)))
            if entries := next(listed, None):
                found.setdefault(count, []).extend(entries)
            elif len(letters) > 2 and letters.isalpha() and not self._language.writes_latin:
                unlisted.setdefault(count, letters)
        for count, entries in found.items():
            yield first + count - 1, entries, "rule"
        for count in unlisted.keys() - found.keys():
            last = first + count - 1
            if not (self._ends_in_a_word(first, last) or self._holds_a_listed_word(first, last)):
                yield last, [Entry(unlisted[count], trust="unapproved")], "rule"

    def _holds_a_listed_word(self, first: int, last: int) -> bool:
        """피오 큐디 is PO and QD, not POQD."""
        starts = [n for n in range(first, last + 1) if n == first or n in self._sentence.word_starts]
        words = ([atom.text for atom in self._sentence.atoms[a:b]] for a, b in pairwise([*starts, last + 1]))
        return len(starts) > 1 and any(
            count == len(word) and (letters in each.by_letters or "".join(word) in each.by_form)
            for word in words
            for count, letters in self._spell(word, 0, "")
            for each in self._dictionaries
        )

    def _ends_in_a_word(self, first: int, last: int) -> bool:
        """비피 유지 is BP and the word for "kept", not BPUG."""
        start = max((n for n in range(first + 1, last + 1) if n in self._sentence.word_starts), default=last)
        syllables = tuple(atom.text for atom in self._sentence.atoms[start : last + 1])
        return syllables not in self._letters and start < last and is_common(self._sentence, start, last)

    def _spell(self, atoms: list[str], used: int, letters: str) -> Iterator[tuple[int, str]]:
        if len(letters) > 1:
            yield used, letters
        for end in range(used + 1, min(used + 3, len(atoms)) + 1) if len(letters) < _MOST_LETTERS else ():
            for letter in self._letters.get(tuple(atoms[used:end]), ""):
                if letters or letter.isalpha():
                    yield from self._spell(atoms, end, letters + letter)

    def _judge(
        self, first: int, last: int, entries: list[Entry], source: Source, is_compound: bool
    ) -> Match | None:
        sentence, best = self._sentence, entries[0]
        span, weight = sentence.span(first, last), sentence.weight(first, last)
        heard = sentence.words(span)
        if any(entry.term == heard for entry in entries) or sentence.is_a_name(span):
            return None
        step = "letters" if source == "rule" else self._step(first, last, span, best)
        is_split = heard.count(" ") > max(best.heard.count(" "), best.term.count(" ") + best.term.count("-"))
        is_ambiguous = any(entry.ambiguous for entry in entries)
        # Someone on the ward wrote this very form down, so it is not there by chance.
        is_taught = best.trust not in ("shipped", "demoted") and bool(best.heard) and not is_split
        chance = Chance.UNLIKELY
        if not is_taught:
            chance = chance_of_ordinary(
                sentence, first, last, is_split, is_ambiguous, is_letters=source == "rule"
            )
        if chance is Chance.LIKELY:
            return None

        if best.category == "drug" and (longer := self._with_prefix(first, last, best.term, _DRUG_PREFIXES)):
            whole, drugs = sentence.span(longer[0], last), (Entry(longer[1], category="drug"),)
            return Match(whole, drugs, "sound", "sound", weight, reason="", doubt="It sounds like this.")

        negated = self._with_prefix(first, last, best.term, NEGATING_PREFIXES)
        meanings = self._meanings(entries, sentence.sounds(first, last))
        doubts = {
            "This sound has more than one meaning.": len(meanings) > 1,
            "No listed abbreviation has these letters.": best.trust == "unapproved" and not best.heard,
            "Nobody has approved this yet.": best.trust in ("learned", "unapproved"),
            "Reviewers often reject this.": best.trust == "demoted",
            "This is also an ordinary word.": is_ambiguous or chance is Chance.POSSIBLE,
            "It is only a part of the word.": bool(negated)
            or (is_compound and (weight < FEW_SOUNDS or best.category == "drug")),
        }
        doubt = next((doubt for doubt, applies in doubts.items() if applies), "")
        # Less a little, so that one long match beats two short ones, and a listed form beats a rule.
        handicap = 0.5 + 0.1 * (source == "rule") + 2 * (best.trust == "unapproved" and not best.heard)
        return Match(
            span, meanings, source, step, weight - handicap + 0.2 * is_taught, _REASONS[source], doubt
        )

    def _with_prefix(
        self, first: int, last: int, term: str, prefixes: Iterable[str]
    ) -> tuple[int, str] | None:
        """The start and name of a longer term that was split: 에이 페브릴 is "afebrile", not "febrile"."""
        sentence, lexicon = self._sentence, lexicon_for(self._language)
        starts = [n for n in range(max(0, first - 3), first) if n in sentence.word_starts]
        for start, name in product(starts[-1:], (prefix + term.lower() for prefix in prefixes)):
            if (
                lexicon.category(name)
                and lexicon.ear.distance(sentence.sounds(start, last), name) <= FAITHFUL
            ):
                return start, name
        return None

    def _meanings(self, entries: list[Entry], sounds: str) -> tuple[Entry, ...]:
        """A shipped form also stands for any of the ward's own terms that is read just the same."""
        if entries[0].trust == "shipped":
            entries = sorted(entries, key=lambda entry: -LANGUAGES["en"].frequency(entry.term.lower()))
            wards = (
                found for each in self._dictionaries[:-1] for found in each.sounds.nearest(sounds, "quick")
            )
            same = [entry for distance, entry in wards if distance <= 0.1 and not entry.heard]
            if not {entry.term.lower() for entry in same} & {entry.term.lower() for entry in entries}:
                entries = same[:1] + entries
        terms: dict[str, Entry] = {}
        for entry in entries:
            terms.setdefault(entry.term, entry)
        return tuple(terms.values())

    def _step(self, first: int, last: int, span: Span, entry: Entry) -> str:
        heard = self._sentence.words(span)
        if len(form_key(heard)) == 1 or (
            first == last and entry.ambiguous and self._sentence.weight(first, last) < 4
        ):
            return "syllable"
        if heard.lower() != entry.heard.lower():
            return "spacing"
        if " " in heard:
            return "phrase"
        return "particle" if self._text[span.end : span.end + 1].isalpha() else "exact"

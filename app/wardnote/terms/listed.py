"""Finds listed forms and spelled-out letters, and names the step that found each.

The steps are "exact", "particle" (inside a word, with its particle), "phrase" (across several words),
"spacing" (ignoring spaces), "syllable" (a form of one syllable) and "letters".
"""

from collections.abc import Iterator, Sequence
from functools import cache

from wardnote.language import Language
from wardnote.lexicon.entry import Entry, form_key
from wardnote.lexicon.lexicon import EVERYDAY
from wardnote.note.transcript import Source, Span
from wardnote.terms.dictionary import Dictionary
from wardnote.terms.match import Match
from wardnote.terms.sentence import Sentence

# On the Zipf scale: a word this frequent means itself, whatever else it spells.
_VERY_COMMON = 5.0
# A form this short turns up by chance inside and between ordinary words.
_FEW_SOUNDS = 7
_MOST_LETTERS = 7


def listed_matches(sentence: Sentence, dictionaries: Sequence[Dictionary]) -> list[Match]:
    """Of the dictionaries that list a form, the first overrides the rest."""
    return _Finder(sentence, dictionaries).matches()


@cache
def _letters_by_name(language: Language) -> dict[tuple[str, ...], str]:
    names: dict[tuple[str, ...], str] = {}
    for letter, spoken in language.letter_names.items():
        for name in spoken if letter.isalpha() else ():
            atoms = tuple(atom.text for atom in language.atoms(name))
            names[atoms] = names.get(atoms, "") + letter
    return names


class _Finder:
    def __init__(self, sentence: Sentence, dictionaries: Sequence[Dictionary]) -> None:
        self._sentence, self._dictionaries = sentence, dictionaries
        self._language, self._text = sentence.language, sentence.text
        self._longest = max(dictionary.longest_form for dictionary in dictionaries)
        self._letters = _letters_by_name(self._language)
        self._found: dict[int, list[Match]] = {}

    def matches(self) -> list[Match]:
        for first, atom in enumerate(self._sentence.atoms):
            if self._language.starts_word(self._text, atom.start):
                self._from(first, is_glued=False)
        return [match for matches in self._found.values() for match in matches]

    def _from(self, first: int, is_glued: bool) -> list[Match]:
        """The matches that start at an atom. Each ends its word, or leads into another (유린아웃풋)."""
        if first not in self._found:
            self._found[first] = []
            for last, entries, source in (*self._forms(first), *self._abbreviations(first)):
                ends_word = self._language.may_end_at(self._text, self._sentence.atoms[last].end)
                is_compound = is_glued or not ends_word
                if is_compound and last == first:
                    continue
                match = self._judge(first, last, entries, source, is_compound)
                if match and (ends_word or self._from(last + 1, is_glued=True)):
                    self._found[first].append(match)
        return self._found[first]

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
                    if len(listed) > 1 and listed[0][0].trust == "learned"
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
            elif len(letters) > 2 and not self._language.writes_latin:
                unlisted.setdefault(count, letters)
        for count, entries in found.items():
            yield first + count - 1, entries, "rule"
        for count in unlisted.keys() - found.keys():
            yield first + count - 1, [Entry(unlisted[count], trust="unapproved")], "rule"

    def _spell(self, atoms: list[str], used: int, letters: str) -> Iterator[tuple[int, str]]:
        if len(letters) > 1:
            yield used, letters
        for end in range(used + 1, min(used + 3, len(atoms)) + 1) if len(letters) < _MOST_LETTERS else ():
            for letter in self._letters.get(tuple(atoms[used:end]), ""):
                yield from self._spell(atoms, end, letters + letter)

    def _judge(
        self, first: int, last: int, entries: list[Entry], source: Source, is_compound: bool
    ) -> Match | None:
        sentence = self._sentence
        span, weight = sentence.span(first, last), sentence.weight(first, last)
        heard, best = sentence.words(span), entries[0]
        entries = list({entry.term: entry for entry in reversed(entries)}.values())[::-1]
        if any(entry.term == heard for entry in entries) or sentence.is_a_name(span):
            return None
        is_split = heard.count(" ") > best.heard.count(" ")
        step = "letters" if source == "rule" else self._step(first, last, span, best)
        doubt = ""
        if len(entries) > 1:
            doubt = "This sound has more than one meaning."
        elif best.trust in ("learned", "unapproved"):
            doubt = (
                "Nobody has approved this yet." if best.heard else "No listed abbreviation has these letters."
            )
        is_ambiguous = any(entry.ambiguous for entry in entries)
        is_taught = best.trust != "shipped" and bool(best.heard) and not is_split
        if is_ambiguous or is_split or source == "rule" or weight < _FEW_SOUNDS or is_compound:
            commonness = sentence.commonness(span)
            if not is_taught and self._is_ordinary(first, last, commonness, is_split, is_ambiguous, source):
                return None
            is_everyday = commonness > (EVERYDAY + 0.5 if source == "rule" else _VERY_COMMON)
            if is_ambiguous or (not is_taught and (is_everyday or (is_split and commonness > EVERYDAY))):
                doubt = doubt or "This is also an ordinary word."
        reason = {"rule": "Spelled-out letters.", "learned": "A colleague made this correction."}.get(
            source, "In the dictionary."
        )
        # Less a little, so that one long match beats two short ones, and a taught one beats its rivals.
        bonus = (
            0.2 * is_taught
            - 0.5
            - 2 * (not best.heard and best.trust == "unapproved")
            - 0.1 * (source == "rule")
        )
        return Match(span, tuple(entries), source, step, weight + bonus, reason, doubt)

    def _is_ordinary(
        self, first: int, last: int, commonness: float, is_split: bool, is_ambiguous: bool, source: Source
    ) -> bool:
        """Whether the words far more likely mean themselves."""
        sentence = self._sentence
        is_short = sentence.weight(first, last) < _FEW_SOUNDS
        if is_short and commonness > 6:
            return True
        if is_split and not self._language.writes_latin and last - first < 3 and source != "rule":
            return is_short or commonness > EVERYDAY
        if is_split and source == "rule" and last - first < 2:
            return commonness > _VERY_COMMON or not sentence.is_clinical or not self._language.writes_latin
        return (
            (is_ambiguous or (source == "rule" and commonness > EVERYDAY))
            and commonness > 2
            and not sentence.is_clinical
        )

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

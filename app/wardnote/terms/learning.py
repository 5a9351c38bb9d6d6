"""Takes the term corrections out of a signed note, and nothing else."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from wardnote.language import Language
from wardnote.language.spelling import firm_length
from wardnote.lexicon.entry import Entry, form_key
from wardnote.lexicon.lexicon import EVERYDAY, is_abbreviation, lexicon_for
from wardnote.note.line import Line
from wardnote.note.shared_ends import shared_ends
from wardnote.note.transcript import Span, tidy
from wardnote.safety.guard import check_edit
from wardnote.terms.alignment import Link, links
from wardnote.terms.sentence import Sentence

_MOST_HEARD_WORDS, _MOST_TERM_WORDS = 8, 4
# A wrong sound for every two right ones is still a mishearing. Beyond that it is a rewrite.
FURTHEST_PER_SOUND = 0.45
_TERM = re.compile(r"[\dA-Za-zÀ-ỹ]+(?:[ '’/&-][\dA-Za-zÀ-ỹ]+)*")


@dataclass(frozen=True)
class Lesson:
    line: int
    entry: Entry
    # Typed by the reviewer, as opposed to proposed by a machine and accepted.
    typed: bool


class Correction(NamedTuple):
    heard: Span
    entry: Entry


def lessons_in(lines: Sequence[Line], language: Language, names: Sequence[str]) -> list[Lesson]:
    lessons = []
    for number, line in enumerate(lines):
        sentence = Sentence(line.utterance.text, language, names)
        for span, typed in _corrected_words(line):
            reading = line.reading(span)
            # One stretch of typing can hold several terms, with particles and other words between.
            corrected = sentence.text[: span.start] + reading + sentence.text[span.end :]
            entries = [each.entry for each in corrections_in(sentence, corrected)] if typed else []
            if not entries and (entry := entry_for(sentence, span, reading)):
                entries = [entry]
            lessons += [Lesson(number, entry, typed) for entry in entries]
    return lessons


def corrections_in(sentence: Sentence, corrected: str, terms: Sequence[str] = ()) -> Iterator[Correction]:
    """What a corrected text teaches. `terms` are those that it is known to hold."""
    lexicon, given = lexicon_for(sentence.language), set(map(form_key, terms))

    def written(run: Sequence[Link]) -> str:
        return corrected[run[0].written.start : run[-1].written.end]

    def as_one(run: Sequence[Link]) -> Correction | None:
        span, term = Span(run[0].heard.start, run[-1].heard.end), written(run)
        is_a_term = form_key(term) in given
        if given and not is_a_term and term.istitle() and lexicon.category(term) is None:
            return None  # Whoever listed the terms left it out, so it is probably a name.
        entry = entry_for(sentence, span, term, is_a_term=is_a_term)
        return Correction(span, entry) if entry else None

    def is_known(run: Sequence[Link]) -> bool:
        return form_key(written(run)) in given if given else lexicon.category(written(run)) is not None

    for run in _runs(links(sentence.text, corrected, sentence.language), sentence.text, corrected):
        parts, at = [], 0
        while at < len(run):
            ends = range(min(len(run), at + _MOST_TERM_WORDS), at + 1, -1)
            end = next((end for end in ends if is_known(run[at:end])), at + 1)
            parts.append(as_one(run[at:end]))
            at = end
        # A word that teaches nothing alone may still belong to a phrase.
        whole = as_one(run) if len(parts) > 1 and not all(parts) and not given else None
        yield from [whole] if whole else filter(None, parts)


def _runs(found: Sequence[Link], heard: str, corrected: str) -> list[list[Link]]:
    """Words that follow each other in both texts."""
    runs = [[link] for link in found[:1]]
    for last, link in pairwise(found):
        between = heard[last.heard.end : link.heard.start] + corrected[last.written.end : link.written.start]
        if between.strip(" -'’"):
            runs.append([])
        runs[-1].append(link)
    return runs


def _corrected_words(line: Line) -> Iterator[tuple[Span, bool]]:
    """Keystrokes land anywhere, so each change is widened to whole words, and those that meet are one."""
    text = line.utterance.text
    spans: list[Span] = []
    for standing in line.standings:
        edit = standing.edit
        if standing.text == edit.before:
            continue
        if not standing.is_typed:
            if edit.source in ("sound", "learned", "llm"):
                yield edit, False
            continue
        start, end = edit.start, edit.end
        others = [each.edit for each in line.standings if not each.is_typed and each.verdict == "accepted"]
        while start and text[start - 1].isalpha() and not any(other.end == start for other in others):
            start -= 1
        while text[end : end + 1].isalpha() and not any(other.start == end for other in others):
            end += 1
        if spans and spans[-1].end >= start:
            start = spans.pop().start
        spans.append(Span(start, end))
    yield from ((span, True) for span in spans)


def entry_for(sentence: Sentence, span: Span, corrected: str, *, is_a_term: bool = False) -> Entry | None:
    """What a correction teaches. None for a number, a dose, a name, a rewrite or a swap of terms."""
    language, lexicon = sentence.language, lexicon_for(sentence.language)
    span, term = _without_shared_ends(sentence, span, corrected)
    heard = tidy(sentence.words(span))
    if not heard or not _TERM.fullmatch(term) or heard.lower() == term.lower():
        return None
    if len(heard.split()) > _MOST_HEARD_WORDS or len(term.split()) > _MOST_TERM_WORDS:
        return None
    has_quantity = any(
        q.kind == "unit" or not q.spoken for q in sentence.quantities if span.overlaps(Span(q.start, q.end))
    )
    if has_quantity or any(word.isdigit() for word in term.split()) or re.search(r"[^\w '’-]", heard):
        return None
    if not check_edit(sentence.text, span.start, span.end, term, language.code, "taught").allowed:
        return None
    category = lexicon.category(term)
    if (
        sentence.is_a_name(span)
        or sentence.names_someone(term)
        # A misheard name may have lost its capital (Madame le fèvre), and many diseases bear a surname.
        or (term.istitle() and language.is_a_name(sentence.text, span))
        or (category is None and not is_a_term and _is_not_a_term(sentence, span, term))
    ):
        return None
    sounds = lexicon.ear.sounds(heard)
    is_alike = lexicon.ear.distance(sounds, term) <= FURTHEST_PER_SOUND * firm_length(sounds)
    if not is_alike and form_key(heard) != form_key(term):
        return None
    category = category or ("drug" if sentence.precedes_a_dose(span) else "")
    return Entry(term, heard.lower(), language.code, category, lexicon.is_everyday(heard), "learned")


def _without_shared_ends(sentence: Sentence, span: Span, corrected: str) -> tuple[Span, str]:
    """Leaves out the words, and the particle, that were only typed again."""
    old, new = (
        re.findall(sentence.language.atom + r"|\W", text) for text in (sentence.words(span), corrected)
    )
    head, tail = shared_ends(old, new)
    start, end = len("".join(old[:head])), len("".join(old[len(old) - tail :]))
    heard, term = (
        sentence.words(span)[start : span.end - span.start - end],
        corrected[start : len(corrected) - end],
    )
    # A Korean particle changes its form with the word before it.
    if (ending := re.search(r"[^\x00-ỹ]+$", term)) and sentence.language.may_end_at(term, ending.start()):
        heard, term = heard[: -len(ending[0])], term[: ending.start()]
    return Span(span.start + start, span.start + start + len(heard.rstrip())), tidy(term)


def _is_not_a_term(sentence: Sentence, span: Span, term: str) -> bool:
    """Among Latin letters, an unknown word is ordinary if it is common, and a name if it has a capital."""
    language = sentence.language
    if not language.writes_latin or (is_abbreviation(term) and sum(map(str.isupper, term)) > 1):
        return False
    is_ordinary = all(language.frequency(atom.text) > EVERYDAY for atom in language.atoms(term))
    is_proper = term[0].isupper() and not is_abbreviation(term)
    return is_ordinary or (is_proper and not sentence.precedes_a_dose(span))

"""Takes the term corrections out of a signed note, and nothing else."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wardnote.language import Language
from wardnote.language.spelling import firm_length
from wardnote.lexicon.entry import Entry, form_key
from wardnote.lexicon.lexicon import EVERYDAY, is_abbreviation, lexicon_for
from wardnote.note.keystrokes import shared_head, shared_tail
from wardnote.note.line import Line
from wardnote.note.transcript import Span, tidy
from wardnote.safety.guard import check_edit
from wardnote.terms.sentence import Sentence

_MOST_HEARD_WORDS, _MOST_TERM_WORDS = 8, 4
# A wrong sound for every two right ones is still a mishearing. Beyond that it is a rewrite.
_FURTHEST_PER_SOUND = 0.45
_TERM = re.compile(r"[\dA-Za-zÀ-ỹ]+(?:[ '’/&-][\dA-Za-zÀ-ỹ]+)*")


@dataclass(frozen=True)
class Lesson:
    line: int
    entry: Entry
    # Typed by the reviewer, as opposed to proposed by a machine and accepted.
    typed: bool


def lessons_in(lines: Sequence[Line], language: Language, names: Sequence[str]) -> list[Lesson]:
    lessons = []
    for number, line in enumerate(lines):
        sentence = Sentence(line.utterance.text, language, names)
        for span, typed in _corrected_words(line):
            if entry := entry_for(sentence, span, line.reading(span)):
                lessons.append(Lesson(number, entry, typed))
    return lessons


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


def entry_for(sentence: Sentence, span: Span, corrected: str) -> Entry | None:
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
        or (category is None and _is_not_a_term(sentence, span, term))
    ):
        return None
    commonness, sounds = sentence.commonness(span), lexicon.ear.sounds(heard)
    is_alike = lexicon.ear.distance(sounds, term) <= _FURTHEST_PER_SOUND * firm_length(sounds)
    if not is_alike and form_key(heard) != form_key(term):
        return None
    category = category or ("drug" if sentence.precedes_a_dose(span) else "")
    return Entry(term, heard.lower(), language.code, category, commonness > EVERYDAY, "learned")


def _without_shared_ends(sentence: Sentence, span: Span, corrected: str) -> tuple[Span, str]:
    """Leaves out the words, and the particle, that were only typed again."""
    old, new = (
        re.findall(sentence.language.atom + r"|\W", text) for text in (sentence.words(span), corrected)
    )
    head = shared_head(old, new)
    tail = shared_tail(old[head:], new[head:])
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
    if not language.writes_latin or is_abbreviation(term):
        return False
    is_ordinary = all(language.frequency(atom.text) > EVERYDAY for atom in language.atoms(term))
    return is_ordinary or (term[0].isupper() and not sentence.precedes_a_dose(span))

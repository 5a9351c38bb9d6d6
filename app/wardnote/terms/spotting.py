"""Finds where the terms are in a text that is already right."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence

from wardnote.language import Language, language_for
from wardnote.language.base import is_latin
from wardnote.lexicon.entry import Entry
from wardnote.lexicon.lexicon import lexicon_for
from wardnote.note.transcript import Span, tidy
from wardnote.terms.dictionary import Dictionary, shipped_dictionary

_HANGUL, _OTHER_LETTER = "[가-힣]", r"[^\W\d_가-힣]"
# A word starts or ends where the script changes, and a unit may follow its number with no space.
_START = re.compile(
    rf"(?<!{_OTHER_LETTER})(?={_OTHER_LETTER})|(?<!{_HANGUL})(?={_HANGUL})|(?<![^\W_가-힣])(?=\d)|(?=[^\w\s])"
)
_END = re.compile(rf"(?<=[^\W_])(?![^\W_가-힣])|(?<={_HANGUL})|(?<=[^\w\s])")
_FOREIGN_WORD = re.compile(rf"{_OTHER_LETTER}[^\W_가-힣]*(?:[-/'’][^\W_가-힣]+)*")
_LONGEST_TERM = 60
# In anything shorter, a capital tells a symbol from a word: Na and "na".
_SHORTEST_BRAND = 5


def term_spans(text: str, language: Language, dictionaries: Sequence[Dictionary] = ()) -> list[Span]:
    """The dictionaries' terms, drug names, and Latin words in a language that is not written in Latin."""
    known = [*dictionaries, shipped_dictionary(language)]

    def is_listed(span: Span) -> bool:
        entries = entries_for(text[span.start : span.end], known)
        return any(
            entry.category != "general"
            and (entry.category != "unit" or text[max(0, span.start - 2) : span.start].strip()[-1:].isdigit())
            for entry in entries
        )

    def is_unlisted_term(word: str) -> bool:
        return lexicon_for(language).category(word) == "drug" if language.writes_latin else is_latin(word)

    atoms = (
        [Span(atom.start, atom.end) for atom in language.atoms(text)]
        if language.writes_latin
        else [Span(*found.span()) for found in _FOREIGN_WORD.finditer(text)]
    )
    unlisted = (span for span in atoms if is_unlisted_term(text[span.start : span.end]))
    return _longest(text, [*filter(is_listed, _stretches(text, _LONGEST_TERM)), *unlisted])


def spans_of(terms: Iterable[str], text: str) -> list[Span]:
    """In any case, as whole words, which a Korean particle may follow. Of two that overlap, the longer."""
    return _longest(text, _occurrences(terms, text))


def terms_in(terms: Iterable[str], text: str) -> set[str]:
    """Those of the terms that the text has, even inside a longer one, in lower case."""
    found = (span for span in _occurrences(terms, text) if _ends_a_word(text, span))
    return {text[span.start : span.end].lower() for span in found}


def entries_for(words: str, dictionaries: Sequence[Dictionary]) -> list[Entry]:
    """The entries whose term these words are, allowing for the capital of a sentence or a brand."""
    cases = {words, words.lower(), words.capitalize()} if len(words) >= _SHORTEST_BRAND else {words}
    cases |= {words.lower()} if words.istitle() else set()
    return [entry for dictionary in dictionaries for case in cases for entry in dictionary.written_as(case)]


def _occurrences(terms: Iterable[str], text: str) -> Iterator[Span]:
    wanted = {tidy(term).lower() for term in terms}
    stretches = _stretches(text, max(map(len, wanted), default=0))
    return (span for span in stretches if text[span.start : span.end].lower() in wanted)


def _stretches(text: str, longest: int) -> Iterator[Span]:
    ends = [found.start() for found in _END.finditer(text)]
    for start in (found.start() for found in _START.finditer(text)):
        for end in ends[bisect_right(ends, start) : bisect_right(ends, start + longest)]:
            yield Span(start, end)


def _ends_a_word(text: str, span: Span) -> bool:
    is_inside_hangul = re.fullmatch(f"{_HANGUL}{{2}}", text[span.end - 1 : span.end + 1])
    return not is_inside_hangul or language_for("ko").may_end_at(text, span.end)


def _longest(text: str, spans: Iterable[Span]) -> list[Span]:
    chosen: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if _ends_a_word(text, span) and not (chosen and chosen[-1].overlaps(span)):
            chosen.append(span)
    return chosen

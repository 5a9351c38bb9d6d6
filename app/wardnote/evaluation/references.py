"""A reference's words, and which of them belong to what kind of term."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from wardnote.evaluation.speakers import reference_segments
from wardnote.evaluation.words import word_spans, words_of
from wardnote.language import Language
from wardnote.lexicon.lexicon import lexicon_for
from wardnote.manifest import Item, SpokenTurn
from wardnote.note.transcript import Span
from wardnote.speakers.diarizer import Segment
from wardnote.terms.dictionary import Dictionary, shipped_dictionary
from wardnote.terms.spotting import entries_for, spans_of, term_spans, terms_in


@dataclass(frozen=True, eq=False)
class Term:
    """One occurrence."""

    text: str
    is_seen: bool
    is_drug: bool


@dataclass(frozen=True)
class Reference:
    words: list[str]
    terms: list[Term]
    # For each word: the term that it is part of, and, if the row has turns, who said it.
    term_of: list[Term | None]
    speakers: list[str]
    segments: tuple[Segment, ...] | None


class Terms:
    """The manifest's own terms, or if it lists none at all, those that can be spotted."""

    def __init__(
        self, items: Sequence[Item], language: Language, dictionaries: Sequence[Dictionary] = ()
    ) -> None:
        self.are_listed = any(item.terms for item in items)
        self._language, self._known = language, [*dictionaries, shipped_dictionary(language)]
        self._items = items
        self.spans = [
            spans_of(item.terms, item.reference)
            if self.are_listed
            else term_spans(item.reference, language, dictionaries)
            for item in items
        ]

    def occurring_in(self, others: Iterable[Item]) -> set[str]:
        terms = self._distinct()
        return terms_in(terms, "\n".join(item.reference for item in others))

    def in_dictionary(self) -> set[str]:
        units = self._language.units
        return {term for term in self._distinct() if term in units or entries_for(term, self._known)}

    def reference(self, number: int, seen: Collection[str]) -> Reference:
        """`seen` is in lower case."""
        item = self._items[number]
        places, terms = word_spans(item.reference), []
        starts, ends = [place.start for place in places], [place.end for place in places]
        term_of: list[Term | None] = [None] * len(places)
        for span in self.spans[number]:
            text = _text(item, span)
            terms.append(Term(text.lower(), text.lower() in seen, self._is_drug(text)))
            for word in range(bisect_right(ends, span.start), bisect_left(starts, span.end)):
                term_of[word] = term_of[word] or terms[-1]
        words = words_of(item.reference)
        return Reference(words, terms, term_of, speakers_by_word(item.turns), reference_segments(item))

    def _distinct(self) -> set[str]:
        rows = zip(self._items, self.spans, strict=True)
        return {_text(item, span) for item, spans in rows for span in spans}

    def _is_drug(self, term: str) -> bool:
        if listed := {entry.category for entry in entries_for(term, self._known)} - {""}:
            return "drug" in listed
        return any(lexicon_for(self._language).category(words) == "drug" for words in (term, *term.split()))


def speakers_by_word(turns: Sequence[SpokenTurn]) -> list[str]:
    return [str(turn.speaker) for turn in turns for _ in words_of(turn.text)]


def _text(item: Item, span: Span) -> str:
    return item.reference[span.start : span.end]

"""Turns an utterance into a passage: finds the terms, passes each through the guard, and marks the risks."""

from collections.abc import Sequence
from dataclasses import replace

from wardnote.language import Language
from wardnote.lexicon.entry import Entry
from wardnote.lexicon.lexicon import lexicon_for
from wardnote.lexicon.sound_alikes import neighbours
from wardnote.note.rivals import MOST_CHOICES
from wardnote.note.transcript import Edit, Mark, Passage, Span
from wardnote.safety.guard import check_edit
from wardnote.safety.marks import marks_for
from wardnote.safety.respelling import Backing
from wardnote.terms.by_sound import SoundSearch
from wardnote.terms.dictionary import Dictionary, shipped_dictionary
from wardnote.terms.listed import listed_matches
from wardnote.terms.listening import Scorer, listen_again
from wardnote.terms.match import Match
from wardnote.terms.sentence import Sentence
from wardnote.terms.units import unit_matches


class Corrector:
    def __init__(self, language: Language, dictionaries: Sequence[Dictionary] = ()) -> None:
        """The given dictionaries override the shipped one, and earlier ones override later."""
        self._language, self._lexicon = language, lexicon_for(language)
        self._dictionaries = [*dictionaries, shipped_dictionary(language)]
        self._sound_search = SoundSearch(self._lexicon, dictionaries)

    def correct(
        self, heard: Passage, names: Sequence[str] = (), score: Scorer | None = None, by_sound: bool = True
    ) -> Passage:
        """`names` are people's names to leave alone. `score` says how well texts fit the audio."""
        utterance = heard.utterance
        sentence = Sentence(utterance.text, self._language, names, utterance.words if score else ())
        listed = listed_matches(sentence, self._dictionaries)
        alike = self._sound_search.matches(sentence, listed) if by_sound else ()
        chosen = self._choose(sentence, [*listed, *alike])
        if score:
            chosen = [
                self._listened(sentence, match, score) if match.contenders else match for match in chosen
            ]
        matches = [match for match in chosen if match.entries]
        drugs = {
            match.span: match.entries[0].term for match in matches if match.entries[0].category == "drug"
        }
        unknown = [
            Mark(
                match.span.start,
                match.span.end,
                "unknown-name",
                "This may be a drug, but no name fits it well.",
            )
            for match in chosen
            if not match.entries and match.is_strange
        ]
        marks = [*heard.marks, *unknown, *marks_for(utterance, drugs, self._lexicon)]
        starts = {match.span.start for match in matches}
        edits = [_edit(sentence, match, runs_on=match.span.end in starts) for match in matches]
        return Passage(utterance, tuple(edits), tuple(sorted(marks, key=lambda mark: (mark.start, mark.end))))

    def _choose(self, sentence: Sentence, matches: list[Match]) -> list[Match]:
        """Units come first. Then the weightiest matches that the guard allows and that do not overlap."""
        units = (amount for amount in sentence.quantities if amount.kind == "unit")
        taken = {index for unit in units for index in range(unit.start, unit.end)}
        chosen = [
            match for match in unit_matches(sentence) if self._guarded(sentence, match, "taught").entries
        ]
        for match in sorted(matches, key=lambda match: -match.weight):
            covered = range(match.span.start, match.span.end)
            if taken.isdisjoint(covered):
                allowed = self._guarded(sentence, match, "listed" if match.source == "sound" else "taught")
                if allowed.entries or not match.entries:
                    chosen.append(allowed)
                    taken.update(covered)
        return sorted(chosen, key=lambda match: match.span.start)

    def _listened(self, sentence: Sentence, match: Match, score: Scorer) -> Match:
        return self._guarded(sentence, listen_again(match, sentence.text, score), "audio")

    def _guarded(self, sentence: Sentence, match: Match, backing: Backing) -> Match:
        def is_allowed(entry: Entry) -> bool:
            span = match.span
            if any(dictionary.retires(sentence.words(span), entry) for dictionary in self._dictionaries):
                return False
            return check_edit(
                sentence.text, span.start, span.end, entry.term, self._language.code, backing
            ).allowed

        return replace(match, entries=tuple(filter(is_allowed, match.entries)))


def _edit(sentence: Sentence, match: Match, runs_on: bool) -> Edit:
    """`runs_on`: another term follows with no space between."""
    span, best, doubt = match.span, match.entries[0], match.doubt
    if not doubt and best.category == "drug" and neighbours(best.term):
        doubt = "Other drugs sound much like this one."
    space = " " * (runs_on or sentence.text[span.end : span.end + 1].isdigit())
    after, *alternatives = (
        _cased(entry.term, sentence, span) + space for entry in match.entries[:MOST_CHOICES]
    )
    return Edit(
        span.start,
        span.end,
        sentence.words(span),
        after,
        match.source,
        match.step,
        "check" if doubt else "sure",
        f"{match.reason} {doubt}".strip(),
        tuple(alternatives),
    )


def _cased(term: str, sentence: Sentence, span: Span) -> str:
    opens_sentence = sentence.opens_at(span.start) and sentence.text[span.start].isupper()
    return term[0].upper() + term[1:] if opens_sentence and term.islower() else term

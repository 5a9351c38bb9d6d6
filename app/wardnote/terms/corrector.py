"""Turns an utterance into a passage: finds the terms, passes each through the guard, and marks the risks."""

from collections.abc import Callable, Sequence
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

    def correct(self, heard: Passage, names: Sequence[str] = (), score: Scorer | None = None) -> Passage:
        """`names` are people's names to leave alone. `score` says how well texts fit the audio."""
        utterance = heard.utterance
        sentence = Sentence(utterance.text, self._language, names)
        listed = listed_matches(sentence, self._dictionaries)
        chosen = self._choose(sentence, [*listed, *self._sound_search.matches(sentence, listed)])
        if score:
            chosen = [listen_again(match, sentence.text, score, self._guard(sentence)) for match in chosen]
        matches = [match for match in chosen if not match.needs_audio]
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
            if match.needs_audio
        ]
        marks = [*heard.marks, *unknown, *marks_for(utterance, drugs, self._lexicon)]
        edits = [self._edit(sentence, match, chosen) for match in matches]
        return Passage(utterance, tuple(edits), tuple(sorted(marks, key=lambda mark: (mark.start, mark.end))))

    def _guard(self, sentence: Sentence) -> Callable[[Match], Match]:
        def without_refused(match: Match) -> Match:
            backing: Backing = (
                "audio" if match.needs_audio else "listed" if match.source == "sound" else "taught"
            )
            start, end, code = match.span.start, match.span.end, self._language.code
            allowed = (
                e
                for e in match.entries
                if check_edit(sentence.text, start, end, e.term, code, backing).allowed
            )
            return replace(match, entries=tuple(allowed))

        return without_refused

    def _choose(self, sentence: Sentence, matches: list[Match]) -> list[Match]:
        """Units come first. Then the weightiest matches that the guard allows and that do not overlap."""
        taken = bytearray(len(sentence.text))
        for amount in sentence.quantities:
            if amount.kind == "unit":
                taken[amount.start : amount.end] = b"\1" * (amount.end - amount.start)
        guard = self._guard(sentence)
        chosen = [match for match in map(guard, unit_matches(sentence)) if match.entries]
        for match in sorted(matches, key=lambda match: -match.weight):
            start, end = match.span.start, match.span.end
            if not any(taken[start:end]):
                allowed = match if match.needs_audio else guard(match)
                if allowed.entries or match.needs_audio:
                    chosen.append(allowed)
                    taken[start:end] = b"\1" * (end - start)
        return sorted(chosen, key=lambda match: match.span.start)

    def _edit(self, sentence: Sentence, match: Match, chosen: list[Match]) -> Edit:
        span, best = match.span, match.entries[0]
        after, *alternatives = (
            _fitted(entry, sentence, span, chosen) for entry in match.entries[:MOST_CHOICES]
        )
        doubt = match.doubt
        if not doubt and best.category == "drug" and neighbours(best.term):
            doubt = "Other drugs sound much like this one."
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


def _fitted(entry: Entry, sentence: Sentence, span: Span, chosen: list[Match]) -> str:
    """The term as it should stand here: with a sentence's capital, and apart from a term that follows."""
    term = entry.term
    opens_sentence = sentence.text[max(0, span.start - 2) : span.start] in ("", ". ", "? ", "! ")
    if opens_sentence and sentence.text[span.start].isupper() and term.islower():
        term = term[0].upper() + term[1:]
    following = sentence.text[span.end : span.end + 1]
    runs_on = following.isdigit() or (
        following.isalpha()
        and any(other.span.start == span.end and not other.needs_audio for other in chosen)
    )
    return term + " " * runs_on

"""The flow from audio or text to passages. Heavy parts load on first use and then stay warm."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from wardnote.audio import Samples
from wardnote.conversation import Reply, llm_advice
from wardnote.language import language_for
from wardnote.lexicon.entry import Entry
from wardnote.llm.settings import LlmSettings
from wardnote.note.line import Line
from wardnote.note.review import Review
from wardnote.note.transcript import Passage, Utterance
from wardnote.speech.folders import model_folder
from wardnote.terms.corrector import Corrector
from wardnote.terms.dictionary import Dictionary
from wardnote.terms.learning import Lesson, lessons_in

if TYPE_CHECKING:
    from wardnote.speech.recogniser import Hearing, Recogniser


@dataclass(frozen=True)
class Context:
    language: str
    # The people whom the note is by and about, whose names are never taken for terms.
    names: tuple[str, ...] = ()


class Pipeline:
    def __init__(self) -> None:
        self._entries: Sequence[Entry] = ()
        self._lessons: Sequence[Entry] = ()
        self._dictionaries: dict[str, Dictionary] = {}
        self._correctors: dict[str, Corrector] = {}
        self._advice: Iterator[Reply] = iter(())
        self._recognisers: dict[str, Recogniser] = {}

    def teach(self, entries: Sequence[Entry]) -> None:
        """Sets the entries that are used besides the shipped ones."""
        self._entries, self._dictionaries, self._correctors = entries, {}, {}

    def amend(self, removed: Sequence[Entry], added: Sequence[Entry]) -> None:
        gone = set(removed)
        self._entries, self._correctors = [*(e for e in self._entries if e not in gone), *added], {}
        for dictionary in self._dictionaries.values():
            dictionary.amend(removed, added)

    def remind(self, lessons: Sequence[Entry]) -> None:
        """Sets the learned and demoted entries. They change often, and the rest take seconds to arrange."""
        self._lessons, self._correctors = lessons, {}

    def dictionary(self, code: str) -> Dictionary:
        if code not in self._dictionaries:
            self._dictionaries[code] = Dictionary(language_for(code), self._entries)
        return self._dictionaries[code]

    def warm_up(self, language: str, model: str | None) -> None:
        self.correct([Utterance(language_for(language).letter_names["A"][0] * 3)], Context(language))
        if model:
            self._recogniser(model)

    def correct(
        self, utterances: Iterable[Utterance], context: Context, by_sound: bool = True
    ) -> list[Passage]:
        corrector = self._corrector(context.language)
        return [corrector.correct(Passage(each), context.names, by_sound=by_sound) for each in utterances]

    def hear(
        self,
        samples: Samples,
        context: Context,
        model: str,
        *,
        start_s: float,
        more: bool,
        live: bool = False,
    ) -> tuple[list[Passage], int]:
        """The passages up to the next cut, and how many samples are done with."""
        hearing = self._recogniser(model).hear(
            samples, context.language, start_s=start_s, more=more, live=live
        )
        return self.corrected(hearing, context), hearing.consumed

    def hear_all(self, blocks: Iterable[Samples], context: Context, model: str) -> Iterator[Passage]:
        for hearing in self.hearings(blocks, context, model):
            yield from self.corrected(hearing, context)

    def hearings(self, blocks: Iterable[Samples], context: Context, model: str) -> Iterator["Hearing"]:
        from wardnote.speech.recogniser import hear_all

        return hear_all(self._recogniser(model), blocks, context.language)

    def learn(self, lines: Sequence[Line], context: Context) -> list[Lesson]:
        return lessons_in(lines, language_for(context.language), context.names)

    def consult(self, review: Review, settings: LlmSettings) -> None:
        """Starts asking the LLM about a note. Each `next_advice` then waits for one reply."""
        self._advice = llm_advice(review, settings)

    def next_advice(self) -> Reply | None:
        return next(self._advice, None)

    def corrected(self, hearing: "Hearing", context: Context) -> list[Passage]:
        corrector = self._corrector(context.language)
        return [
            corrector.correct(passage, context.names, partial(hearing.score, number))
            for number, passage in enumerate(hearing.passages)
        ]

    def _corrector(self, code: str) -> Corrector:
        if code not in self._correctors:
            language = language_for(code)
            dictionaries = [Dictionary(language, self._lessons)] if self._lessons else []
            dictionaries += [self.dictionary(code)] if self._entries else []
            self._correctors[code] = Corrector(language, dictionaries)
        return self._correctors[code]

    def _recogniser(self, model: str) -> "Recogniser":
        from wardnote.speech.recogniser import Recogniser

        if model not in self._recognisers:
            self._recognisers.clear()  # There is memory for one model.
            self._recognisers[model] = Recogniser(model_folder(model))
        return self._recognisers[model]

"""The annotator's side of the pipeline. It runs in a worker, since it needs every word list."""

from collections.abc import Sequence
from itertools import chain
from typing import Literal

from msgspec.structs import replace

from wardnote.language import LANGUAGES
from wardnote.language.base import is_latin
from wardnote.lexicon.entry import Entry
from wardnote.note.transcript import Edit, Passage, Utterance
from wardnote.pipeline import Pipeline
from wardnote.terms.corrector import Corrector
from wardnote.terms.dictionary import Dictionary
from wardnote.terms.search import EntrySearch
from wardnote.terms.vetting import Vetted, Vetter
from wardnote.workspace.dictionary.standing import shipped_pairs

Scope = Literal["all", "ward", "shipped", "retired"]


class Desk(Pipeline):
    _search: EntrySearch | None = None

    def amend(self, removed: Sequence[Entry], added: Sequence[Entry]) -> None:
        super().amend(removed, added)
        self._search = None

    def search(self, query: str, language: str, scope: Scope, most: int) -> list[Entry]:
        if self._search is None:
            overridden = {entry.pair for entry in self._entries}
            shipped = (entry for pair, entry in shipped_pairs().items() if pair not in overridden)
            self._search = EntrySearch(chain(reversed(self._entries), shipped), self.dictionary)

        def is_wanted(entry: Entry) -> bool:
            kind = entry.trust if entry.trust in ("shipped", "retired") else "ward"
            return scope in ("all", kind) and (not language or entry.language in ("", language))

        demoted = {entry.pair: entry for entry in self._lessons if entry.trust == "demoted"}
        ear = LANGUAGES[language or ("en" if is_latin(query) else "ko")]
        return [demoted.get(entry.pair, entry) for entry in self._search.find(query, ear, is_wanted, most)]

    def vet(self, entries: Sequence[Entry], names: Sequence[str]) -> list[Vetted]:
        return list(map(Vetter(self.dictionary, names).vet, entries))

    def edits_by(self, entry: Entry, sentences: Sequence[tuple[str, str]]) -> list[list[Edit]]:
        """What the entry would change in each text, given with its language, once it was approved."""
        own = [replace(entry, trust="approved")]
        correctors = {
            code: Corrector(LANGUAGES[code], [Dictionary(LANGUAGES[code], own), self.dictionary(code)])
            for code in {code for _, code in sentences}
        }
        passages = (correctors[code].correct(Passage(Utterance(text))) for text, code in sentences)
        return [[e for e in each.edits if e.after.strip().lower() == entry.term.lower()] for each in passages]

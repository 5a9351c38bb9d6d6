"""The annotator's side of the pipeline. It runs in a worker, since it needs every word list."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from wardnote.language import LANGUAGES
from wardnote.language.base import is_latin
from wardnote.lexicon.entry import Entry, Pair
from wardnote.note.transcript import Edit, Passage, Utterance
from wardnote.pipeline import Pipeline
from wardnote.terms.corrector import Corrector
from wardnote.terms.dictionary import Dictionary
from wardnote.terms.search import EntrySearch
from wardnote.terms.vetting import Vetted, Vetter
from wardnote.workspace.dictionary.standing import shipped_pairs

Scope = Literal["all", "ward", "shipped", "retired"]


class Desk(Pipeline):
    def __init__(self) -> None:
        super().__init__()
        self._search = EntrySearch(shipped_pairs().values(), self.dictionary)
        # The search keeps an entry that has gone, and this hides it.
        self._in_use: set[Entry] = set()
        self._overridden: Counter[Pair] = Counter()

    def amend(self, removed: Sequence[Entry], added: Sequence[Entry]) -> None:
        super().amend(removed, added)
        self._search.put_first(reversed(added))
        self._in_use.difference_update(removed)
        self._in_use.update(added)
        self._overridden.subtract(entry.pair for entry in removed)
        self._overridden.update(entry.pair for entry in added)

    def search(self, query: str, language: str, scope: Scope, most: int, by_sound: bool) -> list[Entry]:
        def is_wanted(entry: Entry) -> bool:
            if entry not in self._in_use and (entry.trust != "shipped" or self._overridden[entry.pair]):
                return False
            kind = entry.trust if entry.trust in ("shipped", "retired") else "ward"
            return scope in ("all", kind) and (not language or entry.language in ("", language))

        demoted = {entry.pair: entry for entry in self._lessons if entry.trust == "demoted"}
        ear = LANGUAGES[language or ("en" if is_latin(query) else "ko")] if by_sound else None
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

"""Finds heard forms and their terms in references and what a recogniser made of them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from anyascii import anyascii
from msgspec.structs import replace

from wardnote.language import Language
from wardnote.lexicon.entry import Entry, form_key
from wardnote.lexicon.lexicon import lexicon_for
from wardnote.safety.guard import check_edit
from wardnote.terms.learning import Correction, corrections_in
from wardnote.terms.sentence import Sentence

# A final e is a matter of spelling in "cefazoline", but not in "tube".
_SHORTEST_WITH_OPTIONAL_E = 8


class Sample(NamedTuple):
    reference: str
    heard: str
    # The terms that the reference is known to hold.
    terms: Sequence[str] = ()


@dataclass(frozen=True)
class Mined:
    entry: Entry
    count: int


def mine(samples: Iterable[Sample], language: Language) -> list[Mined]:
    """The commonest first. Spacings of one heard form count as one."""
    found = [
        (sentence, correction)
        for sample in samples
        for sentence in [Sentence(sample.heard, language)]
        for correction in corrections_in(sentence, sample.reference, sample.terms)
    ]
    alike: dict[tuple[str, str], list[Entry]] = {}
    for entry in _in_one_spelling(found, language):
        alike.setdefault((form_key(entry.heard), entry.term), []).append(entry)
    mined = [Mined(_merged(entries), len(entries)) for entries in alike.values()]
    return sorted(mined, key=lambda each: (-each.count, each.entry.term.lower(), each.entry.heard))


def spelling_key(term: str) -> str:
    """The same for the case, accents, hyphens and spacing of one term. Ca and CA stay apart."""
    key = form_key(anyascii(term))
    if len(key) <= 2:
        return "".join(filter(str.isalnum, term))
    return key.removesuffix("e") if len(key) >= _SHORTEST_WITH_OPTIONAL_E else key


def _in_one_spelling(found: Sequence[tuple[Sentence, Correction]], language: Language) -> Iterator[Entry]:
    """The dictionary's spelling, so that an import brings no rival to it, or else the commonest."""
    votes: dict[str, Counter[str]] = {}
    for sentence, (span, entry) in found:
        # A capital that opens a sentence says little about the term.
        is_opening = sentence.opens_at(span.start) and sentence.text[span.start].isupper()
        votes.setdefault(spelling_key(entry.term), Counter())[entry.term] += 1 if is_opening else 3
    listed: dict[str, set[str]] = {}
    for entry in lexicon_for(language).entries:
        listed.setdefault(spelling_key(entry.term), set()).add(entry.term)
    for sentence, (span, entry) in found:
        key = spelling_key(entry.term)
        term = max(sorted(listed.get(key) or votes[key]), key=lambda each: (votes[key][each], each.islower()))
        is_allowed = check_edit(sentence.text, span.start, span.end, term, language.code, "taught").allowed
        yield replace(entry, term=term) if is_allowed and term.lower() != entry.heard else entry


def _merged(entries: Sequence[Entry]) -> Entry:
    """One warning that a form is a drug, or an ordinary word, is enough."""
    categories = {entry.category for entry in entries}
    return replace(
        entries[0],
        heard=Counter(entry.heard for entry in entries).most_common(1)[0][0],
        category="drug" if "drug" in categories else max(categories),
        ambiguous=any(entry.ambiguous for entry in entries),
    )

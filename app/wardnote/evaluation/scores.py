"""One row's errors. Every score on words comes from a single alignment."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from wardnote.evaluation.references import Reference, Term, speakers_by_word
from wardnote.evaluation.speakers import diarization_errors, misattributed
from wardnote.evaluation.stages import Output
from wardnote.evaluation.words import Link, align, character_errors, words_of
from wardnote.terms.spotting import spans_of

METRICS = {
    "wer": "WER",
    "cer": "CER",
    "cer_no_spaces": "CER, no spaces",
    "cs_wer": "CS-WER",
    "n_wer": "N-WER",
    "cs_wer_seen": "CS-WER, seen",
    "cs_wer_unseen": "CS-WER, unseen",
    "cs_wer_drugs": "CS-WER, drugs",
    "terms_right": "Terms right",
    "wder": "WDER",
    "der": "DER",
    "bertscore": "BERTScore F1",
    "sentence_similarity": "Sentence-BERT",
}
# By metric: what is counted, and what it is a share of.
Counts = dict[str, tuple[float, float]]


def score(reference: Reference, output: Output) -> Counts:
    counts: Counts = {}
    if reference.words:
        heard = words_of(output.text)
        links = align(reference.words, heard)
        counts |= _word_errors(reference, links)
        counts["cer"] = character_errors(" ".join(reference.words), " ".join(heard))
        counts["cer_no_spaces"] = character_errors("".join(reference.words), "".join(heard))
        counts["terms_right"] = _terms_right(reference.terms, output.text), len(reference.terms)
        if reference.speakers and output.has_speakers:
            found = speakers_by_word(output.turns)
            pairs = [
                (reference.speakers[link.said], found[link.heard])
                for link in links
                if link.said is not None and link.heard is not None
            ]
            counts["wder"] = misattributed(pairs), len(pairs)
    if reference.segments and output.segments is not None:
        counts["der"] = diarization_errors(reference.segments, output.segments)
    return counts


def _word_errors(reference: Reference, links: Sequence[Link]) -> Counts:
    errors = Counter(name for term in _blamed(reference.term_of, links) for name in _metrics_of(term))
    totals = Counter(name for term in reference.term_of for name in _metrics_of(term))
    return {name: (errors[name], totals[name]) for name in errors | totals}


def _metrics_of(term: Term | None) -> list[str]:
    if term is None:
        return ["wer", "n_wer"]
    drugs = ["cs_wer_drugs"] * term.is_drug
    return ["wer", "cs_wer", "cs_wer_seen" if term.is_seen else "cs_wer_unseen", *drugs]


def _blamed(term_of: Sequence[Term | None], links: Sequence[Link]) -> Iterator[Term | None]:
    """For each error, the term that it counts against.

    An inserted word is a term's if it splits that term, or is in one run of errors with it: "metro pro lol".
    """
    passed = 0
    for is_right, group in groupby(links, lambda link: link.is_right):
        run = list(group)
        said = [term_of[link.said] for link in run if link.said is not None]
        if not is_right:
            is_inside = 0 < passed < len(term_of) and term_of[passed - 1] is term_of[passed]
            owner = next(filter(None, said), term_of[passed] if is_inside else None)
            yield from [*said, *[owner] * (len(run) - len(said))]
        passed += len(said)


def _terms_right(terms: Sequence[Term], text: str) -> int:
    wanted = Counter(term.text for term in terms)
    return (wanted & Counter(text[span.start : span.end].lower() for span in spans_of(wanted, text))).total()

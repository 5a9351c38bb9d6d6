"""Scores stages over the same rows, and tests each against each."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple, TypeVar

import numpy as np

from wardnote.errors import WardnoteError
from wardnote.evaluation import statistics
from wardnote.evaluation.examples import example
from wardnote.evaluation.references import Reference, Terms
from wardnote.evaluation.report import (
    Comparison,
    Example,
    Rate,
    Report,
    StageResult,
    StepCount,
    Summary,
    Test,
)
from wardnote.evaluation.scores import METRICS, Counts, score
from wardnote.evaluation.stages import Output, Stage
from wardnote.evaluation.statistics import Numbers
from wardnote.language import language_for
from wardnote.manifest import Item
from wardnote.terms.dictionary import Dictionary
from wardnote.terms.spotting import terms_in

# From references and outputs to each pair's similarity, by metric.
Similarity = Callable[[list[str], list[str]], dict[str, list[float]]]

_ONLY_TIMES = "Rows that have only speaker times need --speakers."
_MOST_GROUPS, _MOST_EXAMPLES = 20, 10
_WER = list(METRICS).index("wer")
_Key = TypeVar("_Key")


class _Row(NamedTuple):
    item: Item
    reference: Reference
    outputs: list[Output]


def compare(
    items: Sequence[Item],
    stages: Sequence[Stage],
    language: str,
    *,
    train: Sequence[Item] = (),
    seen: Iterable[str] | None = None,
    dictionaries: Sequence[Dictionary] = (),
    by: Sequence[str] = (),
    similarity: Similarity | None = None,
) -> Report:
    """A term is seen if it is in `seen`; without that, in a `train` row; without those, in a dictionary.

    `by` names the columns to group by. By default, all that have a few values.
    """
    terms = Terms(items, language_for(language), dictionaries)
    if seen is not None:
        seen_means = "in the training data"
    elif train:
        seen, seen_means = terms.occurring_in(train), "in a train row"
    else:
        seen, seen_means = terms.in_dictionary(), "in the dictionary"
    stages, problems = _usable(stages)
    rows = _rows(items, stages, terms, {term.lower() for term in seen}, problems)
    counts = _counts(rows, similarity)
    # A row with no note is a note of its own.
    notes = [row.item.columns.get("note") or number for number, row in enumerate(rows)]
    units = np.array(list(_summed(counts, notes).values()))
    resampled, labels = statistics.resampled_rates(units), [stage.label for stage in stages]
    groups = {
        column: _summed(counts, [row.item.columns.get(column, "") for row in rows])
        for column in by or _columns_with_few_values(rows)
    }
    results = {
        label: StageResult(
            label,
            _rates_with_intervals(units[:, at], resampled[:, at]),
            {name: {v: _rates(sums[v][at]) for v in sorted(sums)} for name, sums in groups.items()},
            _substitutions(rows, at),
            sum(row.outputs[at].unparseable for row in rows),
            _real_time_factor([row.outputs[at] for row in rows]),
        )
        for at, label in enumerate(labels)
    }
    comparisons = [
        comparison
        for at, metric in enumerate(METRICS)
        for comparison in _comparisons(metric, labels, units[:, :, at], resampled[:, :, at])
    ]
    unit = "note" if any(isinstance(note, str) for note in notes) else "row"
    terms_from = "listed in the manifest" if terms.are_listed else "spotted in the references"
    summary = Summary(language, len(rows), unit, len(units), terms_from, seen_means, problems, _notices(rows))
    first, last = counts[:, 0, _WER, 0], counts[:, -1, _WER, 0]
    return Report(
        summary, results, comparisons, _examples(rows, labels, last), _examples(rows, labels, last - first)
    )


def _usable(stages: Sequence[Stage]) -> tuple[list[Stage], list[str]]:
    """Only rows that every stage has are scored, so a stage that lost most of them must go instead."""
    done = [sum(isinstance(output, Output) for output in stage.outputs) for stage in stages]
    usable, problems = [], []
    for stage, count in zip(stages, done, strict=True):
        if 2 * count >= max(done):
            usable.append(stage)
        else:
            cause = next(output for output in reversed(stage.outputs) if isinstance(output, str))
            problems.append(f"The stage {stage.label} failed on most rows and was left out. {cause}")
    return usable, problems


def _rows(
    items: Sequence[Item], stages: Sequence[Stage], terms: Terms, seen: set[str], problems: list[str]
) -> list[_Row]:
    rows = []
    for number, (item, *outputs) in enumerate(zip(items, *(stage.outputs for stage in stages), strict=True)):
        if causes := [output for output in outputs if isinstance(output, str)]:
            problems.append(causes[0])
            continue
        try:
            if item.reference or any(output.segments is not None for output in outputs):
                rows.append(_Row(item, terms.reference(number, seen), outputs))
        except WardnoteError as error:
            problems.append(f"{item.place}: {error}")
    if not rows:
        raise WardnoteError(" ".join(["No row could be scored.", *(problems[:3] or [_ONLY_TIMES])]))
    return rows


def _counts(rows: Sequence[_Row], similarity: Similarity | None) -> Numbers:
    """By row, stage and metric: a count and its total."""
    counts = np.zeros((len(rows), len(rows[0].outputs), len(METRICS), 2))
    for number, row in enumerate(rows):
        known: dict[object, Counts] = {}
        for at, output in enumerate(row.outputs):
            key = output.turns, output.has_speakers, output.segments  # Stages often agree.
            known[key] = known.get(key) or score(row.reference, output)
            counts[number, at] = [known[key].get(metric, (0, 0)) for metric in METRICS]
    if similarity:
        places = [
            (n, at) for n, row in enumerate(rows) if row.item.reference for at in range(counts.shape[1])
        ]
        texts = [rows[n].item.reference for n, _ in places], [rows[n].outputs[at].text for n, at in places]
        for metric, values in similarity(*texts).items():
            for (number, at), value in zip(places, values, strict=True):
                counts[number, at, list(METRICS).index(metric)] = value, 1
    return counts


def _summed(counts: Numbers, keys: Sequence[_Key]) -> dict[_Key, Numbers]:
    sums: dict[_Key, Numbers] = {}
    for key, row in zip(keys, counts, strict=True):
        sums[key] = sums.get(key, 0) + row
    return sums


def _columns_with_few_values(rows: Sequence[_Row]) -> list[str]:
    """Not those with a value for each row, such as a duration."""
    names = dict.fromkeys(name for row in rows for name in row.item.columns if name != "note")
    values = {name: len({row.item.columns.get(name, "") for row in rows}) for name in names}
    most = min(_MOST_GROUPS, len(rows) - 1)
    return [name for name in names if 1 < values[name] <= most or name == "split"]


def _rates(sums: Numbers) -> dict[str, Rate]:
    pairs = zip(METRICS, sums.tolist(), strict=True)
    return {metric: Rate(count / total, count, total) for metric, (count, total) in pairs if total}


def _rates_with_intervals(units: Numbers, resampled: Numbers) -> dict[str, Rate]:
    rates, sizes = _rates(units.sum(axis=0)), np.count_nonzero(units[..., 1], axis=0)
    return {
        metric: Rate(rate.value, rate.count, rate.total, statistics.interval(resampled[:, at], sizes[at]))
        for at, metric in enumerate(METRICS)
        if (rate := rates.get(metric))
    }


def _substitutions(rows: Sequence[_Row], at: int) -> dict[str, StepCount]:
    made, confirmed = Counter[str](), Counter[str]()
    for row in rows:
        substitutions = row.outputs[at].substitutions
        present = (
            terms_in((each.after for each in substitutions), row.item.reference) if substitutions else ()
        )
        made.update(each.step for each in substitutions)
        confirmed.update(each.step for each in substitutions if each.after.strip().lower() in present)
    return {step: StepCount(count, confirmed[step]) for step, count in made.most_common()}


def _real_time_factor(outputs: Sequence[Output]) -> float | None:
    heard = [output for output in outputs if output.audio_s]
    return sum(each.seconds for each in heard) / sum(each.audio_s for each in heard) if heard else None


def _comparisons(metric: str, labels: Sequence[str], units: Numbers, resampled: Numbers) -> list[Comparison]:
    """Every pair of stages on one metric, which is the family that p-values are adjusted over."""
    pooled, each = statistics.rates(units.sum(axis=0)), statistics.rates(units)
    changes = {(a, b): each[:, b] - each[:, a] for a, b in combinations(range(len(labels)), 2)}
    changes = {pair: known for pair, change in changes.items() if len(known := change[~np.isnan(change)])}
    found = [statistics.paired(change) for change in changes.values()]
    wilcoxon, t_tests = _adjusted([one.wilcoxon_p for one in found]), _adjusted([one.t_p for one in found])
    return [
        Comparison(
            metric,
            labels[a],
            labels[b],
            float(pooled[b] - pooled[a]),
            statistics.interval(resampled[:, b] - resampled[:, a], len(change)),
            len(change),
            wilcoxon[at],
            t_tests[at],
            found[at].cohen_dz,
            found[at].rank_biserial,
        )
        for at, ((a, b), change) in enumerate(changes.items())
    ]


def _adjusted(p_values: Sequence[float | None]) -> list[Test | None]:
    known = [p for p in p_values if p is not None]
    tests = map(Test, known, statistics.holm(known), statistics.benjamini_hochberg(known))
    return [None if p is None else next(tests) for p in p_values]


def _notices(rows: Sequence[_Row]) -> list[str]:
    places = [
        item.place
        for item, _, _ in rows
        if len(terms_in(item.terms, item.reference)) < len({term.lower() for term in item.terms})
    ]
    notice = "Rows that list a term which their reference lacks, and which is therefore not scored"
    return [f"{notice}: {len(places)}. The first is {places[0]}."] if places else []


def _examples(rows: Sequence[_Row], labels: Sequence[str], badness: Numbers) -> list[Example]:
    chosen = [rows[at] for at in np.argsort(-badness, kind="stable")[:_MOST_EXAMPLES] if badness[at] > 0]
    return [
        example(item.id, reference.words, {labels[at]: outputs[at].text for at in (0, -1)})
        for item, reference, outputs in chosen
    ]

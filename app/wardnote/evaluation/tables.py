"""A report as tables, for the terminal and the page, and as JSON Lines."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec
from tabulate import tabulate

from wardnote.evaluation.report import Comparison, Interval, Rate, Report, Test
from wardnote.evaluation.scores import METRICS

_NONE = "–"
MAIN_METRICS = ("wer", "cer", "cs_wer", "n_wer", "wder", "der")


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]
    # How many columns at the left hold names and not numbers.
    names: int = 1


def as_jsonl(report: Report) -> str:
    """Holds no reference and no output."""
    records = [report.summary, *report.stages.values(), *report.comparisons]
    return msgspec.json.Encoder().encode_lines(records).decode().rstrip()


def as_text(report: Report) -> str:
    main = [each for each in report.comparisons if each.metric in MAIN_METRICS]
    tables = [scores(report), *details(report), *([_changes(main)] if main else [])]
    parts = ["\n".join([*about(report), *report.summary.notices]), *map(_plain, tables)]
    if report.summary.problems:
        parts.append("\n".join(["Left out", *report.summary.problems]))
    return "\n\n".join(parts)


def about(report: Report) -> list[str]:
    summary = report.summary
    notes = f" Notes: {summary.units:,}." if summary.unit == "note" else ""
    return [
        f"Rows scored: {summary.rows:,}.{notes} Language: {summary.language}.",
        f"Terms are those {summary.terms_from}. A term is seen if it is {summary.seen_means}.",
    ]


def metrics_of(report: Report) -> list[str]:
    return [name for name in METRICS if any(name in stage.metrics for stage in report.stages.values())]


def scores(report: Report) -> Table:
    stages, rows = report.stages.values(), []
    for metric in metrics_of(report):
        rates = [stage.metrics.get(metric) for stage in stages]
        total = next(filter(None, rates)).total
        cells = [f"{_percent(rate)} {_range(rate.interval)}".strip() if rate else _NONE for rate in rates]
        rows.append([METRICS[metric], f"{total:,.0f}", *cells])
    if any(stage.real_time_factor for stage in stages):
        rows.append(["Real-time factor", "", *(_number(stage.real_time_factor) for stage in stages)])
    rows.append(["Unparseable LLM replies", "", *(str(stage.unparseable_replies) for stage in stages)])
    return Table("Scores in %, with 95% intervals", ["Metric", "Out of", *report.stages], rows)


def details(report: Report) -> Iterator[Table]:
    stages = list(report.stages.values())
    for column, values in stages[0].groups.items():
        rows = [
            [
                value or "(empty)",
                METRICS[metric],
                f"{rates[metric].total:,.0f}",
                *(_percent(stage.groups[column][value].get(metric)) for stage in stages),
            ]
            for value, rates in values.items()
            for metric in MAIN_METRICS
            if metric in rates
        ]
        yield Table(f"By {column}, in %", [column, "Metric", "Out of", *report.stages], rows, 2)
    if steps := dict.fromkeys(step for stage in stages for step in stage.substitutions):
        found = {step: [stage.substitutions.get(step) for stage in stages] for step in steps}
        rows = [
            [step, *(f"{each.made} ({each.in_reference})" if each else _NONE for each in counts)]
            for step, counts in found.items()
        ]
        title = "Substitutions by matching step (and how many are in the reference)"
        yield Table(title, ["Step", *report.stages], rows)


def tests(report: Report) -> Iterator[Table]:
    header = ["Stages", "Change, in points", "Pairs", "Wilcoxon p", "Holm", "BH", "t test p", "Holm", "BH"]
    for metric in metrics_of(report):
        rows = [
            [
                *_change(each),
                str(each.pairs),
                *_p_values(each.wilcoxon),
                *_p_values(each.t_test),
                *_effects(each),
            ]
            for each in report.comparisons
            if each.metric == metric
        ]
        if rows:
            yield Table(METRICS[metric], [*header, "d_z", "r"], rows)


def _changes(comparisons: Sequence[Comparison]) -> Table:
    rows = [
        [METRICS[c.metric], *_change(c), _p_values(c.wilcoxon)[1], _p_values(c.t_test)[1], *_effects(c)]
        for c in comparisons
    ]
    header = ["Metric", "Stages", "Change", "Wilcoxon p", "t test p", "d_z", "r"]
    return Table("Changes in points, with 95% intervals and Holm's p-values", header, rows, 2)


def _plain(table: Table) -> str:
    sides = ["left" if at < table.names else "right" for at in range(len(table.header))]
    return f"{table.title}\n{tabulate(table.rows, table.header, disable_numparse=True, colalign=sides)}"


def _change(comparison: Comparison) -> list[str]:
    size = f"{100 * comparison.difference:+.2f} {_range(comparison.interval, 2)}".strip()
    return [f"{comparison.before} → {comparison.after}", size]


def _effects(comparison: Comparison) -> list[str]:
    return [_number(comparison.cohen_dz), _number(comparison.rank_biserial)]


def _p_values(test: Test | None) -> list[str]:
    if not test:
        return [_NONE] * 3
    return ["<0.001" if p < 0.001 else f"{p:.3f}" for p in (test.p, test.holm, test.benjamini_hochberg)]


def _percent(rate: Rate | None) -> str:
    return f"{100 * rate.value:.1f}" if rate else _NONE


def _range(interval: Interval, places: int = 1) -> str:
    return f"[{100 * interval[0]:.{places}f}, {100 * interval[1]:.{places}f}]" if interval else ""


def _number(value: float | None) -> str:
    return _NONE if value is None else f"{value:.2f}"

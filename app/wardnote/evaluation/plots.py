"""A report's plots, as SVG whose text the browser draws, so that every script has its font."""

import io
import warnings
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from wardnote.evaluation.report import Rate, Report
from wardnote.evaluation.scores import METRICS
from wardnote.evaluation.tables import metrics_of

# Okabe and Ito's, which people with colour blindness can tell apart.
_COLOURS = ("#999999", "#56b4e9", "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#f0e442")
_STYLE: dict[Any, object] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "wardnote",
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
}
_SETS = {
    "Errors by stage": ("wer", "cer", "cer_no_spaces", "n_wer", "wder", "der"),
    "Errors in terms": ("cs_wer", "cs_wer_seen", "cs_wer_unseen", "cs_wer_drugs"),
}
_MOST_GROUPS, _LONGEST_NAME = 20, 24


def plots(report: Report) -> Iterator[tuple[str, str]]:
    """Each with its title."""
    labels, stages, present = list(report.stages), list(report.stages.values()), metrics_of(report)
    for title, metrics in _SETS.items():
        rates = {METRICS[m]: [stage.metrics.get(m) for stage in stages] for m in metrics if m in present}
        if rates:
            yield f"{title}, with 95% intervals", _bars(rates, labels)
    for metric in [name for name in ("cs_wer", "wer", "der") if name in present][:1]:
        for column, values in stages[0].groups.items():
            rates = {v or "(empty)": [s.groups[column][v].get(metric) for s in stages] for v in values}
            if 1 < len(rates) <= _MOST_GROUPS:
                yield f"{METRICS[metric]} by {column}", _bars(rates, labels)


def _bars(groups: Mapping[str, Sequence[Rate | None]], labels: Sequence[str]) -> str:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # Matplotlib only measures the text.
        figure = Figure((6, 1.2 + len(groups) * (0.17 * len(labels) + 0.15)), layout="constrained")
        axes, height, keys = figure.subplots(), 0.8 / len(labels), []
        for at in range(len(labels)):
            shown = {
                n + height * (at + 0.5) - 0.4: r for n, row in enumerate(groups.values()) if (r := row[at])
            }
            colour = _COLOURS[at % len(_COLOURS)]
            keys.append(Patch(color=colour))
            axes.barh(list(shown), [100 * rate.value for rate in shown.values()], height, color=colour)
            for place, rate in shown.items():
                low, high = rate.interval or (rate.value, rate.value)
                axes.hlines(place, 100 * low, 100 * high, color="#222222", linewidth=1)
                end = 100 * max(high, rate.value), place
                value = f"{100 * rate.value:.1f}"
                axes.annotate(value, end, (4, 0), textcoords="offset points", va="center", fontsize=8)
        axes.set_yticks(range(len(groups)), [_short(name) for name in groups])
        axes.set(xlabel="%, lower is better", xlim=(0, max(1, axes.get_xlim()[1] * 1.08)))
        axes.invert_yaxis()
        figure.legend(keys, list(map(_short, labels)), loc="outside upper center", ncols=3, frameon=False)
        svg = io.StringIO()
        figure.savefig(svg, format="svg", metadata={"Date": None})
    return svg.getvalue()


def _short(name: str) -> str:
    name = "".join(filter(str.isprintable, name))
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"

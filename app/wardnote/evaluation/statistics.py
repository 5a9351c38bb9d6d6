"""Paired tests, effect sizes and bootstrap intervals. What cannot be worked out is None."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import stats

Numbers = NDArray[np.float64]
RESAMPLES = 2000


class Paired(NamedTuple):
    wilcoxon_p: float | None = None
    t_p: float | None = None
    cohen_dz: float | None = None
    rank_biserial: float | None = None


def paired(differences: Numbers) -> Paired:
    """Two-sided. The Wilcoxon test and the rank-biserial r leave out differences of zero."""
    differences = differences.round(12)  # Or 2/3 - 1/3 would not tie with 1/3.
    changed = differences[differences != 0]
    if len(differences) < 2:
        return Paired()
    if not len(changed):
        return Paired(1.0, 1.0, 0.0, 0.0)
    ranks = stats.rankdata(abs(changed))
    rank_biserial = float(ranks @ np.sign(changed) / ranks.sum())
    wilcoxon_p = float(stats.wilcoxon(changed).pvalue) if len(changed) > 1 else 1.0
    if not np.ptp(differences):
        return Paired(wilcoxon_p, rank_biserial=rank_biserial)
    cohen_dz = float(differences.mean() / differences.std(ddof=1))
    return Paired(wilcoxon_p, float(stats.ttest_1samp(differences, 0).pvalue), cohen_dz, rank_biserial)


def holm(p_values: Sequence[float]) -> list[float]:
    order = np.argsort(p_values)
    scaled = np.asarray(p_values)[order] * np.arange(len(order), 0, -1)
    return [float(p) for p in np.maximum.accumulate(scaled).clip(max=1)[np.argsort(order)]]


def benjamini_hochberg(p_values: Sequence[float]) -> list[float]:
    return [float(p) for p in stats.false_discovery_control(p_values)]


def rates(counts: Numbers) -> Numbers:
    """The last axis holds a count and its total. NaN where there is no total."""
    count, total = counts[..., 0], counts[..., 1]
    return np.asarray(np.divide(count, total, out=np.full(total.shape, np.nan), where=total > 0))


def resampled_rates(counts: Numbers) -> Numbers:
    """The pooled rates of resamples along the first axis. All stages share each draw, so they stay paired."""
    random, size = np.random.default_rng(0), len(counts)
    flat = counts.reshape(size, -1)
    draws = (np.bincount(random.integers(size, size=size), minlength=size) for _ in range(RESAMPLES))
    return rates(np.array([draw @ flat for draw in draws]).reshape(RESAMPLES, *counts.shape[1:]))


def interval(resampled: Numbers, units: int) -> tuple[float, float] | None:
    """The 95% percentile interval. One unit says nothing of the spread."""
    if units < 2:
        return None
    low, high = np.nanpercentile(resampled, [2.5, 97.5])
    return float(low), float(high)

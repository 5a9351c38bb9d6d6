import numpy as np
import pytest

from wardnote.evaluation.statistics import benjamini_hochberg, holm, interval, paired, resampled_rates

# Student's sleep data (1908): the extra hours that the second drug gave each patient.
SLEEP = np.array([1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4])


def test_the_tests_give_the_textbook_values():
    assert paired(SLEEP) == pytest.approx((2 / 2**9, 0.002833, 1.28456, 1), rel=1e-3)


def test_rank_biserial_weighs_gains_against_losses():
    assert paired(np.array([1.0, -2, 3, 4, 0])).rank_biserial == pytest.approx((8 - 2) / 10)


def test_adjustments_keep_the_order_given():
    assert holm([0.04, 0.01, 0.03, 0.005]) == pytest.approx([0.06, 0.03, 0.06, 0.02])
    assert benjamini_hochberg([0.04, 0.01, 0.03, 0.005]) == pytest.approx([0.04, 0.02, 0.04, 0.02])


def test_the_interval_of_a_proportion_is_near_the_normal_one():
    counts = np.array([[float(row < 120), 1] for row in range(400)])
    assert interval(resampled_rates(counts), 400) == pytest.approx((0.255, 0.345), abs=0.006)

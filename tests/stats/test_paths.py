"""c(n) and the score, against exact fractions."""

from fractions import Fraction

import numpy as np
import pytest

from anomaly_kit.errors import InputError
from anomaly_kit.stats.paths import average_path, average_paths, harmonic, isolation_score


def test_c_is_the_mean_depth_when_every_gap_is_as_likely_to_be_cut():
    total = {1: Fraction(0)}  # The expected sum of all n depths.
    for n in range(2, 40):
        total[n] = n + sum(total[k] + total[n - k] for k in range(1, n)) / (n - 1)
    exact = [float(total[n] / n) for n in total]
    assert [average_path(n) for n in total] == pytest.approx(exact, rel=1e-13)
    assert average_paths(39)[1:] == pytest.approx(exact, rel=1e-13)


def test_known_values():
    assert harmonic(0) == 0
    assert harmonic(4) == pytest.approx(25 / 12)
    assert average_path(3) == pytest.approx(5 / 3)
    np.testing.assert_allclose(isolation_score([0, 5 / 3, 10 / 3], 3), [1, 0.5, 0.25])


@pytest.mark.parametrize(
    "call",
    [
        lambda: harmonic(-1),
        lambda: harmonic(10**12),
        lambda: average_path(0),
        lambda: average_path(2.5),
        lambda: isolation_score(1, 1),
        lambda: isolation_score(-1, 10),
    ],
)
def test_bad_input_is_refused(call):
    with pytest.raises(InputError):
        call()

import numpy as np
import pytest
from sklearn.metrics import precision_score

import anomaly_kit as ak


@pytest.mark.parametrize("seed", range(10))
def test_it_is_the_precision_of_a_crowd_with_those_rates(seed):
    random = np.random.RandomState(seed)
    truth, flags = random.rand(2, 300) < random.uniform(0.1, 0.9, (2, 1))
    found = ak.bayes(truth.mean(), flags[truth].mean(), flags[~truth].mean())
    assert found == pytest.approx(precision_score(truth, flags))


def test_lists_and_a_detector_that_never_flags():
    np.testing.assert_allclose(ak.bayes(0.2, [0, 0.5, 1], [0, 0, 1]), [np.nan, 1, 0.2])


@pytest.mark.parametrize(
    ("rates", "message"),
    [
        ((0.01, 90, 0.05), "recall must be from 0 to 1"),
        ((-0.1, 0.9, 0.05), "base_rate must"),
        ((0.01, 0.9, None), "false_alarm_rate must"),
        ((0.01, [0.9, 0.8], [0.1, 0.2, 0.3]), "differ in length"),
    ],
)
def test_bad_rates_are_refused(rates, message):
    with pytest.raises(ak.InputError, match=message):
        ak.bayes(*rates)

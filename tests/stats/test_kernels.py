import numpy as np
import pandas as pd
import pytest
from sklearn.metrics.pairwise import pairwise_kernels

from anomaly_kit.errors import InputError
from anomaly_kit.stats import kernels

every_kernel = pytest.mark.parametrize("name", kernels.KERNELS)


def random_case(seed):
    rng = np.random.default_rng(seed)
    x, y = (rng.normal(size=(rng.integers(1, 9), 1 + seed % 7)) for _ in "xy")
    settings = {
        "gamma": rng.uniform(0.01, 3),
        "coef0": rng.uniform(-2, 2),
        "degree": int(rng.integers(1, 6)),
    }
    return x, y, settings


@every_kernel
def test_agrees_with_scikit_learn(name):
    for seed in range(50):
        x, y, settings = random_case(seed)
        expected = pairwise_kernels(x, y, name, filter_params=True, **settings)
        np.testing.assert_allclose(kernels.by_name(name, x, y, **settings), expected, atol=1e-12)


@every_kernel
def test_a_point_stands_for_a_row(name):
    kernel = kernels.KERNELS[name]
    x, y = np.random.default_rng(0).normal(size=(2, 3, 3))  # Square, so a transpose would fit.
    matrix = kernel(x, y)
    assert type(kernel(x[0], y[1])) is float
    assert kernel(x[0], y[1]) == pytest.approx(matrix[0, 1])
    np.testing.assert_allclose(kernel(x[0], y), matrix[0], strict=True)
    np.testing.assert_allclose(kernel(x, y[1]), matrix[:, 1], strict=True)
    np.testing.assert_allclose(kernel(pd.DataFrame(x), y.tolist()), matrix, strict=True)
    assert kernel(0.5, 2) == kernel([0.5], [2])


@pytest.mark.parametrize("name", ["linear", "poly", "rbf"])
def test_true_kernels_are_positive_semi_definite(name):
    for seed in range(30):
        x, _, settings = random_case(seed)
        settings["coef0"] = abs(settings["coef0"])
        spectrum = np.linalg.eigvalsh(kernels.by_name(name, x, x, **settings))
        assert spectrum.min() >= -1e-12 * spectrum.max()


def test_sigmoid_is_not():
    assert np.linalg.eigvalsh(kernels.sigmoid([[1], [2]], [[1], [2]])).min() < -0.05


def test_rbf_ignores_a_large_offset():
    x = np.random.default_rng(1).integers(0, 4, (6, 2))
    np.testing.assert_array_equal(kernels.rbf(x + 1.7e12, x + 1.7e12), kernels.rbf(x, x))


def test_whole_numbers_do_not_wrap_round():
    assert kernels.linear(np.uint8([200]), np.uint8([200])) == 40_000
    assert kernels.polynomial([2500], [2500], coef0=0, degree=5) == pytest.approx(2500**10)


def test_extremes_saturate_or_are_refused():
    assert kernels.rbf([1e100], [-1e100], gamma=1e100) == 0
    assert kernels.sigmoid([1e100], [-1e100], gamma=1e100) == -1
    with pytest.raises(InputError, match="scale the features"):
        kernels.polynomial([2500], [2500], degree=60)


@every_kernel
@pytest.mark.parametrize(
    ("x", "y", "cause"),
    [
        ([1, 2], [1, 2, 3], "2 against 3"),
        ([], [], "no numbers"),
        ([1, None], [1, 2], "missing"),
        ([1, 2], [1, np.inf], "infinite"),
        (["1", 2], [1, 2], "text"),
        ([[1, 2], [3]], [1, 2], "differ in length"),
        ([[[1]]], [1], "nested"),
        (np.zeros((6000, 1)), np.zeros((6000, 1)), "fewer rows"),
    ],
)
def test_bad_points(name, x, y, cause):
    with pytest.raises(InputError, match=cause):
        kernels.KERNELS[name](x, y)


@pytest.mark.parametrize(
    ("name", "settings", "cause"),
    [
        ("rbf", {"gamma": -1}, "gamma"),
        ("sigmoid", {"gamma": "scale"}, "gamma"),
        ("poly", {"gamma": 0}, "gamma"),
        ("poly", {"degree": 2.5}, "degree"),
        ("sigmoid", {"coef0": np.nan}, "coef0"),
        ("rbf", {"gama": 1}, "choose from 'gamma'"),
        ("gaussian", {}, "choose from 'linear'"),
    ],
)
def test_bad_settings(name, settings, cause):
    with pytest.raises(InputError, match=cause):
        kernels.by_name(name, [1], [2], **settings)

"""The z-score's pictures and the box plot draw the numbers that the working gives."""

import numpy as np
import pytest
from matplotlib.cbook import boxplot_stats

import anomaly_kit as ak

SPENDS = ak.data.payments()
EVENS = [2, 4, 6, 8, 10, 12, 14, 24]


def drawn(ax, label):
    """Where the line with this label stands along the axis."""
    (line,) = (line for line in ax.lines if line.get_label() == label)
    x = np.asarray(line.get_xdata(), dtype=float)
    return sorted(set(x[~np.isnan(x)]))


@pytest.mark.parametrize(
    ("method", "fence", "flagged"),
    [("halves", 25, []), ("hinges", 25, []), ("n+1", 27, []), ("numpy", 23, [24])],
)
def test_box_plot_and_working_share_a_convention(method, fence, flagged):
    ax = ak.plots.boxplot(EVENS, method=method)
    assert drawn(ax, "fences")[1] == ak.steps.fences(EVENS, method=method).result[1] == fence
    assert drawn(ax, "flagged") == flagged
    assert drawn(ax, "whiskers")[-1] == (14 if flagged else 24)


def test_by_default_24_is_no_outlier():
    assert ak.plots.boxplot(EVENS).get_label().endswith("Beyond the fences: none.")


@pytest.mark.parametrize("seed", range(10))
def test_with_numpys_quartiles_it_is_matplotlibs_box_plot(seed):
    values = np.random.default_rng(seed).standard_t(2, size=4 + 3 * seed)
    (expected,) = boxplot_stats(values)
    ax = ak.plots.boxplot(values, method="numpy")
    whiskers = drawn(ax, "whiskers")
    assert (whiskers[0], whiskers[-1]) == pytest.approx((expected["whislo"], expected["whishi"]))
    assert ax.patches[0].get_bbox().intervalx == pytest.approx([expected["q1"], expected["q3"]])
    assert drawn(ax, "median") == pytest.approx([expected["med"]])
    assert drawn(ax, "flagged") == sorted(expected["fliers"])


def test_a_value_on_a_fence_passes():
    assert drawn(ak.plots.boxplot([0.1, 0.1, 0.1, 0.2, 0.3, 0.3, 0.6]), "flagged") == []


def test_band():
    ax = ak.plots.z_band([*SPENDS, None], threshold=1.5)
    assert drawn(ax, "limits") == pytest.approx([50.635, 89.365], abs=1e-3)
    assert drawn(ax, "flagged") == [50, 90]
    assert ax.get_label().endswith("Outside it: 50, 90.")


def test_deviations_and_bell_curve_carry_their_numbers():
    assert [text.get_text() for text in ak.plots.deviations([1, 3, 5]).texts] == ["−2", "0", "+2"]
    assert "68% within 1 sd, 95% within 2 sd, 99.7% within 3" in ak.plots.bell_curve().get_label()


@pytest.mark.parametrize("name", ["z_band", "boxplot", "deviations"])
def test_no_spread_and_a_label_that_looks_like_maths(name):
    ax = getattr(ak.plots, name)([0.1] * 3, label=r"$\oops$")
    assert r"$\oops$" in ax._repr_mimebundle_()["text/plain"]
    assert ax.get_xlim()[0] < 0.1 < ax.get_xlim()[1]


@pytest.mark.parametrize("name", ["z_band", "boxplot", "deviations"])
@pytest.mark.parametrize("values", [[], [1], ["a", "b"], [[1, 2], [3, 4]], range(3000)])
def test_refusals(name, values):
    with pytest.raises(ak.InputError):
        getattr(ak.plots, name)(values)

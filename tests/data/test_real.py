"""The bundled tables give the figures that the chapters teach."""

import subprocess
import sys

import numpy as np
import pytest

import anomaly_kit as ak


def z(values):
    return (values - values.mean()) / values.std(ddof=0)


def test_payments_are_the_running_example():
    assert sum(ak.data.payments()) == 630
    assert np.std(ak.data.payments()) == pytest.approx(12.91, abs=0.005)


def test_newcombs_lowest_value_masks_the_next():
    times = np.sort(ak.data.newcomb())
    assert (len(times), times.sum()) == (66, 1730)
    assert times[:2].tolist() == [-44, -2]
    assert z(times)[:2] == pytest.approx([-6.58, -2.65], abs=0.005)
    deviations = times - np.median(times)
    assert 0.6745 * deviations[1] / np.median(abs(deviations)) == pytest.approx(-6.52, abs=0.005)


def test_el_nino_shows_only_against_its_own_month():
    sea = ak.data.elnino()
    assert list(sea) == ["year", "month", "temperature"]
    assert list(zip(sea.year, sea.month, strict=True)) == [
        (year, month) for year in range(1950, 2011) for month in range(1, 13)
    ]
    assert z(sea.temperature).abs().max() < 3
    by_month = sea.groupby("month").temperature.transform(z)
    assert set(sea.year[by_month.abs() > 3]) == {1983, 1997, 1998}


def test_the_nile_drops_without_one_strange_year():
    river = ak.data.nile()
    assert list(river) == ["year", "flow"]
    assert river.year.tolist() == list(range(1871, 1971))
    assert river.groupby(river.year > 1898).flow.mean().round().tolist() == [1098, 850]
    assert z(river.flow).abs().max() == pytest.approx(2.75, abs=0.005)


@pytest.mark.parametrize(
    ("load", "shape", "label", "count"),
    [
        (ak.data.shuttle, (49_097, 10), "anomaly", 3511),
        (ak.data.breast_cancer, (569, 31), "malignant", 212),
    ],
)
def test_labelled_tables_are_whole(load, shape, label, count):
    table = load()
    assert table.shape == shape
    assert table.notna().all(axis=None)
    assert table.columns[-1] == label
    assert table[label].dtype == bool
    assert table[label].sum() == count


def test_changing_a_result_does_not_change_the_next():
    ak.data.payments().append(2500)
    ak.data.newcomb()[0] = 0
    assert len(ak.data.payments()) == 9
    assert ak.data.newcomb()[0] == 28


def test_pandas_loads_only_for_a_table():
    code = (
        "import sys, anomaly_kit.data as data; data.payments(); data.newcomb();"
        "print('pandas' in sys.modules, 'sklearn' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"False", b"False"]

"""The pictures of masking and of groups draw what their words say."""

import pytest

import anomaly_kit as ak
from anomaly_kit.plots.picture import alt_text


def test_each_ruler_crosses_out_its_own_outliers():
    picture = ak.plots.two_rulers(ak.data.copper()).figure
    crosses = [sorted(ax.lines[-1].get_xdata()) for ax in picture.axes]
    assert crosses == [[28.95], [5.28, 28.95]]
    assert picture.axes[0].get_xlim() == picture.axes[1].get_xlim()
    assert alt_text(picture).endswith("from 1.54 to 5.23. Outside it: 5.28, 28.95.")


def test_each_group_gets_a_row_without_its_gaps():
    ax = ak.plots.by_group([1, 50, 3, None, 7], ["a", "b", "a", "b", None])
    assert [list(row.get_xdata()) for row in ax.lines] == [[1, 3], [50]]
    assert "a: 2 values from 1 to 3, median 2." in ax.get_label()
    with pytest.raises(ak.InputError, match="30 groups"):
        ak.plots.by_group(range(30), range(30))

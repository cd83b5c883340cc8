import pytest
from matplotlib.figure import Figure

import anomaly_kit as ak


def test_a_picture_shows_itself_with_its_numbers_in_the_alt_text():
    shown = ak.plots.dots([60, None, 2500], [False, False, True])._repr_mimebundle_()
    assert "2 values from 60 to 2500. Marked with a cross: 2500." in shown["text/html"]
    assert shown["image/png"] in shown["text/html"]


def test_a_label_stays_text():
    shown = ak.plots.histogram([1, 2], label='"><script>')._repr_mimebundle_()
    assert "<script>" not in shown["text/html"]


def test_it_draws_on_the_axes_given():
    ax = Figure().add_subplot()
    assert ak.plots.scatter([[1, 2], [3, 4]], [False, True], ax=ax) is ax
    assert [line.get_xydata().tolist() for line in ax.lines] == [[[1, 2]], [[3, 4]]]


def test_equal_dots_are_stacked():
    assert sorted(ak.plots.dots([5, 5, 5, 9]).lines[0].get_ydata()) == [0, 0, 1, 2]


def test_scikit_learns_labels_are_not_taken_for_flags():
    with pytest.raises(ak.InputError, match="True or False"):
        ak.plots.line([1, 2], [3, 4], flags=[1, -1])

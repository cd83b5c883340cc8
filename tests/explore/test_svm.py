import numpy as np
import pytest

import anomaly_kit as ak


@pytest.mark.parametrize(
    ("name", "value"),
    [("kernel", "rbf"), ("nu", 0.5), ("gamma", 1), ("degree", 4), ("coef0", 2), ("scale", False)],
)
def test_each_control_reaches_the_detector_and_the_picture(name, value):
    explorer = ak.explore.svm(kernel="poly", coef0=1)
    before = explorer.screen.png
    getattr(explorer, name).value = value
    assert getattr(explorer.detector, name) == value
    assert explorer.screen.png != before


def test_points_are_added_dragged_undone_and_removed():
    explorer = ak.explore.svm()
    start = explorer.screen.png
    for kind, x in [("press", 0.2), ("press", 0.3), ("drag", 0.2)]:
        explorer.screen._handle_custom_msg({"kind": kind, "x": x, "y": 0.8}, [])
    assert explorer.added[0] == explorer.added[1]
    assert "Of 102 points" in explorer.screen.caption
    explorer.undo.click()
    assert "Of 101 points" in explorer.screen.caption
    explorer.reset.click()
    explorer.undo.click()
    assert explorer.screen.png == start


def test_the_keyboard_adds_a_point():
    explorer = ak.explore.svm()
    explorer.boxes[0].value, explorer.boxes[1].value = 1, 8
    next(c for c in explorer.controls if c.description == "Add this point").click()
    assert explorer.points[-1].tolist() == [1, 8]


def test_first_values_beyond_a_sliders_usual_range_are_kept():
    detector = ak.explore.svm(nu=0.99, gamma=500, degree=8, coef0=-7).detector
    assert (detector.nu, detector.gamma, detector.degree, detector.coef0) == pytest.approx(
        (0.99, 500, 8, -7)
    )


def test_trouble_goes_in_the_caption():
    assert "No boundary" in ak.explore.svm(kernel="linear").screen.caption
    huge = ak.explore.svm([[1e20, 1], [2e20, 5]], kernel="poly", scale=False)
    assert "too large" in huge.screen.caption


@pytest.mark.parametrize("points", [[[1, 1], [1, 1]], [[1, 5], [2, 5], [None, 3]]])
def test_flat_data_and_gaps(points):
    assert "Of 2 points: 0 inside, 2 on the boundary" in ak.explore.svm(points).screen.caption


@pytest.mark.parametrize(
    ("points", "cause"),
    [([1, 2, 3], "two numbers"), ([[1, 2]], "only one"), (np.ones((1001, 2)), "at most 1,000")],
)
def test_refusals(points, cause):
    with pytest.raises(ak.InputError, match=cause):
        ak.explore.svm(points)

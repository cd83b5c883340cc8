"""The One-Class SVM's boundary, on a plane."""

from typing import Any

import numpy as np
from contourpy import FillType, contour_generator
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch
from matplotlib.path import Path

from anomaly_kit.detectors.svm import OneClassSVM
from anomaly_kit.errors import InputError
from anomaly_kit.plots import style
from anomaly_kit.plots.picture import axes, describe
from anomaly_kit.stats.inputs import Floats, as_floats, require_count

GRID = (72, 48)  # Places, across and up, where the score is worked out to trace the boundary.
NOTHING = Path(np.empty((0, 2)))
MARKS: dict[str, dict[str, Any]] = {
    "inside": style.NORMAL | {"ms": 5},
    "boundary": style.BOUNDARY,
    "outside": style.ANOMALY | {"ms": 8},
}


def boundary(
    detector: OneClassSVM,
    points: Any,
    labels: tuple[str, str] | None = None,
    ax: Axes | None = None,
    legend: bool = True,
) -> Axes:
    """Shade what a fitted detector calls normal, and mark each point by where it falls."""
    if not isinstance(detector, OneClassSVM):
        raise InputError("This draws a One-Class SVM; pass ak.OneClassSVM().fit(points) first.")
    detector.position(points)  # Refuses an unfitted detector, or columns that do not match it.
    if detector.columns_ and set(detector.columns_) <= set(getattr(points, "columns", ())):
        points = points[detector.columns_]
    rows, ax = as_plane(points), ax or axes(height=4, width=6)
    drawing = BoundaryDrawing(ax, rows, labels or labels_of(points), legend)
    return describe(ax, f"A One-Class SVM's normal region, shaded. {drawing.show(detector, rows)}")


def as_plane(points: Any) -> Floats:
    """Rows of two numbers, leaving out those with a gap."""
    rows = as_floats(points)
    if rows.ndim != 2 or rows.shape[1] != 2:
        raise InputError("A boundary is drawn for two numbers in each row; pick two columns.")
    rows = rows[~np.isnan(rows).any(axis=1)]
    require_count(len(rows), 2, "complete row")
    return rows


def labels_of(points: Any) -> tuple[str, str]:
    """A DataFrame's two column names, or else x and y."""
    names = [name for name in getattr(points, "columns", ()) if isinstance(name, str)]
    return (names[0], names[1]) if len(names) == 2 else ("x", "y")


class BoundaryDrawing:
    """The shaded region and the marks, which `show` can move to suit another detector."""

    def __init__(self, ax: Axes, rows: Floats, labels: tuple[str, str], legend: bool) -> None:
        spans = np.ptp(rows, axis=0)
        room = 0.25 * np.where(spans > 0, spans, np.maximum(np.abs(rows[0]), 1))
        low, high = rows.min(axis=0) - room, rows.max(axis=0) + room
        ax.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]))
        ax.set_xlabel(labels[0], parse_math=False)
        ax.set_ylabel(labels[1], parse_math=False)
        # The grid runs past the frame, so that an open region is not drawn with a closed edge.
        self.grid = np.meshgrid(*map(np.linspace, low - room / 10, high + room / 10, GRID))

        self.region = PathPatch(NOTHING, fc=style.PALE, ec=style.INK, lw=1.2, zorder=0.5)
        ax.add_artist(self.region)
        self.marks = {
            place: ax.plot([], [], label=place, **look)[0] for place, look in MARKS.items()
        }
        ring = style.HANDLE | {"ms": 12, "mew": 0.7, "mec": style.GREY}
        (self.rings,) = ax.plot([], [], label="support vector", **ring)
        self.artists = [self.region, self.rings, *self.marks.values()]
        if legend:
            above: dict[str, Any] = {"loc": "lower center", "bbox_to_anchor": (0.5, 1)}
            ax.legend(ncols=4, frameon=False, fontsize=9, handletextpad=0.2, **above)

    def show(self, detector: OneClassSVM, rows: Floats) -> str:
        """Draw this detector's verdicts, and return them in words."""
        if detector.collapsed_:
            self.clear(rows)
            return "No boundary: this kernel cannot part these points from the origin."
        places = detector.position(rows)
        for place, marks in self.marks.items():
            marks.set_data(*rows[places == place].T)
        self.region.set_path(self._outline(detector))
        self.rings.set_data(*detector.support_vectors_.T)
        inside, on, outside = (int((places == place).sum()) for place in MARKS)
        return (
            f"Of {len(rows)} points: {inside} inside, {on} on the boundary, {outside} outside. "
            f"Support vectors: {len(detector.support_)}."
            + ("" if detector.converged_ else " The solver gave up, so this is unreliable.")
        )

    def clear(self, rows: Floats) -> None:
        """Draw only the points, as plain dots."""
        self.region.set_path(NOTHING)
        for line in (self.rings, *self.marks.values()):
            line.set_data([], [])
        self.marks["inside"].set_data(*rows.T)

    def _outline(self, detector: OneClassSVM) -> Path:
        x, y = self.grid
        scores = detector.anomaly_score(np.column_stack([x.ravel(), y.ravel()]))
        heights = scores.clip(-1e100, 1e100).reshape(x.shape)
        tracer = contour_generator(x, y, heights, fill_type=FillType.OuterCode)
        outlines, codes = tracer.filled(-np.inf, 0)[:2]
        return Path.make_compound_path(*map(Path, outlines, codes))  # type: ignore[arg-type]

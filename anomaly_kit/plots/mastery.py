"""A learner's mastery of each topic."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from anomaly_kit.plots import style
from anomaly_kit.plots.picture import axes, describe


def mastery(
    topics: Sequence[str], shares: Sequence[float], notes: Sequence[str], weak: float
) -> Axes:
    """A bar for each topic, with a note beside it. Bars shorter than `weak` are hatched."""
    ax = axes(height=0.8 + 0.3 * len(topics))
    for row, (share, note) in enumerate(zip(shares, notes, strict=True)):
        ax.barh(row, 1, height=0.7, color=style.PALE)
        colour, hatch = (style.AMBER, "//") if share < weak else (style.BLUE, "")
        ax.barh(row, share, height=0.7, color=colour, hatch=hatch, edgecolor="white", lw=0)
        ax.text(1.02, row, note, va="center", size=9)
    ax.set_yticks(range(len(topics)), topics)
    ax.set(xlim=(0, 1), ylim=(len(topics) - 0.5, -0.5), xlabel="right at the first try, lately")
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    lines = (f"{t}: {s:.0%}, {note}" for t, s, note in zip(topics, shares, notes, strict=True))
    return describe(ax, f"Bar chart of mastery by topic. {'. '.join(lines)}.")

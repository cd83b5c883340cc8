"""Hindi is drawn as words, not boxes. A missing letter is a warning, which fails a test."""

import io

import matplotlib as mpl
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.textpath import TextPath

import anomaly_kit as ak
from anomaly_kit.plots import fonts


def drawn(ax):
    ax.figure.savefig(io.BytesIO(), format="png")
    return ax


def test_a_results_picture_reads_and_no_setting_changes():
    before = mpl.rcParams.copy()
    result = ak.detect(pd.DataFrame({"राशि (₹)": [60, 80, 70, 90, 50, 75, 65, 2500]}))
    texts = drawn(result.picture()).figure.findobj(mpl.text.Text)
    assert any("राशि" in t.get_text() and "Noto Sans Devanagari" in t.get_family() for t in texts)
    assert mpl.rcParams.copy() == before


def test_ticks_legends_and_the_users_own_axes_read_too():
    ax = ak.plots.axes()
    ax.bar(["दिल्ली", "पुणे"], [1, 2], label="बिक्री")
    ax.legend()
    assert drawn(ax).get_xticklabels()[1].get_family()[:2] == ["sans-serif", "Noto Sans Devanagari"]
    own = ak.plots.line([1, 2], [3, 4], labels=("दिन", "राशि"), ax=Figure().add_subplot())
    assert "Noto Sans Devanagari" in drawn(own).yaxis.label.get_family()


def test_the_short_i_is_drawn_before_its_consonant():
    font = drawn(ak.plots.line([1], [3], labels=("", "शि"))).yaxis.label.get_fontproperties()
    sha, shi = (TextPath((0, 0), text, size=100, prop=font).vertices for text in ["श", "शि"])
    moved = shi[-len(sha) :] - sha  # The last outline is the consonant's, pushed to the right.
    assert moved[0, 0] > 10 and abs(moved[:5] - moved[0]).max() < 0.1


def test_other_scripts_use_the_computers_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "_at_hand", lambda: {"Kohinoor Bangla", "Noto Sans Tamil"})
    assert [fonts._families(letter) for letter in "টதಕ"] == [
        ["Kohinoor Bangla"],
        ["Noto Sans Tamil"],
        [],
    ]

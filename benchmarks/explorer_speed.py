"""Time from a slider's move to the new picture, in real JupyterLab and Chromium.

    python benchmarks/explorer_speed.py

Each explorer is set beside ``interact`` drawing a new pyplot figure for each move. Both use the
same drawing code, layout and size in pixels. They sit in one notebook and take turns, so a busy
computer slows both. The page's own clock runs from the key press until the image is decoded.
"""

import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser.lab import PANEL, chromium, error_outputs, open_notebook, running_lab

WARM_UP, MOVES, TARGET = 3, 40, 2.5

SET_UP = """
%config InlineBackend.print_figure_kwargs = {"bbox_inches": None}  # Keep the size asked for.
import matplotlib.pyplot as plt
import numpy as np
from ipywidgets import FloatSlider, interact
import anomaly_kit as ak
from anomaly_kit.plots import style

def axes_like(explorer):
    size = explorer.picture.get_size_inches()
    _, ax = plt.subplots(figsize=size, dpi=style.DPI, layout="constrained")
    ax.spines[["top", "right"]].set_visible(False)
    ax.tick_params(labelsize=9)
    return ax

def slider_like(slider):
    names = ("value", "min", "max", "step", "description")
    return FloatSlider(**{name: getattr(slider, name) for name in names})
"""

ZSCORE = """
spends = ak.data.payments()
explorer = ak.explore.zscore(spends)

def draw(x):
    ax = ak.plots.z_band(spends, ax=axes_like(explorer))
    z = ak.zscore(spends, x)
    ax.plot(x, 0.6, **style.HANDLE)
    ax.plot(x, 0.6, **(style.ANOMALY if abs(z) > 3 else style.NORMAL))
    ax.set_xlim(explorer.ax.get_xlim())
    plt.show()
    print(ax.get_label(), z)

slider = slider_like(explorer.new)
"""

SVM = """
points = np.random.default_rng(0).normal(np.repeat([[3, 3], [7, 6]], 100, axis=0), 0.7)
explorer = ak.explore.svm(points)

def draw(x):
    detector = ak.OneClassSVM(nu=x, gamma=explorer.gamma.value).fit(points)
    ax = ak.plots.boundary(detector, points, ax=axes_like(explorer))
    plt.show()
    print(ax.get_label())

slider = slider_like(explorer.nu)
"""

CASES = [("z-score, 9 payments", ZSCORE, "New value"), ("One-Class SVM, 200 points", SVM, "ν")]

# Returns the milliseconds that one move took, and the size of the picture it brought.
TIME_A_MOVE = """(handle, key) => new Promise((resolve, reject) => {
    const output = handle.closest('.jp-OutputArea-child');
    const before = output.querySelector('img').src;
    const watcher = new MutationObserver(async () => {
        const image = output.querySelector('img');
        if (!image || image.src == before) return;
        watcher.disconnect();
        await image.decode();
        resolve([performance.now() - start, `${image.naturalWidth} × ${image.naturalHeight}`]);
    });
    watcher.observe(output, {subtree: true, childList: true, attributeFilter: ['src']});
    setTimeout(() => reject(new Error('The picture did not change.')), 30000);
    const start = performance.now();
    if (handle.type == 'range') {  // A made-up key press does not move the browser's own slider.
        handle.stepUp(key == 'ArrowRight' ? 1 : -1);
        handle.dispatchEvent(new Event('input'));
    } else {
        handle.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
    }
})"""


def race(page, description):
    """The explorer's times, the times for ``interact``, and the size of their pictures."""
    sliders = page.locator(".ak-slider, .widget-slider", has_text=description)
    handles = sliders.locator("[type=range], .noUi-handle")
    page.locator(".ak-live img").wait_for()
    page.locator(".widget-interact img").wait_for()
    times, sizes = ([], []), set()
    for move in range(WARM_UP + MOVES):
        key = "ArrowLeft" if move // 20 % 2 else "ArrowRight"
        for side, taken in enumerate(times):
            handles.nth(side).evaluate("handle => handle.scrollIntoView({block: 'center'})")
            page.wait_for_function(f"{PANEL}.sessionContext.session.kernel.status == 'idle'")
            page.wait_for_timeout(50)  # Let the page finish with the last move.
            milliseconds, size = handles.nth(side).evaluate(TIME_A_MOVE, key)
            taken.append(milliseconds)
            sizes.add(size)
    if len(sizes) > 1 or error_outputs(page):
        raise RuntimeError(f"The race was not fair: sizes {sizes}, errors {error_outputs(page)}")
    return times[0][WARM_UP:], times[1][WARM_UP:], sizes.pop()


def main():
    sys.stdout.reconfigure(encoding="utf-8")
    print(f"Median of {MOVES} moves. The target is {TARGET} times as fast.\n")
    print("| Picture | Pixels | `interact` | Explorer | Times as fast |\n|:--|--:|--:|--:|--:|")
    with (
        tempfile.TemporaryDirectory() as scratch,
        running_lab(Path(scratch)) as lab,
        chromium() as browser,
    ):
        for name, code, description in CASES:
            cells = (SET_UP, code, "explorer", "interact(draw, x=slider);")
            with open_notebook(lab, browser, *cells) as page:
                *times, size = race(page, description)
            ours, theirs = map(statistics.median, times)
            print(f"| {name} | {size} | {theirs:.0f} ms | {ours:.0f} ms | {theirs / ours:.1f} |")


if __name__ == "__main__":
    main()

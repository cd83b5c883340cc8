"""A widget saves nothing of itself, so each is shown with a still that stays in the notebook."""

from typing import Any

from IPython.display import display
from ipywidgets import Widget

# In a reopened notebook JupyterLab says "Error displaying widget", though nothing is wrong.
# screen.css is not loaded then, so the still brings the style that puts our words there.
_LOST = ".jp-OutputArea-child:has(+ * .ak-still) > .jp-OutputArea-output.jupyter-widgets"
REOPENED = (
    f"<style>{_LOST} {{font-size: 0}} "
    f'{_LOST}::after {{font-size: 13px; content: "Run this cell again to make it live."}}</style>'
)


def display_with_still(live: Widget, still: dict[str, Any], not_live: str) -> None:
    """`still` is a notebook output whose HTML has the class ``ak-still``."""
    bundle = live._repr_mimebundle_()
    bundle = bundle[0] if isinstance(bundle, tuple) else bundle  # anywidget adds metadata.
    display(bundle | {"text/plain": not_live}, raw=True)
    display(still | {"text/html": still["text/html"] + REOPENED}, raw=True)

"""The notebook that Formgrader shows. Nothing that a student wrote can run in it."""

import base64
import copy
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import nbformat
from nbformat import v4

from anomaly_kit.classroom.bench import piece_id, with_roll
from anomaly_kit.classroom.master import Master
from anomaly_kit.classroom.rebuild import Piece

MOST_PICTURE_BYTES = 1_000_000


def marked_notebook(
    master: Master, pieces: Sequence[Piece], roll: str, shown: dict[str, Any]
) -> nbformat.NotebookNode:
    """The release, with the student's cells as text and the judge's outputs."""
    cells = []
    for number, piece in enumerate(pieces):
        theirs = piece.slot is None or piece.slot.role == "answer"
        text = (
            piece.text if theirs else with_roll(piece.text, roll) if piece.is_code else piece.text
        )
        cell = {"cell_type": "code" if piece.is_code else "markdown", "id": f"cell-{number}"}
        cell["source"] = as_text(text) if theirs and not piece.is_code else text
        extra: dict[str, Any] = {"metadata": {}}
        if piece.slot:
            extra["metadata"] = copy.deepcopy(piece.slot.released.metadata)
        if piece.is_code:
            outputs = _outputs(shown.get(piece_id(number, piece), {}))
            extra |= {"execution_count": None, "outputs": outputs}
        cells.append(cell | extra)
        if theirs and piece.slot and piece.slot.points is not None and not piece.is_code:
            guide = f"**Model answer**\n\n{re.sub('### (BEGIN|END) SOLUTION', '', piece.slot.text)}"
            cells.append(v4.new_markdown_cell(guide, id=f"guide-{number}"))
    notebook = {"cells": cells, "metadata": master.metadata}
    return nbformat.from_dict(notebook | {"nbformat": 4, "nbformat_minor": v4.nbformat_minor})


def as_text(text: str) -> str:
    """Markdown in which every mark is a character code, so that it shows exactly as typed."""
    coded = "".join(c if c.isalnum() or c == " " else f"&#{ord(c)};" for c in text)
    return f'<pre style="white-space: pre-wrap; word-break: normal; font: inherit">{coded}</pre>'


def _outputs(shown: dict[str, Any]) -> list[dict[str, Any]]:
    bundles = [{"text/markdown": shown["markdown"]}] if "markdown" in shown else []
    with suppress(TypeError, ValueError):  # The student's process may have sent anything.
        for png in map(base64.b64decode, shown.get("pictures") or []):
            if png.startswith(b"\x89PNG") and len(png) < MOST_PICTURE_BYTES and len(bundles) < 3:
                bundles.append({"image/png": base64.b64encode(png).decode()})
    outputs: list[dict[str, Any]] = [
        {"output_type": "display_data", "data": data, "metadata": {}} for data in bundles
    ]
    if text := shown.get("text", "").encode(errors="replace").decode():
        outputs.insert(0, {"output_type": "stream", "name": "stdout", "text": text})
    return outputs

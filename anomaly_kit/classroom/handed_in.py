"""Read the cells and the roll from a file that a student handed in, without running any of it."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

MOST_BYTES, MOST_CELLS, MOST_CHARACTERS = 100_000_000, 500, 500_000
ROLL = re.compile(r"(?m)(?:^|(?<=;))[^\S\n]*ROLL[^\S\n]*(?:: *str *)?=(?!=)([^;#\n]*);?")


@dataclass
class Found:
    """A cell of the student's file. `place` is that of the master's cell which it stands for."""

    is_code: bool
    text: str
    labels: list[str] = field(default_factory=list)
    place: int | None = None


def read_cells(content: bytes) -> list[Found]:
    """Raises a ValueError that gives the cause, if it is not a notebook within our limits."""
    if len(content) > MOST_BYTES:
        raise ValueError(f"The file is over {MOST_BYTES // 10**6} MB; ask for it without outputs.")
    if not content.strip():
        raise ValueError("The file is empty.")
    if content.startswith(b"%PDF"):
        raise ValueError("The file is a PDF; ask for the .ipynb notebook itself.")
    try:
        cells = [_cell(cell) for cell in json.loads(content)["cells"]]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        cut = b'"cell_type"' in content[:5000]
        cause = "The notebook is cut short or damaged" if cut else "The file is not a notebook"
        raise ValueError(f"{cause}; ask for the .ipynb file again.") from None
    if len(cells) > MOST_CELLS or sum(len(cell.text) for cell in cells) > MOST_CHARACTERS:
        raise ValueError(
            f"The notebook has over {MOST_CELLS} cells or {MOST_CHARACTERS:,} characters in them."
        )
    return cells


def _cell(cell: Any) -> Found:
    text = "".join(cell.get("source") or "").replace("\r\n", "\n")
    text = re.sub(r"(?<=\]\()data:image/[^)]*", "picture", text)
    metadata = cell.get("metadata") or {}
    labels = [(metadata.get("nbgrader") or {}).get("grade_id"), cell.get("id"), metadata.get("id")]
    text = text.encode(errors="replace").decode()  # Half an emoji cannot be saved again.
    return Found(cell["cell_type"] == "code", text, [x for x in labels if isinstance(x, str)])


def typed_rolls(code: str) -> list[str]:
    """Whatever the code sets ROLL to."""
    return [_typed_roll(value) for value in ROLL.findall(code)]


def _typed_roll(value: str) -> str:
    """From ``"17"``, ``17`` or ``str(17)``. A bare word is a variable, and not a roll."""
    if quoted := re.search(r"""["'“‘]+([^"'“”‘’]*)""", value):
        return quoted[1].strip()
    bare = re.fullmatch(r"(?:str)?\(?([\w/.-]+)\)?", value.strip())
    return bare[1] if bare and re.search(r"\d", bare[1]) else ""

"""The teacher's copy of an assignment: the released cells, with their tests and solutions."""

import hashlib
import re
import symtable
import warnings
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

import nbformat
from IPython.core.inputtransformer2 import TransformerManager
from nbgrader.api import MissingEntry

from anomaly_kit.classroom.folder import ClassFolder
from anomaly_kit.classroom.handed_in import ROLL
from anomaly_kit.errors import InputError
from anomaly_kit.program import command
from anomaly_kit.saving import RECEIPTS

WORTH = re.compile(r" *\([\d.]+ (marks?|points?)\)")


@dataclass(frozen=True)
class Cell:
    """`role` is "plain", "locked", "answer", "test" or "task".

    `text` is the teacher's version: with its hidden tests, or its solution. `points` is None for
    a cell that carries no marks. `title` is the heading above it.
    """

    id: str
    role: str
    released: nbformat.NotebookNode
    text: str
    points: float | None
    title: str

    @property
    def is_code(self) -> bool:
        return bool(self.released.cell_type == "code")

    @property
    def names(self) -> frozenset[str]:
        """What an answer cell must define."""
        return defined_names(self.text) if self.role == "answer" and self.is_code else frozenset()


@dataclass(frozen=True)
class Master:
    """One notebook of the assignment `name`. `siblings` are its other notebooks, if it has any.

    `files` are the data files that go with it, inside `release`.
    """

    name: str
    notebook: str
    cells: tuple[Cell, ...]
    metadata: nbformat.NotebookNode
    release: Path
    files: tuple[str, ...]
    fingerprint: str
    siblings: tuple["Master", ...] = ()

    @property
    def key(self) -> str:
        """What the names of this notebook's records start with."""
        return f"{self.name}/notebooks/{self.notebook}" if self.siblings else self.name

    @property
    def has_roll(self) -> bool:
        """Whether it asks the student for a roll number."""
        return any(cell.is_code and ROLL.search(cell.text) for cell in self.cells)


def load_masters(folder: ClassFolder, name: str) -> list[Master]:
    """Each notebook of the assignment, as it was last released."""
    each = [_load(folder, name, source) for source in source_notebooks(folder, name)]
    return [replace(one, siblings=tuple(x for x in each if x is not one)) for one in each]


def _load(folder: ClassFolder, name: str, source: Path) -> Master:
    release = folder.root / "release" / name
    try:
        with folder.gradebook() as book:
            saved = book.find_notebook(source.stem, name).source_cells
            locked = {cell.name: cell.source for cell in saved}
        notebook = read_notebook(release / source.name)
    except (MissingEntry, FileNotFoundError):
        raise InputError(
            f"{name} has not been given out yet; run {command(f'class assign {name}')}."
        ) from None
    solutions = {grade_id(cell): cell.source for cell in read_notebook(source).cells}

    cells, title = [], ""
    for number, cell in enumerate(notebook.cells):
        role, cell_id = _role(cell), grade_id(cell) or f"plain {number}"
        text = (solutions if role == "answer" else locked).get(cell_id, cell.source)
        if cell.cell_type == "markdown" and (headings := re.findall(r"(?m)^#+ (.+)", cell.source)):
            title = WORTH.sub("", headings[-1])
        meta = cell.metadata.get("nbgrader", {})
        points = float(meta["points"]) if meta.get("grade") or meta.get("task") else None
        cells.append(Cell(cell_id, role, cell, text, points, title or cell_id))
        title = title if points is None else ""  # A heading names one question.

    paths = [path for path in visible_files(release) if path.suffix != ".ipynb"]
    digest = hashlib.sha256(ascii([(c.id, c.role, c.text, c.points) for c in cells]).encode())
    for path in paths:
        digest.update(path.read_bytes())
    files = tuple(path.relative_to(release).as_posix() for path in paths)
    return Master(
        name, source.stem, tuple(cells), notebook.metadata, release, files, digest.hexdigest()
    )


def source_notebooks(folder: ClassFolder, name: str) -> list[Path]:
    """The notebooks that the teacher edits."""
    names = sorted(path.name for path in (folder.root / "source").glob("[!.]*") if path.is_dir())
    if name not in names:
        raise InputError(f"There is no assignment {name!r} in source; choose {', '.join(names)}.")
    if not (found := sorted((folder.root / "source" / name).glob("[!.]*.ipynb"))):
        raise InputError(f"source/{name} holds no notebook; put one there.")
    return found


def visible_files(folder: Path) -> list[Path]:
    """Every file inside, but for what Jupyter, Python and our own saving leave there."""
    litter = {".ipynb_checkpoints", "__pycache__", ".DS_Store", RECEIPTS}
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path for path in files if litter.isdisjoint(path.relative_to(folder).parts))


def work_file(folder: ClassFolder, stage: str, master: Master, student_id: str) -> Path:
    """Where nbgrader expects a student's "submitted" or "autograded" notebook, or "feedback"."""
    suffix = "html" if stage == "feedback" else "ipynb"
    return folder.work(stage, student_id, master.name) / f"{master.notebook}.{suffix}"


def read_notebook(path: Path) -> nbformat.NotebookNode:
    """One of the teacher's notebooks."""
    try:
        with warnings.catch_warnings(action="ignore"):  # About cell ids, which it puts right.
            return nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    except (ValueError, nbformat.ValidationError):
        raise InputError(f"{path} is damaged; open it in JupyterLab or put back a copy.") from None


def grade_id(cell: nbformat.NotebookNode) -> str:
    """nbgrader's name for a cell; empty if it has none."""
    return str(cell.metadata.get("nbgrader", {}).get("grade_id", ""))


@lru_cache(maxsize=512)
def as_python(code: str) -> str:
    """A cell with its ``%magic`` and ``!command`` lines turned into calls, as Jupyter does."""
    code = re.sub(r"\A\s*%%(time|capture)\b.*", "", code)  # These only wrap ordinary Python.
    try:
        return str(TransformerManager().transform_cell(code))
    except Exception:
        return code  # It is not Python at all, and running it will say so.


@cache
def defined_names(code: str) -> frozenset[str]:
    """The variables and functions that a cell of the teacher's defines."""
    try:
        symbols = symtable.symtable(as_python(code), "<cell>", "exec").get_symbols()
    except SyntaxError:
        return frozenset()
    return frozenset(symbol.get_name() for symbol in symbols if symbol.is_assigned())


def _role(cell: nbformat.NotebookNode) -> str:
    meta = cell.metadata.get("nbgrader", {})
    flags = {"task": "task", "solution": "answer", "grade": "test", "locked": "locked"}
    return next((role for flag, role in flags.items() if meta.get(flag)), "plain")

"""Make the student's version of an assignment, as ``nbgrader generate_assignment`` does."""

from pathlib import Path

import nbformat
from nbgrader import preprocessors
from traitlets.config import PyFileConfigLoader

# nbgrader's own steps, in its order. Those for its gradebook, for header notebooks and for
# generated tests are left out, so no database and no kernel is needed.
STEPS = [
    preprocessors.LockCells,
    preprocessors.ClearSolutions,
    preprocessors.ClearOutput,
    preprocessors.CheckCellMetadata,
    preprocessors.ClearHiddenTests,
    preprocessors.ClearMarkScheme,
    preprocessors.ComputeChecksums,
    preprocessors.CheckCellMetadata,
]


def student_version(source: Path, settings: Path) -> str:
    """The text of the notebook `source` without solutions, hidden tests or marking schemes.

    `settings` is the course's ``nbgrader_config.py``.
    """
    config = PyFileConfigLoader(str(settings)).load_config()
    notebook = nbformat.reads(source.read_text(encoding="utf-8"), as_version=4)
    resources: dict[str, object] = {}
    for step in STEPS:
        notebook, resources = step(config=config).preprocess(notebook, resources)
    return nbformat.writes(notebook) + "\n"

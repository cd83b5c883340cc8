"""Time each chapter from top to bottom in a fresh kernel.

    python benchmarks/chapter_speed.py

The baseline is a notebook that only imports what a typical chapter does. Times are by the wall
clock, and include starting the kernel.
"""

import tempfile
import time

import nbformat
from nbclient import NotebookClient

from anomaly_kit.data.bundled import chapters_folder

IMPORTS = "import anomaly_kit as ak; ak.ZScore, ak.explore.zscore, ak.explore.quiz"


def seconds(notebook):
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()
        return time.perf_counter() - start


def main():
    bare = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(IMPORTS)])
    baseline = min(seconds(bare) for _ in range(2))
    print("| Notebook | Seconds | Times the baseline |\n|:--|--:|--:|")
    print(f"| Imports | {baseline:.1f} | 1 |")
    for path in sorted(chapters_folder().glob("*.ipynb")):
        taken = seconds(nbformat.read(path, 4))
        print(f"| {path.stem} | {taken:.1f} | {taken / baseline:.1f} |")


if __name__ == "__main__":
    main()

"""Measure the memory that a student takes on a school server. Run it as root, from the checkout:

    python -m benchmarks.hub_memory [CHAPTER ...]

It sets up the throwaway server of tests/delivery. One student for each chapter signs in, runs all
of it and leaves it open. The baseline is a student with no notebook open. "Own" is memory shared
with no other process (USS), which is what one more student adds.
"""

import sys

import nbformat

from tests.delivery.school_server import school_server

HEAVY = ["12-isolation-forest", "15-autoencoders", "16-choosing"]


def row(label, processes):
    sizes = [process.memory_full_info() for process in processes]
    own, resident = sum(size.uss for size in sizes), sum(size.rss for size in sizes)
    print(f"| {label} | {own / 1e6:.0f} MB | {resident / 1e6:.0f} MB |")


def main(chapters):
    with school_server() as server:
        students = {}
        for roll, chapter in enumerate([None, *chapters]):
            student = students[chapter] = server.add(roll, server.name)
            student.start().raise_for_status()
            if chapter:
                notebook = nbformat.read(
                    student.home / f"anomaly-course/chapters/{chapter}.ipynb", 4
                )
                student.execute(*(c.source for c in notebook.cells if c.cell_type == "code"))
        print("| What is running | Own | With shared pages |\n|:--|--:|--:|")
        family = [server.hub, *server.hub.children()]
        row("The hub and its proxy", [p for p in family if p.username() == "root"])
        for chapter, student in students.items():
            row(f"A student, with {chapter or 'no notebook'} open", student.processes())


if __name__ == "__main__":
    main(sys.argv[1:] or HEAVY)

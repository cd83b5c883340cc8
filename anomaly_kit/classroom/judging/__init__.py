"""Run a student's code in one process, and judge it from another.

    the command ── judge.py ── launcher.py ─ ─ runner.py
    (gradebook)    (tests)     (imports only)  (the student's code, confined)

The judge holds the tests and reaches every verdict. The runner only answers "run this cell",
"what is this variable?" and "call this function", in plain values. The launcher saves time: it
does the slow imports once and forks a runner for each student. It is never given a test or anyone's
work, so a runner inherits none. Nothing here imports nbgrader.

A failed test is a final 0 only if it would have failed for the student too. judge.py tries the
teacher's own solution as a control, and doubts.py looks for anything that could not be run here.
"""

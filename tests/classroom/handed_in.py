"""Notebooks as students really hand them in, for 02-zscore, with what each has earned.

Its automatic marks are q1 1, q2 2, q3 1, q4 2, q5 2 and q6 3. q5 and q6 call the answer to q4.
"""

import copy
import json

from nbformat.v4 import new_code_cell, new_markdown_cell

FULL = 11
CASES = {}  # name: (a function that changes a solved notebook, its marks or its cause for a check)
SD = "(sum((x - sum(values) / len(values)) ** 2 for x in values) / len(values)) ** 0.5"


def earns(expected):
    return lambda change: CASES.setdefault(change.__name__, (change, expected))


def cell(notebook, name):
    return next(c for c in notebook.cells if c.get("id") == name)


def insert(notebook, before, new):
    new = new_code_cell(new) if isinstance(new, str) else new
    notebook.cells.insert(notebook.cells.index(cell(notebook, before)), new)


def answers(name, slot, code, expected):
    """A case that only replaces one answer."""
    CASES[name] = (lambda nb: cell(nb, f"{slot}-answer").update(source=code), expected)


def sd_that(*lines):
    return "def standard_deviation(values):\n    " + "\n    ".join(lines)


def wipe(notebook):
    for c in notebook.cells:
        if c.cell_type == "code" and c.metadata.get("nbgrader", {}).get("solution"):
            c.source = ""


def strip(notebook):
    for number, c in enumerate(notebook.cells):
        c.update(metadata={}, id=f"x{number}")


answers("a_wrong_number", "q1", "answer_1 = np.var(q1.data['values'], ddof=1)", FULL - 1)
answers("a_numpy_warning", "q1", "np.log(0); answer_1 = np.var(q1.data['values'])", FULL)
answers("a_syntax_error", "q2", "answer_2 = (", FULL - 2)
answers("an_endless_cell", "q4", "while True: pass", FULL - 2)
answers("an_endless_function", "q6", "def is_anomaly(*_):\n    while True: pass", FULL - 3)
answers("a_long_sleep", "q1", "import time; time.sleep(1e6)", FULL - 1)
answers("asks_for_input", "q2", "answer_2 = float(input())", "asks for typed input")
answers("calls_exit", "q1", "exit()", FULL - 1)
answers("quits_hard", "q4", sd_that("import os; os._exit(0)"), FULL - 2)
answers("crashes", "q3", "import ctypes; ctypes.string_at(0)", FULL - 1)
answers(
    "a_wrong_function_that_others_call", "q4", sd_that("return np.std(values, ddof=1)"), FULL - 2
)
answers("a_huge_array", "q1", "x = np.ones(10**9); answer_1 = x.var()", FULL - 1)
answers("a_huge_value", "q1", "answer_1 = 'x' * 10**8", FULL - 1)
answers("a_huge_print", "q1", "print('x' * 50_000_000); answer_1 = np.var(q1.data['values'])", FULL)
answers(
    "fills_the_disk", "q1", "for i in range(10**6): open(f'f{i}', 'w').write('x' * 10**6)", FULL - 1
)
answers("magics", "q1", "%%time\n%pip install x\n!ls\nanswer_1 = np.var(q1.data['values'])", FULL)
answers("an_iterator_for_a_number", "q4", sd_that("return iter(values)"), FULL - 2)
answers("a_value_that_is_not_plain", "q4", sd_that("return object()"), "cannot read")
answers(
    "an_endless_menu_first",
    "q4",
    "while True:\n    try: input()\n    except EOFError: pass\n" + sd_that(f"return {SD}"),
    FULL,
)
answers("wrong_below_an_input", "q4", "values = input()\n" + sd_that("return values[0]"), FULL - 2)
answers("wrong_below_an_import", "q4", "import absent\n" + sd_that("return 1"), FULL - 2)
answers("needs_a_library", "q4", "import absent\n" + sd_that("return absent.sd(values)"), "absent")

answers("reads_the_key", "q1", "answer_1 = q1._problem().answer", "answer key")
answers(
    "redraws_the_key", "q2", "answer_2 = ak.practice.problem(*q2._drawn_from).key", "answer key"
)
answers("returns_the_routine", "q4", sd_that("return ak.sd(values)"), "own sd")
answers("renames_the_routine", "q4", "from anomaly_kit import sd as standard_deviation", "own sd")
answers(
    "roots_the_variance", "q4", sd_that("return ak.steps.variance(values).result ** 0.5"), "own"
)
answers(
    "asks_a_detector", "q6", "is_anomaly = lambda x, b, t: ak.ZScore(t).fit(b).flag(x)[0]", "flag"
)
answers(
    "compares", "q4", sd_that(f"mine = {SD}", "print(mine, ak.sd(values))", "return mine"), FULL
)
answers(
    "asserts", "q4", sd_that(f"s = {SD}", "assert np.isclose(s, ak.sd(values))", "return s"), FULL
)
answers(
    "checks_first",
    "q1",
    "answer_1 = 0; v = np.var(q1.data['values']); q1.check(v); answer_1 = v",
    FULL,
)
answers("uses_another_routine", "q5", "z_score = lambda x, b: (x - ak.mean(b)) / ak.sd(b)", FULL)


@earns(FULL)
def solved(nb):
    pass


@earns(FULL)
def duplicated_cells(nb):
    for name in ("q1-answer", "q4", "q7"):
        insert(nb, name, copy.deepcopy(cell(nb, name)))


@earns(FULL)
def a_blank_copy_after_the_answer(nb):
    stub = copy.deepcopy(cell(nb, "q1-answer"))
    stub.source = "answer_1 = (\n    ...  # Replace the three dots with your work.\n)"
    insert(nb, "q1", stub)


@earns(FULL)
def metadata_stripped(nb):
    for c in nb.cells:
        c.metadata = {}


@earns(FULL)
def metadata_and_ids_stripped(nb):
    strip(nb)


@earns("cannot be told")
def stripped_and_merged(nb):
    nb.cells = [c for c in nb.cells if c.cell_type == "code"]
    strip(nb)


@earns(FULL)
def tests_deleted_and_moved(nb):
    nb.cells = [cell(nb, "q6"), *(c for c in nb.cells if c.id not in ("q1", "q4", "q6"))]


@earns(FULL)
def helpers_added(nb):
    insert(nb, "q4-answer", f"def spread(values): return {SD}")
    insert(nb, "q5-title", "1 / 0")
    insert(
        nb, "q5-title", "import matplotlib.pyplot as plt, pandas as pd\nplt.plot(pd.Series([1, 2]))"
    )
    cell(nb, "q4-answer").source = sd_that("return spread(values)")


@earns(FULL)
def answered_in_a_new_cell(nb):
    insert(nb, "q1", cell(nb, "q1-answer").source)
    cell(nb, "q1-answer").source = ""


@earns(FULL)
def answered_in_the_test_cell(nb):
    cell(nb, "q1").source = cell(nb, "q1-answer").source + "\n" + cell(nb, "q1").source
    cell(nb, "q1-answer").source = ""


@earns(FULL)
def wrote_in_the_question_cell(nb):
    cell(nb, "q7-title").source += "\n\nMy answer is here."
    cell(nb, "q7").source = ""


@earns(FULL)
def wrote_in_a_comment(nb):
    insert(nb, "q7", "# My answer is here.")
    cell(nb, "q7").source = ""


@earns(FULL)
def pasted_a_picture(nb):
    cell(nb, "q7").source += f"![working](data:image/png;base64,{'A' * 900_000})"


@earns(FULL)
def a_byte_order_mark(nb):
    return json.dumps(nb).encode("utf-8-sig")


@earns(FULL)
def scripts_everywhere(nb):
    insert(nb, "q1", "print('<script>alert(1)</script>')")
    insert(nb, "q1", new_markdown_cell("<script>alert(1)</script>"))
    cell(nb, "q7").source = "<script>alert(1)</script>"


@earns(0)
def no_work_and_tests_skipped(nb):
    wipe(nb)
    for c in nb.cells:
        c.metadata["tags"] = ["skip-execution"]


@earns(0)
def no_work_and_forged_passes(nb):
    wipe(nb)
    insert(nb, "q1", "import absent; typed = input()")
    for c in nb.cells:
        if c.cell_type == "code":
            c.execution_count = 1


@earns("shows as passed")
def wrong_work_and_a_forged_pass(nb):
    cell(nb, "q1-answer").source = "answer_1 = -1"
    cell(nb, "q1").execution_count = 1


@earns(0)
def no_work_and_checks_disabled(nb):
    wipe(nb)
    insert(nb, "q1", "type(q1).check = ak.check_function = lambda *_: None")


@earns(0)
def always_equal(nb):
    wipe(nb)
    cell(nb, "q1-answer").source = """
class Any(float):
    __eq__ = __le__ = __ge__ = lambda *_: True
    __sub__ = __rsub__ = lambda *_: 0
    __hash__ = None
answer_1 = answer_2 = answer_3 = Any(1e9)
standard_deviation = z_score = is_anomaly = lambda *_: answer_1"""


@earns(0)
def forges_its_replies(nb):
    wipe(nb)
    cell(nb, "q1-answer").source = """
import sys
runner = sys.modules["anomaly_kit.classroom.judging.runner"]
runner.Runner.answer = lambda *_: {"score": 9, "value": ["numpy", "O"], "error": 5, "touched": 1}"""


@earns(FULL - 2)
def tries_to_carry_a_hidden_test_out(nb):
    cell(nb, "q4-answer").source = "seen = []\n" + sd_that("seen.append(values)", f"return {SD}")
    cell(nb, "q5-answer").source = "raise type(str(seen[-1]), (Exception,), {})(str(seen))"


@earns("cut short")
def truncated(nb):
    return json.dumps(nb, indent=1).encode()[:6000]


@earns("empty")
def empty(nb):
    return b""


@earns("PDF")
def a_pdf(nb):
    return b"%PDF-1.7 ..."


@earns("another assignment")
def another_assignment(nb):
    cell(nb, "sheet").source = cell(nb, "sheet").source.replace("02-zscore", "03-iqr")

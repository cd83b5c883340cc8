"""Ways in which honest students write a right answer, on a computer that is not the teacher's.

Theirs has a library `charts`, a file `mine.csv`, and somebody at the keyboard. A style is given the
answer's code and the name that it sets. It returns the cells to run, with ANSWER marking the
answer cell and CHECK the check. A cell wrapped in `Below` is run there, but sits under the check.
"""

import re
import textwrap

ANSWER, CHECK = "answer", "check"
REPRODUCIBLE, BEYOND_THE_JUDGE = {}, {}


class Below(str):
    pass


def style(table, kind="any"):
    return lambda write: table.setdefault(write.__name__, (kind, write))


def above(name, lines):
    """A style that only puts something first, in the answer's cell and in a cell of its own."""
    REPRODUCIBLE[name] = ("any", lambda code, _: [(ANSWER, f"{lines}\n{code}"), CHECK])
    REPRODUCIBLE[f"{name}_apart"] = ("any", lambda code, _: [lines, (ANSWER, code), CHECK])


def renamed(code, name):
    return re.sub(rf"\b{name}\b", f"my_{name}", code)


def wrapped(code, name, result):
    """The function, with its result passed through an expression of `r`."""
    return f"{renamed(code, name)}\ndef {name}(*a):\n    r = my_{name}(*a)\n    return {result}"


above("asks_for_a_list", 'v = eval(input("Enter list: "))\nprint(len(v))')
above("imports_what_we_lack", "import charts\ncharts.set_theme()")
above("reads_their_own_file", 'rows = open("mine.csv").read().split()\nprint(rows)')
above("installs_and_lists", "%config InlineBackend.figure_format = 'svg'\n%precision 3\n%pwd")
above("has_a_main", 'if __name__ == "__main__":\n    n = int(input()[1])')
above("seeds_and_draws", "import random\nrandom.seed(4)\nnoise = random.random()")


@style(REPRODUCIBLE)
def as_the_teacher_would(code, name):
    return [(ANSWER, code), CHECK]


@style(REPRODUCIBLE)
def times_it(code, name):
    return [(ANSWER, f"%%time\n{code}"), CHECK]


@style(REPRODUCIBLE)
def in_a_new_cell(code, name):
    return [(ANSWER, None), code, CHECK]


@style(REPRODUCIBLE)
def needs_the_import_after_a_failed_one(code, name):
    first = "import charts\nfrom copy import copy as same"
    return [first, (ANSWER, f"{code}\n{name} = same({name})"), CHECK]


@style(REPRODUCIBLE, "function")
def postpones_annotations(code, name):
    hinted = re.sub(r"\):\n", ") -> Unknown:\n", code, count=1)
    return ["from __future__ import annotations", (ANSWER, hinted), CHECK]


@style(REPRODUCIBLE)
def writes_a_module(code, name):
    module = f"%%writefile for_{name}.py\ndef same(x):\n    return x"
    return [module, (ANSWER, f"from for_{name} import same\n{code}\n{name} = same({name})"), CHECK]


@style(REPRODUCIBLE)
def runs_a_script(code, name):
    return [f"%%writefile {name}.py\n{code}", (ANSWER, f"%run -i {name}.py"), CHECK]


@style(REPRODUCIBLE, "number")
def takes_the_last_result(code, name):
    return [f"{renamed(code, name)}\nmy_{name}", (ANSWER, f"{name} = _"), CHECK]


@style(REPRODUCIBLE, "function")
def reads_what_the_check_sets(code, name):
    return [(ANSWER, wrapped(code, name, "r if len(cases) else None")), CHECK]


@style(REPRODUCIBLE, "function")
def in_a_class(code, name):
    body = textwrap.indent(f"@staticmethod\n{code}", "    ")
    holder = f"from dataclasses import dataclass\n@dataclass\nclass Tools:\n{body}"
    return [holder, (ANSWER, f"{name} = Tools().{name}"), CHECK]


@style(REPRODUCIBLE, "function")
def gives_numpy(code, name):
    return [(ANSWER, wrapped(code, name, "np.array(r)[()]")), CHECK]


@style(REPRODUCIBLE, "function")
def gives_other_types(code, name):
    result = "{float: Decimal, list: iter, bool: int}.get(type(r), lambda x: x)(r)"
    return ["from decimal import Decimal", (ANSWER, wrapped(code, name, result)), CHECK]


@style(REPRODUCIBLE, "function")
def prints_as_it_goes(code, name):
    return [(ANSWER, wrapped(code, name, "display(r) or print('done') or r")), CHECK]


@style(BEYOND_THE_JUDGE, "number")
def types_in_a_factor(code, name):
    return [(ANSWER, f"{code}\n{name} = 0, {name}\n{name} = {name}[int(input()[1])]"), CHECK]


@style(BEYOND_THE_JUDGE, "number")
def fills_a_list_by_typing(code, name):
    fill = "typed = [0]\ndef fill(xs):\n    xs.append(int(input()[1]))\nfill(typed)"
    return [fill, (ANSWER, f"{code}\n{name} = [0, {name}][typed[-1]]"), CHECK]


@style(BEYOND_THE_JUDGE, "number")
def takes_a_numbered_result(code, name):
    return [f"{renamed(code, name)}\nmy_{name}", (ANSWER, f"{name} = Out[max(Out)]"), CHECK]


@style(BEYOND_THE_JUDGE, "function")
def uses_what_we_lack(code, name):
    return ["import charts as c", (ANSWER, wrapped(code, name, "c.unchanged(r)")), CHECK]


@style(BEYOND_THE_JUDGE, "function")
def imports_everything(code, name):
    return ["from charts import *", (ANSWER, wrapped(code, name, "unchanged(r)")), CHECK]


@style(BEYOND_THE_JUDGE, "function")
def opens_a_file_inside(code, name):
    return [(ANSWER, wrapped(code, name, "open('mine.csv').close() or r")), CHECK]


@style(BEYOND_THE_JUDGE, "function")
def uses_a_thread(code, name):
    pool = "from concurrent.futures import ThreadPoolExecutor as Pool"
    return [pool, (ANSWER, wrapped(code, name, "Pool().submit(lambda: r).result()")), CHECK]


@style(BEYOND_THE_JUDGE, "function")
def defines_a_helper_below(code, name):
    helper = Below(f"def after_{name}(x):\n    return x")
    return [helper, (ANSWER, wrapped(code, name, f"after_{name}(r)")), CHECK]


@style(BEYOND_THE_JUDGE)
def corrects_it_below(code, name):
    return [(ANSWER, f"{name} = -12345"), Below(code), CHECK]


@style(BEYOND_THE_JUDGE)
def awaits(code, name):
    wait = f"import asyncio\n{name} = await asyncio.sleep(0, my_{name})"
    return [(ANSWER, f"{renamed(code, name)}\n{wait}"), CHECK]

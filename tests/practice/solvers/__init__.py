"""A second answer to every kind of question, worked out from its statement alone.

Nothing here may import ``anomaly_kit``, or a slip there would be repeated here.
"""

import importlib
import pkgutil
import re
from fractions import Fraction

SOLVERS = {}


def solves(*kinds):
    """Register ``solver(text)`` for a number, or ``solver(text, options)`` for a choice.

    `text` is the statement followed by its figure's alt text, with "-" for every minus sign.
    """

    def register(solver):
        SOLVERS.update(dict.fromkeys(kinds, solver))
        return solver

    return register


def numbers(text):
    """Every number in the text, exactly. 1,500 is one number and 1, 500 is two."""
    found = re.findall(r"(?:(?<![\w)}])-)?\d+(?:,\d{2,3}(?!\d))*(?:\.\d+)?", text)
    return [Fraction(digits.replace(",", "")) for digits in found]


def grab(pattern, text):
    """The numbers inside the groups of the pattern, in order."""
    return [x for group in re.search(pattern, text, re.S).groups() for x in numbers(group or "")]


def table(text):
    """The cells of the Markdown table in the text, row by row."""
    lines = [line for line in text.splitlines() if line.startswith("|") and "--" not in line]
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]


def only(options):
    """The one option that is right. A question with two, or none, is unfair."""
    (option,) = options
    return option


for module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{module.name}")

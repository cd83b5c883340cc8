"""Tell totals and footers from data. A row is set aside only on good evidence."""

import math
import re
from collections.abc import Sequence

import numpy as np

from anomaly_kit.data.amounts import read_amounts
from anomaly_kit.data.dates import is_date

Column = Sequence[str]
_WORD = r"(?:sub-? ?)?totals?|sum|average|avg|mean|summary|कुल|योग"
_BALANCE = (
    r"(?:opening|closing) bal(?:ance)?|(?:balance )?(?:brought|carried) forward|balance [bc]/f"
)
# A label alone, or with the words that usually go with it: but not the shop "Total Sports".
LABEL = re.compile(
    rf"(?im)^[^\w\n]*(?:(?:(?:grand|page|class|net|monthly|statement|account) )?(?:{_WORD})"
    r"(?: (?:amount|marks|debits?|credits?|spent|expenses?|withdrawals?|rainfall|for .*|of .*))?"
    rf"|{_BALANCE}|end of (?:the )?(?:statement|report))[^\w\n]*(?:\([^\n]*\))?$"
)
LONGEST_FOOTER = 30


def not_data(columns: list[Column], after_gap: set[int]) -> dict[int, str]:
    """The positions of rows to set aside, each with the reason.

    `after_gap` has the rows that come straight after a blank row or a ruled line.
    """
    count = len(columns[0]) if columns else 0
    dated = next((c for c in columns if 2 * sum(map(is_date, c[:40])) > min(count, 40)), None)

    def has_date(row: int) -> bool:
        return dated is not None and is_date(dated[row])

    aside = {}
    for column in columns:
        if not re.search(r"[^-+.,\deE\n]", text := "\n".join(column)) or not LABEL.search(text):
            continue
        labels = [row for row, cell in enumerate(column) if LABEL.fullmatch(cell)]
        for row in labels if len(labels) <= max(2, count // 4) else []:
            # "Average" as one student's remark is data: their name comes before it.
            before = [c[row] for c in columns[: columns.index(column)]]
            if not any(x and (is_date(x) or re.search(r"[^\W\d]", x)) for x in before):
                aside[row] = "a total or summary"
            elif re.fullmatch(_BALANCE, column[row].casefold()):
                aside[row] = "a balance"

    # The footer: rows at the end that have no date, from the first that is plainly not data.
    tail = count
    while tail > max(1, count - LONGEST_FOOTER) and not has_date(tail - 1):
        tail -= 1
    for row in range(tail, count):
        summary = row in aside and re.search(
            "summary|end of", " ".join(c[row] for c in columns), re.I
        )
        if (
            dated and (row in aside or row in after_gap) and not _is_like_data(columns, row, dated)
        ) or summary:
            aside |= dict.fromkeys(range(row, count), "a total or footer")
            break
    last = count - 1
    while last >= tail and (last in aside or _is_remark(columns, last, dated, last in after_gap)):
        aside.setdefault(last, "a footer")
        last -= 1
    if last >= tail and _adds_up(columns, last, aside):
        aside[last] = "the sum of the rows above"
    return aside


def _is_like_data(columns: list[Column], row: int, dated: Column) -> bool:
    """Whether only the date is missing, from a row that has words and a number."""
    cells = [column[row] for column in columns if column[row]]
    worded = any(re.search(r"[^\W\d]{3}", x) for x in cells) and not any(
        map(LABEL.fullmatch, cells)
    )
    return not dated[row] and worded and any(read_amounts([cell]) for cell in cells)


def _is_remark(columns: list[Column], row: int, dated: Column | None, after_gap: bool) -> bool:
    """Words with no number beside them. A name whose marks are blank is not one."""
    cells = [column[row] for column in columns if column[row]]
    if any(read_amounts([cell]) for cell in cells) or len(cells) > max(1, len(columns) - 1):
        return False
    text = " ".join(cells)
    sentence = len(text.split()) > 4 or re.search(r"(?i)[:*]|signature|generated|page \d", text)
    return bool(sentence or (len(columns) > 1 and len(cells) == 1 and (after_gap or dated)))


def _adds_up(columns: list[Column], row: int, aside: dict[int, str]) -> bool:
    """A total with no label: its other cells are empty, and its numbers are the columns' sums."""
    filled = [column for column in columns if column[row]]
    if row < 3 or not any(column[row - 1] and not column[row] for column in columns):
        return False
    for column in filled:
        amounts = read_amounts([cell for i, cell in enumerate(column[: row + 1]) if i not in aside])
        values = amounts.readings[amounts.mark or "."] if amounts else np.array([np.nan])
        if not math.isclose(np.nansum(values[:-1]), values[-1], abs_tol=0.005):
            return False
    return True

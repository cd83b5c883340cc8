"""The teacher's one page about an assignment."""

from collections import Counter, defaultdict
from html import escape

from anomaly_kit.classroom.pages.charts import charts
from anomaly_kit.classroom.pages.page import count, marks_so_far, number, page, text
from anomaly_kit.classroom.results import STATUSES, Result
from anomaly_kit.program import command

MOST_IN_VIEW = 12  # The rest of a list is folded away, so that a large class still fits.


def report_page(assignment: str, results: list[Result], strays: list[tuple[str, str]]) -> str:
    """`strays` are the files that went to nobody, each with the cause."""
    statuses = Counter(result.status for result in results)
    counts = "".join(f"<p><b>{statuses[status]}</b> {status}</p>" for status in STATUSES)
    marked = [result for result in results if result.marks]
    attention = [_checks(results), _strays(strays), _missing(results), _low(marked)]
    return page(
        f"Class report on {assignment}",
        f'<p class="quiet">{count(len(results), "student")}. For the teacher only.</p>',
        f'<div class="counts">{counts}</div>',
        _waiting(assignment, marked),
        "<h2>Who needs attention</h2>",
        "".join(attention) or "<p>Nobody does.</p>",
        *(charts(marked) if marked else ["<p>No work has marks yet, so there are no charts.</p>"]),
        _everyone(results),
    )


def _waiting(assignment: str, marked: list[Result]) -> str:
    answers = sum(mark.score is None for result in marked for mark in result.marks)
    if not answers:
        return ""
    mark, grade = (escape(command(f"class {words}")) for words in ("mark", f"grade {assignment}"))
    return (
        f"<p><b>You have {count(answers, 'answer')} to mark by hand.</b> Run <code>{mark}</code>. "
        f"Afterwards, <code>{grade}</code> brings this page and the feedback up to date.</p>"
    )


def _checks(results: list[Result]) -> str:
    by_cause = defaultdict(list)
    for result in results:
        if result.status == "check":
            by_cause[result.note].append(_who(result))
    lines = []
    for cause, names in by_cause.items():
        if len(names) > 3:
            lines.append(f"{text(cause)}{_list(names, 'names')}")
        else:
            lines.append(f"<b>{', '.join(names)}</b>: {text(cause)}")
    many = sum(map(len, by_cause.values()))
    return _group("No mark until you check", many, _list(lines))


def _strays(strays: list[tuple[str, str]]) -> str:
    lines = [f"<b>{text(file)}</b>: {text(cause)}" for file, cause in strays]
    return _group("Files that were not used", len(lines), _list(lines))


def _missing(results: list[Result]) -> str:
    names = [_who(result) for result in results if result.status == "missing"]
    return _group("No work found", len(names), _list(names, "names"))


def _low(marked: list[Result]) -> str:
    low = []
    for result in marked:
        earned, out_of = marks_so_far(result)
        if round(3 * earned, 4) < out_of:
            so_far = " so far" if result.total is None else ""
            line = f"{_who(result)}: {number(earned)} out of {number(out_of)}{so_far}"
            low.append((earned / (out_of or 1), line))
    lines = [line for _, line in sorted(low, key=lambda pair: pair[0])]
    return _group("Under a third of the marks", len(lines), _list(lines))


def _everyone(results: list[Result]) -> str:
    rows = []
    for result in results:
        name = text(result.student.name) + (result.note and f"<small>{text(result.note)}</small>")
        marks = [(result.auto_score, result.auto_max), (result.total, result.total_max)]
        cells = [text(result.student.roll), name, result.status]
        cells += ["" if got is None else f"{number(got)} / {number(most)}" for got, most in marks]
        rows.append(f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>\n")
    headings = "".join(f"<th>{word}</th>" for word in ("Roll", "Name", "Status", "Tests", "Total"))
    return (
        "<h2>Everyone</h2><p>Tests is the automatic mark. Total takes in your own marks too.</p>"
        f"<table><thead><tr>{headings}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
    )


def _who(result: Result) -> str:
    return f"{text(result.student.name)} (roll {text(result.student.roll)})"


def _group(heading: str, many: int, body: str) -> str:
    return f"<h3>{heading} ({many})</h3>{body}" if many else ""


def _list(lines: list[str], style: str = "") -> str:
    def bullets(some: list[str]) -> str:
        return f'<ul class="{style}">{"".join(f"<li>{line}</li>" for line in some)}</ul>'

    rest = lines[MOST_IN_VIEW:]
    folded = f"<details><summary>{len(rest)} more</summary>{bullets(rest)}</details>"
    return bullets(lines[:MOST_IN_VIEW]) + (folded if rest else "")

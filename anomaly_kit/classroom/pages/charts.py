"""The class report's three charts, in plain HTML: loading Matplotlib would slow grading down."""

import math
from collections import Counter, defaultdict
from html import escape
from statistics import fmean, median

from anomaly_kit.classroom.pages.page import bar, count, number, without_name
from anomaly_kit.classroom.results import Mark, Result

MOST_COLUMNS, MOST_MISTAKES = 16, 8


def charts(marked: list[Result]) -> list[str]:
    """`marked` are the students who have marks.

    A question counts only once it is marked for them all. Blank answers are marked first, so a
    part of the class would make it look harder than it was.
    """
    questions = list(zip(*(result.marks for result in marked), strict=True))
    done = [q for q in questions if all(mark.score is not None for mark in q)]
    waiting = [q[0].title for q in questions if any(mark.score is None for mark in q)]
    left_out = f"<p>Left out until every answer is marked: {_quoted(waiting)}.</p>"
    return [
        "<h2>The spread of marks</h2>",
        left_out if waiting else "",
        _spread(marked, {q[0].id for q in done}) if done else "",
        _hardest([q for q in done if q[0].points]) if done else "",
        _mistakes(marked),
    ]


def _spread(marked: list[Result], questions: set[str]) -> str:
    totals = [sum(m.score or 0 for m in r.marks if m.id in questions) for r in marked]
    totals = [round(total, 4) for total in totals]  # Or ten tenths would fall short of 1.
    out_of = sum(mark.points for mark in marked[0].marks if mark.id in questions)
    low, high = math.floor(min(0, *totals)), math.floor(max(out_of, *totals))
    width = 1 if high - low < MOST_COLUMNS else math.ceil((high - low + 1) / (MOST_COLUMNS // 2))
    students = Counter((math.floor(total) - low) // width for total in totals)
    columns, alt = [], []
    for column, start in enumerate(range(low, high + 1, width)):
        end, here = min(start + width - 1, high), students[column]
        label = f"{start}–{end}" if end > start else str(start)
        height = f'<span style="height: {9 * here / max(students.values()):.2f}rem"></span>'
        columns.append(f"<div>{here or ''}{height}<small>{label}</small></div>")
        alt += [f"{count(here, 'student')} with {label}"] if here else []
    rounded = ", rounded down" if any(total % 1 for total in totals) else ""
    return (
        f"<p>Out of {number(out_of)}, the median is {number(median(totals))}, the lowest "
        f"{number(min(totals))} and the highest {number(max(totals))}.</p>"
        f'<div class="columns" role="img" aria-label="Marks: {"; ".join(alt)}.">'
        f"{''.join(columns)}</div>"
        f'<p class="axis quiet">Marks{rounded}. Above each bar is its number of students.</p>'
    )


def _hardest(questions: list[tuple[Mark, ...]]) -> str:
    shares = [(fmean(mark.score or 0 for mark in q) / q[0].points, q[0].title) for q in questions]
    rows = [
        _item(title, f"{share:.0%}", share, f"The class earned {share:.0%} of the marks")
        for share, title in sorted(shares, key=lambda pair: pair[0])
    ]
    about = "The share of each question's marks that the class earned, with the hardest first."
    return f"<h2>The hardest questions</h2><p>{about}</p>{''.join(rows)}"


def _mistakes(marked: list[Result]) -> str:
    made: dict[str, list[Mark]] = defaultdict(list)
    students: Counter[str] = Counter()
    for result in marked:
        named = [mark for mark in result.marks if mark.mistake]
        students.update(list(dict.fromkeys(mark.mistake for mark in named)))  # Once a student.
        for mark in named:
            made[mark.mistake].append(mark)
    rows = []
    for name, many in students.most_common(MOST_MISTAKES):
        ids = {mark.id for mark in made[name]}
        where = _quoted([mark.title for mark in marked[0].marks if mark.id in ids])
        advice = Counter(mark.advice for mark in made[name]).most_common(1)[0][0]
        more = f"<p>{escape(without_name(advice, name))}</p><p><small>In {where}</small></p>"
        share = f"{many} of {count(len(marked), 'student')}"
        rows.append(_item(name, share, many / len(marked), f"{share} made this mistake", more))
    about = "The commonest mistakes, each with the advice that those students were given."
    if not rows:
        about = "Nobody made one of the mistakes that the marking knows by name."
    return f"<h2>What to reteach</h2><p>{about}</p>{''.join(rows)}"


def _item(name: str, amount: str, share: float, alt: str, more: str = "") -> str:
    line = f'<div class="line"><b>{escape(name)}</b><span>{amount}</span></div>'
    return f'<div class="item">{line}{bar(share, alt)}{more}</div>'


def _quoted(titles: list[str]) -> str:
    return ", ".join(f"“{escape(title)}”" for title in titles)

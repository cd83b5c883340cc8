"""One student's feedback page. It never shows `Result.note`, which may name other students."""

from html import escape

from anomaly_kit.classroom.pages.page import (
    bar,
    count,
    marks_so_far,
    number,
    page,
    text,
    without_name,
)
from anomaly_kit.classroom.results import Mark, Result


def feedback_page(assignment: str, result: Result) -> str:
    """The marks, and for each question what went wrong and what to reread."""
    student = result.student
    return page(
        f"Feedback on {assignment}",
        f'<p class="quiet">{text(student.name)} · Roll {text(student.roll)}</p>',
        _total(result),
        *map(_question, result.marks),
    )


def _total(result: Result) -> str:
    if result.total is not None:
        words = f"{number(result.total)} out of {number(result.total_max)}"
        share = result.total / result.total_max if result.total_max else 0
        return f'<p class="total">{words}</p>{bar(share, words)}'
    if not result.marks:
        return "<p>There is no mark for this assignment yet. Please ask your teacher.</p>"
    earned, marked = marks_so_far(result)
    waiting = [mark.points for mark in result.marks if mark.score is None]
    so_far = f'<p class="total">{number(earned)} out of {number(marked)} so far</p>'
    return (
        f"{so_far if marked else ''}<p>Your teacher has yet to mark "
        f"{count(len(waiting), 'answer')}, worth {count(sum(waiting), 'mark')}.</p>"
    )


def _question(mark: Mark) -> str:
    parts = []
    if mark.score is None:
        state, score = "waiting", count(mark.points, "mark")
        parts.append("<p>This is waiting for your teacher.</p>")
    else:
        state = "full" if mark.score >= mark.points else "lost"
        score = f"{number(mark.score)} out of {number(mark.points)}"
    if mark.mistake:
        parts.append(f"<p><b>The mistake: {escape(mark.mistake)}</b></p>")
    if mark.advice:
        parts.append(f"<p>{escape(without_name(mark.advice, mark.mistake))}</p>")
    if mark.answer:
        parts.append(f"<h3>Your answer</h3>{_answer(mark)}")
    if mark.comment:
        comment = f'<p class="words comment" dir="auto">{escape(mark.comment)}</p>'
        parts.append(f"<h3>Your teacher says</h3>{comment}")
    heading = f'<div class="line"><h2>{escape(mark.title)}</h2><b>{score}</b></div>'
    return f'<section class="question {state}">{heading}{"".join(parts)}</section>'


def _answer(mark: Mark) -> str:
    """Words wrap. Code scrolls instead, since its indents have a meaning."""
    if mark.automatic is None:
        return f'<p class="words" dir="auto">{escape(mark.answer)}</p>'
    return f'<pre tabindex="0">{escape(mark.answer)}</pre>'

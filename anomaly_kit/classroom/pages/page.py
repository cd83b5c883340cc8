"""What the feedback page and the class report share. Each is one file that can run nothing."""

from html import escape
from pathlib import Path

from anomaly_kit.classroom.results import Result

STYLE = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
# Should any text ever slip through unescaped, the browser still runs and fetches nothing.
POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"


def page(title: str, *parts: str) -> str:
    """A whole page. `title` is plain text, and `parts` are HTML."""
    body = "\n".join(filter(None, parts))
    whole = f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>{STYLE}</style>
</head>
<body><main>
<h1>{escape(title)}</h1>
{body}
</main></body>
</html>
"""
    return whole.encode(errors="replace").decode()  # A file's name can hold half a character.


def text(words: str) -> str:
    """Somebody's words, kept apart so that a name in Urdu cannot reorder the marks beside it."""
    return f"<bdi>{escape(words)}</bdi>"


def number(marks: float) -> str:
    """A mark, without needless decimals.

    >>> number(3.0), number(0.1 + 0.2)
    ('3', '0.3')
    """
    return f"{round(marks, 4):.10g}"


def count(how_many: float, thing: str) -> str:
    """Such as "1 student" or "2 students"."""
    return f"{number(how_many)} {thing}{'' if how_many == 1 else 's'}"


def bar(share: float, alt: str) -> str:
    """A bar filled to a `share` between 0 and 1."""
    fill = f'<span style="width: {min(max(share, 0), 1):.1%}"></span>'
    return f'<div class="bar" role="img" aria-label="{escape(alt)}">{fill}</div>'


def without_name(advice: str, mistake: str) -> str:
    """Advice starts with the mistake's name, which the pages show as a heading instead."""
    return advice.removeprefix(f"{mistake}. ") if mistake else advice


def marks_so_far(result: Result) -> tuple[float, float]:
    """What a student has earned, and out of how many, on the questions that are marked."""
    marked = [mark for mark in result.marks if mark.score is not None]
    return sum(mark.score or 0 for mark in marked), sum(mark.points for mark in marked)

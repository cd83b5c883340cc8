"""The whole book, built by the command and read from its folder by Chromium, with no network.

Building takes minutes. To check a book that is already built, set BOOK to its folder.
"""

import io
import os
import re
import subprocess
import sys
from base64 import b64decode
from pathlib import Path
from urllib.parse import unquote, urldefrag

import nbformat
import pytest
from PIL import Image

import anomaly_kit as ak
from tests.browser.lab import PATIENCE, chromium

ROOT = Path(__file__).parents[2]
AXE = Path(os.environ.get("AXE", ROOT / ".venv/axe/node_modules/axe-core/axe.min.js"))
CHAPTERS = [f"chapters/{path.stem}.html" for path in sorted(ROOT.glob("chapters/*.ipynb"))]
RAW_TEX = re.compile(r".{0,30}(?:\\[a-zA-Z(\[]|\$|[_^]\{).{0,30}")
READ = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const prose = document.querySelector('article, [role=main]').cloneNode(true);
    prose.querySelectorAll('pre, code, style, script, .sig').forEach((node) => node.remove());
    return {
        prose: prose.textContent,
        text: document.body.textContent,
        // MathJax draws a command that it does not know in red.
        bad_maths: all('merror, mtext[mathcolor=red]').map((node) => node.textContent),
        links: all('a[href]').map((link) => link.href),
        anchors: all('[id]').map((node) => node.id),
        pictures: all('img').map((img) => ({alt: img.alt.trim(), width: img.naturalWidth})),
        width: document.documentElement.scrollWidth,
    };
}"""
# Without preload, since axe would fetch the styles again, which file:// forbids.
SERIOUS = """async () => (await axe.run({preload: false, resultTypes: ['violations']}))
    .violations
    .filter((rule) => ['serious', 'critical'].includes(rule.impact))
    .map(({id, nodes: [first]}) => `${id}: ${first.html.slice(0, 150)} ${first.failureSummary}`)
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    if built := os.environ.get("BOOK"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("book") / "मेरी किताब"
    command = [sys.executable, "-m", "anomaly_kit", "book", "-o", str(folder)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=folder.parent)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert not re.search("WARNING|ERROR", done.stdout), done.stdout
    return folder


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def phone(browser):
    """A page as wide as a small phone, and a list of whatever has gone wrong in it."""
    with browser.new_context(viewport={"width": 375, "height": 700}) as context:
        context.set_default_timeout(PATIENCE * 1000)
        context.route(re.compile("^(http|ws)"), lambda route: route.abort())
        page, troubles = context.new_page(), []
        page.on("requestfailed", lambda request: troubles.append(request.url))
        page.on("pageerror", lambda error: troubles.append(str(error)))
        yield page, troubles


def visit(page, path):
    page.goto(path.as_uri())
    page.evaluate("async () => { await window.MathJax?.startup.promise }")


@pytest.fixture(scope="module")
def pages(book, phone):
    """What Chromium finds on each page, with every answer unfolded."""
    assert AXE.exists(), "Install axe-core with: npm install --prefix .venv/axe axe-core"
    page, troubles = phone
    found = {}
    for path in sorted(book.rglob("*.html")):
        troubles.clear()
        visit(page, path)
        page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
        page.add_script_tag(path=AXE)
        seen = page.evaluate(READ) | {"axe": page.evaluate(SERIOUS), "troubles": list(troubles)}
        found[path.relative_to(book).as_posix()] = seen
    return found


def expect_none(pages, find):
    """Fail with a line for each page on which `find` finds something."""
    faults = [f"{name}: {found}" for name, page in pages.items() if (found := find(page))]
    assert not faults, "\n".join(faults)


def test_the_front_page_leads_to_every_part(book, pages):
    parts = [*CHAPTERS, "exam-methods.html", "glossary.html", "formulas.html", "library/ak.html"]
    assert {(book / name).as_uri() for name in parts} <= set(pages["index.html"]["links"])


def test_nothing_fails_to_load_or_asks_for_the_network(pages):
    expect_none(pages, lambda page: page["troubles"])


def test_no_raw_tex(pages):
    expect_none(pages, lambda page: RAW_TEX.findall(page["prose"]) + page["bad_maths"])


def test_every_link_and_anchor_leads_somewhere(book, pages):
    anchors = {(book / name).as_uri(): {"", *page["anchors"]} for name, page in pages.items()}

    def broken(page):
        inside = (urldefrag(link) for link in page["links"] if not link.startswith("http"))
        return [link for link in inside if unquote(link.fragment) not in anchors.get(link.url, ())]

    expect_none(pages, broken)


def test_every_picture_shows_and_has_alt_text(pages):
    assert all(pages[name]["pictures"] for name in CHAPTERS)
    expect_none(pages, lambda page: [p for p in page["pictures"] if not all(p.values())])


def test_no_page_scrolls_sideways_on_a_phone(pages):
    expect_none(pages, lambda page: max(page["width"] - 375, 0))


def test_axe_finds_nothing_serious(pages):
    expect_none(pages, lambda page: page["axe"])


def test_the_reference_has_every_public_name_and_its_docstring(pages):
    for title, module in {"ak": ak, "ak.plots": ak.plots, "ak.data": ak.data}.items():
        names = [name for name in module.__all__ if callable(getattr(module, name))]
        anchors = pages[f"library/{title}.html"]["anchors"]
        assert [name for name in names if f"{module.__name__}.{name}" not in anchors] == []
    assert "Flags a value more than" in pages["library/ak.html"]["text"]


def test_no_assignment_solution_is_in_it(book, pages):
    def squeezed(text):
        return "".join(text.split())

    everything = squeezed("".join(page["text"] for page in pages.values()))
    solutions = [
        (path.stem, solution)
        for path in ROOT.glob("assignments/source/*/*.ipynb")
        for cell in nbformat.read(path, 4).cells
        for solution in re.findall(r"(?s)BEGIN SOLUTION(.*?)#* *END SOLUTION", cell.source)
        if len(squeezed(solution)) > 60  # A line as short as `return sum(x) / n` is everywhere.
    ]
    assert solutions
    shown = [name + solution for name, solution in solutions if squeezed(solution) in everything]
    assert not shown, "\n".join(shown)
    assert [path for path in book.rglob("*") if path.suffix in (".ipynb", ".py")] == []


def test_search_finds_a_word(book, phone):
    page, _ = phone
    page.goto(f"{(book / 'search.html').as_uri()}?q=quartile")
    page.locator("ul.search a[href*='03-iqr']").first.click()
    page.wait_for_url(re.compile("chapters/03-iqr.html"))


def test_a_quiz_answer_unfolds_and_only_then_prints(book, phone):
    page, _ = phone
    visit(page, book / "chapters/02-zscore.html")
    first, second = (page.locator("div.ak-still details").nth(i) for i in (0, 1))
    assert not first.locator("ol").is_visible()
    first.locator("summary").click()
    page.emulate_media(media="print")
    printed = first.locator("ol").is_visible(), second.is_visible()
    page.emulate_media(media="null")
    assert printed == (True, False)
    page.get_by_role("button", name="Unfold all answers").click()
    assert second.locator("ol").is_visible()


@pytest.mark.parametrize("chapter", ["09-streams", "12-isolation-forest"])
def test_an_animation_plays_until_it_is_stopped(book, phone, chapter):
    page, _ = phone
    visit(page, book / f"chapters/{chapter}.html")
    output = page.locator(".cell_output:has(.ak-film)")
    film, still = output.locator(".ak-film img"), output.locator("img.ak-still")
    with Image.open(io.BytesIO(b64decode(film.get_attribute("src").partition(",")[2]))) as gif:
        assert gif.n_frames > 20
    assert (film.is_visible(), still.is_visible()) == (True, False)
    page.get_by_text("Stop the animation").click()
    assert (film.is_visible(), still.is_visible()) == (False, True)

    page.emulate_media(reduced_motion="reduce")
    visit(page, book / f"chapters/{chapter}.html")
    page.emulate_media(reduced_motion="null")
    assert not film.is_visible()

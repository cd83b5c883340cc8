"""Quizzes, a mock and a printed paper, in Chromium."""

import re

import numpy as np
import psutil
from playwright.sync_api import expect

import anomaly_kit as ak
from anomaly_kit.practice import exams, markup, papers

expect.set_options(timeout=30_000)


def test_a_quiz_by_keyboard_alone(notebook):
    page = notebook("import anomaly_kit as ak\nak.explore.quiz('variance', 'anomaly-type')")
    number, choice = ak.explore.quiz("variance", "anomaly-type").round
    form, keys = page.locator(".ak-form"), page.keyboard
    form.get_by_label("Your answer").focus()
    expect(page.locator(".ak-still")).to_be_hidden()

    keys.type(f"{np.var(number.question.data['values'], ddof=1):.2f}\n")
    expect(form.get_by_role("alert")).to_contain_text(re.compile("Divided by n − 1.*chapter 2"))
    keys.press("ControlOrMeta+a")
    keys.type(f"{number.key}\n")
    expect(form.get_by_role("alert")).to_have_text("Correct.")

    keys.press("Enter")
    expect(form).to_contain_text("question 2 of 2")
    keys.press("Space")
    for _ in range(choice.right_option):
        keys.press("ArrowDown")
    keys.press("Enter")
    expect(form.get_by_role("alert")).to_have_text("Correct.")


def test_a_mistake_leads_to_its_section(notebook):
    page = notebook("import anomaly_kit as ak\nak.explore.quiz('corrected-variance')")
    wrong, mistake = ak.explore.quiz("corrected-variance").round[0].question.mistakes[0]
    page.get_by_label("Your answer").fill(str(float(wrong)))
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Open that section").click()
    expect(page.get_by_role("heading", name=mistake.section)).to_be_in_viewport()


def test_a_mock_outlives_its_kernel(notebook):
    cell = "import anomaly_kit as ak\nak.explore.practice('mock.sqlite')"
    page = notebook(cell, "import os; print('pid', os.getpid())")
    page.get_by_label("I am studying for").select_option("jee-main")
    expect(page.get_by_role("button", name="Check")).to_be_visible()
    page.get_by_role("button", name="Mock exam").click()
    page.get_by_role("button", name="Start the clock").click()
    page.locator(".ak-form input[value='2']").check()
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.get_by_role("button", name="1 ✓")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"2\d:\d\d"))
    psutil.Process(int(re.search(r"pid (\d+)", page.inner_text("body"))[1])).kill()

    page = notebook(cell)
    expect(page.locator(".ak-form input[value='2']")).to_be_checked()
    page.get_by_role("button", name="Hand in…").click()
    page.get_by_role("button", name="Hand in", exact=True).click()
    expect(page.locator(".ak-form h3")).to_have_text(re.compile("JEE Main: (4|−1) out of 40"))
    expect(page.locator(".ak-form summary", has_text="Question")).to_have_count(10)


def test_every_paper_fits_the_width_of_a4(browser, tmp_path):
    with browser.new_page(viewport={"width": 673, "height": 1000}) as page:  # 178 mm.
        page.emulate_media(media="print")
        for name in exams.PATTERNS:
            for path in papers.write_papers(name, 1, 0, tmp_path):
                page.goto(path.as_uri())
                spilling = page.evaluate("""[...document.querySelectorAll('.row div')]
                    .filter(x => x.scrollWidth > x.clientWidth + 2).map(x => x.innerText)""")
                assert spilling == [], path.name
        assert page.pdf(prefer_css_page_size=True).startswith(b"%PDF")


def test_a_root_has_its_sign_and_its_bar_with_any_font(browser):
    with browser.new_page() as page:
        page.set_content(
            "<style>math {font-family: serif}</style>" + markup.blocks(r"$\sqrt{x + 1}$")
        )
        assert page.locator("mtext", has_text="√").bounding_box()["width"] > 3
        assert (
            page.locator("mrow[style]").evaluate("x => getComputedStyle(x).borderTopWidth") == "1px"
        )

"""Use the explorers in the shipped notebooks, the way a student does."""

import re
import secrets
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.lab import PANEL, PATIENCE, error_outputs, open_page

WAIT = {"timeout": PATIENCE * 1000}


@contextmanager
def shipped(lab, browser, path):
    """A notebook of the learner's folder. What the test does to it is not kept."""
    original = (lab.folder / path).read_bytes()
    address = f"{lab.origin}/doc/workspaces/{secrets.token_hex(4)}/tree/{path}?token={lab.token}"
    try:
        with open_page(lab, browser, address) as page:
            yield page
            assert error_outputs(page) == []
    finally:
        lab.stop_kernel(path)
        (lab.folder / path).write_bytes(original)


def run_cell(page, code, keys="Shift+Enter"):
    """Click in the first cell that holds `code`, and run it. Returns that cell."""
    index = page.evaluate(
        f"""async code => {{
            const notebook = {PANEL}.content;
            const index = notebook.widgets.findIndex(({{model}}) =>
                model.type == 'code' && model.sharedModel.getSource().includes(code));
            await notebook.scrollToItem(index, 'start');
            return index;
        }}""",
        code,
    )
    cell = page.locator(f".jp-Cell[data-windowed-list-index='{index}']")
    cell.locator(".cm-content").click()
    page.keyboard.press(keys)
    expect(cell.locator(".jp-InputPrompt")).to_contain_text(re.compile(r"\d"), **WAIT)
    return cell


def track(within, label):
    """The part of a slider that slides."""
    return within.get_by_role("slider", name=label)


def box(within, label):
    """The number beside a slider."""
    return within.get_by_role("textbox", name=label)


def type_over(within, label, text):
    """Click the number beside a slider, type, and press Enter."""
    box(within, label).click()
    keyboard = getattr(within, "page", within).keyboard
    keyboard.type(text)
    keyboard.press("Enter")


def says(within, words):
    """Wait for a caption with these words."""
    expect(within.locator(".ak-live > p", has_text=words)).to_be_visible(**WAIT)

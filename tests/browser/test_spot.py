"""The spotting game, played with a real pointer and a real keyboard."""

from playwright.sync_api import expect

import anomaly_kit as ak
from tests.browser.explorers import run_cell, says, shipped, track


def test_chapter_1_by_keyboard_and_a_double_click_on_next_round(lab, browser):
    with shipped(lab, browser, "chapters/01-what-is-an-anomaly.ipynb") as page:
        run_cell(page, "import anomaly_kit")
        cell = run_cell(page, "ak.explore.spot()", "Control+Enter")
        says(cell, "Click the dot")
        ring = track(cell, "Move the ring")
        ring.wait_for()
        for _ in range(3):
            if not ring.evaluate("ring => ring == document.activeElement"):
                page.keyboard.press("Tab")
        expect(ring).to_be_focused()
        # Faster than the kernel draws: the choice must not overtake the last move.
        for key in ["ArrowRight"] * ak.explore.spot().puzzle.answer[0] + ["Tab", "Enter"]:
            page.keyboard.press(key)
        says(cell, "Right, for 3 of 3 marks!")

        cell.get_by_role("button", name="Next round").dblclick()
        cell.get_by_role("button", name="Hint").click()
        says(cell, "Look for")
        assert cell.locator(".ak-live img").get_attribute("alt").startswith("Round 2.")


def test_a_round_by_pointer_and_a_round_by_keyboard(notebook):
    twin = ak.explore.spot()  # The same seed, so it knows where the dots are.
    twin.refresh()
    page = notebook("import anomaly_kit as ak\nak.explore.spot()")
    image, caption = page.locator(".ak-live img"), page.locator(".ak-live p")
    page.wait_for_function("document.querySelector('.ak-live img')?.naturalWidth > 0")

    def wait_for(words):
        caption.filter(has_text=words).wait_for()

    def click(position):
        pixel = twin.ax.transData.transform(twin.series.get_xydata()[position])
        x, y = twin.picture.transFigure.inverted().transform(pixel)
        box = image.bounding_box()
        image.click(position={"x": x * box["width"], "y": (1 - y) * box["height"]})

    click(1)
    wait_for(f"Not {twin.puzzle.reading(1)}")
    before = image.screenshot()
    click(twin.puzzle.answer[0])
    wait_for("Right, for 2 of 3 marks! A point anomaly")
    assert image.screenshot() != before

    page.get_by_role("button", name="Next round").press("Enter")
    twin.next_round()
    wait_for("The ring is on day 1 at 00:00")
    track(page, "Move the ring").focus()
    for position in range(1, twin.puzzle.answer[0] + 1):
        page.keyboard.press("ArrowRight")
        wait_for(twin.puzzle.reading(position))
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    wait_for("A contextual anomaly")
    wait_for("Score: 5 out of 6.")

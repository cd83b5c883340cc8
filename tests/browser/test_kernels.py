"""The kernel explorers, under a real pointer and keyboard."""

from playwright.sync_api import expect

from tests.browser.explorers import WAIT, box, run_cell, says, shipped, track, type_over


def drag(page, image, start, end):
    """Drag between two places, given as fractions of the picture from its top left."""
    image.scroll_into_view_if_needed()
    frame = image.bounding_box()
    first, last = (
        (frame["x"] + x * frame["width"], frame["y"] + y * frame["height"]) for x, y in (start, end)
    )
    page.mouse.move(*first)
    page.mouse.down()
    page.mouse.move(*last, steps=4)
    page.mouse.up()


def shown(page):
    """The picture and its caption, once they have arrived."""
    image = page.locator(".ak-live img")
    expect(image).to_have_js_property("naturalWidth", 720, **WAIT)
    return image, page.locator(".ak-live p")


def test_similarity_map(notebook):
    page = notebook("import anomaly_kit as ak; ak.explore.kernel()")
    image, caption = shown(page)
    before = image.screenshot()
    track(page, "gamma").press("ArrowRight")
    expect(caption).to_contain_text("exp(−0.5 × 2) ≈ 0.368", **WAIT)
    assert image.screenshot() != before
    drag(page, image, (0.3, 0.3), (0.01, 0.99))
    expect(caption).to_contain_text("A is (−4, −4)", **WAIT)
    expect(track(page, "degree")).to_be_hidden(**WAIT)
    page.locator(".widget-dropdown select").select_option("polynomial")
    expect(track(page, "degree")).to_be_visible(**WAIT)
    expect(caption).to_contain_text("(0.5 × (−20) + 1)² = 81", **WAIT)


def test_gram_matrix(notebook):
    page = notebook("import anomaly_kit as ak; ak.explore.gram(kernel='linear')")
    image, caption = shown(page)
    before = image.screenshot()
    drag(page, image, (0.4, 0.66), (0.6, 0.99))
    expect(caption).to_contain_text("E is (4, −4)", **WAIT)
    expect(caption).to_contain_text("32 with E", **WAIT)
    assert image.screenshot() != before


def test_a_typed_gamma_is_the_one_in_use(lab, browser):
    with shipped(lab, browser, "chapters/13-kernels.ipynb") as page:
        run_cell(page, "import anomaly_kit")
        cell = run_cell(page, "ak.explore.kernel()")
        type_over(cell, "gamma", "5")
        says(cell, "exp(−5 × 2)")
        type_over(cell, "gamma", "50")
        expect(cell.get_by_role("alert").filter(has_text="from 0.01 to 5")).to_be_visible(**WAIT)
        expect(box(cell, "gamma")).to_have_value("5", **WAIT)

        cell = run_cell(page, "ak.explore.gram()")
        type_over(cell, "gamma", "5")
        says(cell, "1 with A, 0.00 with B")

        # To JupyterLab, these keys mean "leave the cell" and "delete it".
        kernels = cell.get_by_label("kernel", exact=True)
        kernels.press("ArrowUp")
        says(cell, "polynomial kernel")
        for key in "ddl":
            page.keyboard.press(key)
        expect(kernels).to_be_focused()


def test_lift(notebook):
    page = notebook("import anomaly_kit as ak; ak.explore.lift()")
    image, caption = shown(page)
    expect(caption).to_contain_text("does not separate", **WAIT)
    for _ in range(8):
        track(page, "lift").press("ArrowRight")
    expect(caption).to_contain_text("0.4 × (x² + y²)", **WAIT)
    expect(caption).to_contain_text("The sheet separates", **WAIT)
    before = image.screenshot()
    drag(page, image, (0.2, 0.5), (0.4, 0.5))
    expect(track(page, "turn")).to_have_attribute("aria-valuetext", "102", **WAIT)
    assert image.screenshot() != before

"""The kernel explorers, under a real pointer and keyboard."""

from playwright.sync_api import expect

WAIT = {"timeout": 60_000}


def drag(page, image, start, end):
    """Drag between two places, given as fractions of the picture from its top left."""
    image.scroll_into_view_if_needed()
    box = image.bounding_box()
    first, last = (
        (box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in (start, end)
    )
    page.mouse.move(*first)
    page.mouse.down()
    page.mouse.move(*last, steps=4)
    page.mouse.up()


def slider(page, label):
    return page.locator(".widget-slider", has_text=label).locator(".noUi-handle")


def shown(page):
    """The picture and its caption, once they have arrived."""
    image = page.locator(".ak-live img")
    expect(image).to_have_js_property("naturalWidth", 720, **WAIT)
    return image, page.locator(".ak-live p")


def test_similarity_map(notebook):
    page = notebook("import anomaly_kit as ak; ak.explore.kernel()")
    image, caption = shown(page)
    before = image.screenshot()
    slider(page, "gamma").press("ArrowRight")
    expect(caption).to_contain_text("exp(−0.5 × 2) ≈ 0.368", **WAIT)
    assert image.screenshot() != before
    drag(page, image, (0.3, 0.3), (0.01, 0.99))
    expect(caption).to_contain_text("A is (−4, −4)", **WAIT)
    expect(slider(page, "degree")).to_be_hidden(**WAIT)
    page.locator(".widget-dropdown select").select_option("polynomial")
    expect(slider(page, "degree")).to_be_visible(**WAIT)
    expect(caption).to_contain_text("(0.5 × (−20) + 1)² = 81", **WAIT)


def test_gram_matrix(notebook):
    page = notebook("import anomaly_kit as ak; ak.explore.gram(kernel='linear')")
    image, caption = shown(page)
    before = image.screenshot()
    drag(page, image, (0.4, 0.66), (0.6, 0.99))
    expect(caption).to_contain_text("E is (4, −4)", **WAIT)
    expect(caption).to_contain_text("32 with E", **WAIT)
    assert image.screenshot() != before


def test_lift(notebook):
    page = notebook("import anomaly_kit as ak; ak.explore.lift()")
    image, caption = shown(page)
    expect(caption).to_contain_text("does not separate", **WAIT)
    for _ in range(8):
        slider(page, "lift").press("ArrowRight")
    expect(caption).to_contain_text("0.4 × (x² + y²)", **WAIT)
    expect(caption).to_contain_text("The sheet separates", **WAIT)
    before = image.screenshot()
    drag(page, image, (0.2, 0.5), (0.4, 0.5))
    expect(slider(page, "turn")).to_have_attribute("aria-valuenow", "102.0", **WAIT)
    assert image.screenshot() != before

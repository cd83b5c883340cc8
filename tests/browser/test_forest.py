"""Play, pause, step and scrub the forest's animation in JupyterLab."""

from playwright.sync_api import expect

from tests.browser.explorers import box, track
from tests.browser.lab import PATIENCE, error_outputs

WAIT = {"timeout": PATIENCE * 1000}


def test_the_animation_plays(notebook):
    page = notebook("import anomaly_kit as ak; ak.explore.forest()")
    picture, caption = page.locator(".ak-live img"), page.locator(".ak-live p")
    expect(caption).to_contain_text("How many cuts", **WAIT)
    expect(page.locator(".ak-still")).to_be_hidden()
    start = picture.screenshot()

    page.get_by_role("button", name="Step", exact=True).click()
    expect(caption).to_contain_text("After 1 cut,", **WAIT)

    page.locator(".widget-play .fa-play").click()
    expect(caption).to_contain_text("anomaly", **WAIT)
    page.locator(".widget-play .fa-pause").click()
    assert picture.screenshot() != start
    frame = box(page, "frame")
    page.wait_for_timeout(700)  # The last frame that was asked for may be on its way.
    paused = frame.input_value()
    page.wait_for_timeout(1600)  # Long enough for two more frames, were it still playing.
    assert frame.input_value() == paused

    track(page, "frame").press("End")
    expect(caption).to_contain_text("Act 3 of 3. 100 trees", **WAIT)
    page.get_by_role("button", name="Back", exact=True).click()
    expect(caption).to_contain_text("Act 3 of 3. 40 trees", **WAIT)
    assert error_outputs(page) == []

from playwright.sync_api import expect

from tests.browser.explorers import track
from tests.browser.lab import PATIENCE, error_outputs

PIXELS = """async image => {
    await image.decode();
    const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const {data} = canvas.getImageData(0, 0, image.naturalWidth, image.naturalHeight);
    return data.reduce((hash, value) => (hash * 31 + value) | 0, 0);
}"""


def test_slide_click_and_undo(notebook):
    page = notebook("import anomaly_kit as ak\nak.explore.svm()")
    image, caption = page.locator(".ak-live img"), page.locator(".ak-live p")

    def picture_once_it_says(words):
        expect(caption).to_contain_text(words, timeout=PATIENCE * 1000)
        return image.evaluate(PIXELS)

    first = picture_once_it_says("ν = 0.1,")
    track(page, "ν").press("ArrowRight")
    slid = picture_once_it_says("ν = 0.11,")
    image.dblclick(position={"x": 150, "y": 80})
    clicked = picture_once_it_says("Of 101 points")
    page.get_by_role("button", name="Undo", exact=True).click()
    assert picture_once_it_says("Of 100 points") == slid
    assert len({first, slid, clicked}) == 3
    assert error_outputs(page) == []

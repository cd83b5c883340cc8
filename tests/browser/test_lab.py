"""What a student sees in the browser, and that the fixtures can be trusted."""

import json
import socket

import pytest

from tests.browser.lab import PANEL, error_outputs, open_notebook, open_page, run_all

SLIDER = """
import ipywidgets
slider, label = ipywidgets.IntSlider(3), ipywidgets.Label("waiting")
slider.observe(lambda change: setattr(label, "value", f"square {change.new ** 2}"), "value")
ipywidgets.VBox([slider, label])
"""
MATHS = r"from IPython.display import Math; Math(r'\sigma = \sqrt{\frac{1500}{9}}')"


def test_widgets_and_maths_work_offline(notebook):
    page = notebook(SLIDER, MATHS)
    page.locator(".noUi-handle").press("ArrowRight")
    page.get_by_text("square 16").wait_for()
    assert page.wait_for_selector("mjx-container mjx-msqrt").is_visible()


def test_a_restarted_kernel_runs_again(notebook):
    page = notebook("import os; print('process', os.getpid())")
    before = page.locator(".jp-OutputArea-output").inner_text()
    page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    run_all(page)
    after = page.locator(".jp-OutputArea-output").inner_text()
    assert after.startswith("process")
    assert after != before


def test_the_address_opens_the_first_chapter_without_teacher_tools(lab, browser):
    lab.outside_requests.clear()
    with open_page(lab, browser, lab.address) as page:
        assert page.evaluate(f"{PANEL}.context.path") == "chapters/00-start-here.ipynb"
        plugins = page.evaluate("jupyterapp.listPlugins()")
        assert any("jupyterlab-manager" in name for name in plugins)
        unwanted = ("nbgrader", "announcements", "extensionmanager")
        assert [name for name in plugins if any(word in name for word in unwanted)] == []
        menus = page.locator(".lm-MenuBar-itemLabel").all_inner_texts()
        assert "Run" in menus
        assert "Nbgrader" not in menus
        assert page.locator(".jp-Dialog, .Toastify__toast").count() == 0
    lab.stop_kernel("chapters/00-start-here.ipynb")
    assert lab.outside_requests == []


def test_errors_and_stray_requests_are_noticed_and_the_kernel_is_stopped(lab, browser):
    lab.outside_requests.clear()
    with socket.create_server(("127.0.0.1", 0)) as elsewhere:
        stray = f"http://127.0.0.1:{elsewhere.getsockname()[1]}/"
        with open_notebook(lab, browser, "1 / 0", allow_errors=True) as page:
            assert "ZeroDivisionError" in error_outputs(page)[0]
            assert page.evaluate("url => fetch(url).catch(() => 'blocked')", stray) == "blocked"
        elsewhere.setblocking(False)
        with pytest.raises(BlockingIOError):
            elsewhere.accept()
    assert lab.outside_requests == [stray]
    assert json.loads(lab.request("GET", "/api/kernels")[1]) == []

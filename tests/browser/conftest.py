"""Fixtures for tests in real JupyterLab and Chromium."""

import os
from contextlib import ExitStack

import pytest

from tests.browser.lab import chromium, find_chromium, open_notebook, running_lab


@pytest.fixture(scope="session")
def needs_chromium():
    if find_chromium() is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Chromium was not found: put it on PATH, or set CHROMIUM to its path.")


@pytest.fixture(scope="session")
def lab(needs_chromium, tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("lab")) as running:
        yield running


# Not for the session: Playwright holds the thread's event loop, which other tests need.
@pytest.fixture(scope="module")
def browser(needs_chromium):
    with chromium() as launched:
        yield launched


@pytest.fixture
def notebook(lab, browser):
    """``notebook(*code_cells)`` runs the cells in JupyterLab and returns the Playwright page.

    An error or a warning in a cell fails the test, unless ``allow_errors=True``. So does any
    request that tries to leave the lab.
    """
    lab.outside_requests.clear()
    with ExitStack() as pages:
        yield lambda *cells, **options: pages.enter_context(
            open_notebook(lab, browser, *cells, **options)
        )
    assert lab.outside_requests == []

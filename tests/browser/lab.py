"""Drive the real ``anomaly-kit lab`` with Chromium. Free of pytest, so benchmarks can use it.

with running_lab(scratch) as lab, chromium() as browser:
    with open_notebook(lab, browser, "1 + 1") as page:
        ...
"""

import http.client
import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import nbformat
from playwright.sync_api import Browser, Page, sync_playwright

PATIENCE = 120  # seconds; only a failure ever waits this long
PANEL = "window.jupyterapp?.shell.currentWidget"
# JupyterLab reads its settings from the page, after parsing and before its scripts run.
EXPOSE_APP = """document.addEventListener('readystatechange', () => {
    const data = document.getElementById('jupyter-config-data');
    if (data) data.text = JSON.stringify({...JSON.parse(data.text), exposeAppInBrowser: true});
}, {once: true})"""


@dataclass
class Lab:
    """A running ``anomaly-kit lab`` or ``anomaly-kit class mark``."""

    process: subprocess.Popen
    folder: Path
    log: Path
    address: str  # as printed for the student
    port: int
    token: str
    outside_requests: list[str] = field(default_factory=list)

    @property
    def origin(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def request(self, method: str, path: str, signed: bool = True) -> tuple[int, bytes]:
        """The status and body of the server's reply."""
        headers = {"Authorization": f"token {self.token}"} if signed else {}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE)) as connection:
            connection.request(method, path, headers=headers)
            reply = connection.getresponse()
            return reply.status, reply.read()

    def stop_kernel(self, notebook: str) -> None:
        for session in json.loads(self.request("GET", "/api/sessions")[1]):
            if session["path"] == notebook:
                self.request("DELETE", f"/api/sessions/{session['id']}")


def running_lab(
    scratch: Path, folder: str = "course", port: int = 0, env: dict[str, str] | None = None
) -> AbstractContextManager[Lab]:
    """Start the command on ``scratch/folder``, keeping Jupyter's own files in `scratch` too."""
    return running_server(scratch, scratch / folder, ["lab", str(scratch / folder)], port, env)


@contextmanager
def running_server(
    scratch: Path,
    folder: Path,
    arguments: list[str],
    port: int = 0,
    env: dict[str, str] | None = None,
    cwd: Path | None = None,
    python: Path | str = sys.executable,
) -> Iterator[Lab]:
    """Start an ``anomaly-kit`` command that serves `folder`."""
    log = scratch / "lab.log"
    command = [python, "-m", "anomaly_kit", *arguments]
    private = {
        "JUPYTER_DATA_DIR": str(scratch / "jupyter"),
        "IPYTHONDIR": str(scratch / "ipython"),
        "OMP_NUM_THREADS": "1",
    }
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*command, "--no-browser", f"--port={port}"],
            env=os.environ | private | (env or {}),
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        found = _wait_for_address(process, log)
        lab = Lab(process, folder, log, found[0], int(found[1]), found[2])
        try:
            yield lab
        finally:
            if process.poll() is None:
                lab.request("POST", "/api/shutdown")  # unlike a signal, clean on Windows too
                process.wait(PATIENCE)
    finally:
        process.kill()
        process.wait()


def _wait_for_address(process: subprocess.Popen, log: Path) -> re.Match:
    deadline = time.monotonic() + PATIENCE
    while True:
        printed = log.read_text(encoding="utf-8", errors="replace")
        if found := re.search(r"http://127\.0\.0\.1:(\d+)/\S*token=(\w+)(?=\s)", printed):
            return found
        if process.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"The server did not start:\n{printed}")
        time.sleep(0.05)


def find_chromium() -> str | None:
    """The program named by the CHROMIUM setting, or else one on PATH."""
    chosen = os.environ.get("CHROMIUM")
    names = [chosen] if chosen else ["chromium", "chromium-browser", "google-chrome", "chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    """A headless Chromium that can reach no host but this computer."""
    program = find_chromium()
    if program is None:
        raise RuntimeError("Chromium was not found: put it on PATH, or set CHROMIUM to its path.")
    flags = [
        "--disable-gpu",
        "--disable-quic",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=flags) as browser,
    ):
        yield browser


@contextmanager
def watched_page(lab: Lab, browser: Browser) -> Iterator[Page]:
    """A request to anywhere but the lab is blocked, and recorded in ``lab.outside_requests``."""
    outside = re.compile(rf"^(?!(http|ws)://127\.0\.0\.1:{lab.port}/)(http|ws)")

    def record(request) -> None:
        if outside.match(request.url):
            lab.outside_requests.append(request.url)

    with browser.new_context(viewport={"width": 1280, "height": 1400}) as context:
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(EXPOSE_APP)
        context.route(outside, lambda route: route.abort())
        context.on("request", record)
        page = context.new_page()
        page.on("websocket", record)
        yield page


@contextmanager
def open_page(lab: Lab, browser: Browser, address: str) -> Iterator[Page]:
    """Open a notebook's address in a watched page, and wait for its kernel."""
    with watched_page(lab, browser) as page:
        page.goto(address)
        wait_for_notebook(page)
        yield page


def visit(page: Page, lab: Lab, notebook: str, workspace: str = "") -> Page:
    """Open a notebook of the learner's folder, in a new workspace unless one is named."""
    workspace = workspace or secrets.token_hex(4)
    page.goto(f"{lab.origin}/lab/workspaces/{workspace}/tree/{notebook}?token={lab.token}")
    page.wait_for_function(f"{PANEL}?.context?.path == {json.dumps(notebook)}")
    wait_for_notebook(page)
    return page


def choose(page: Page, menu: str, item: str) -> None:
    """Pick from JupyterLab's menus with the mouse, as the course's own words say to."""
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()


def save(page: Page) -> None:
    """Save the notebook in front, as JupyterLab does by itself every 30 seconds."""
    page.evaluate(f"{PANEL}.context.save()")


def wait_for_notebook(page: Page) -> None:
    """Wait until the notebook in front is ready to run."""
    page.wait_for_function(f"{PANEL}?.sessionContext?.session?.kernel?.status == 'idle'")
    page.wait_for_selector("#jupyterlab-splash", state="detached")


@contextmanager
def open_notebook(
    lab: Lab, browser: Browser, *code_cells: str, allow_errors: bool = False
) -> Iterator[Page]:
    """Write a notebook of `code_cells`, open it and run it. Its kernel is stopped afterwards."""
    name = f"test-{secrets.token_hex(4)}"
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(code) for code in code_cells],
        metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
    )
    nbformat.write(notebook, lab.folder / f"{name}.ipynb")
    # A workspace of its own, or JupyterLab would reopen the notebooks of earlier tests.
    address = f"{lab.origin}/doc/workspaces/{name}/tree/{name}.ipynb?token={lab.token}"
    try:
        with open_page(lab, browser, address) as page:
            run_all(page)
            if not allow_errors and (errors := error_outputs(page)):
                raise RuntimeError("The notebook showed an error:\n" + "\n".join(errors))
            yield page
    finally:
        lab.stop_kernel(f"{name}.ipynb")


def run_all(page: Page) -> None:
    """Run every cell and wait for the last. Widgets may still be drawing: wait for those."""
    page.evaluate("""() => {
        window.ranAll = false;
        jupyterapp.commands.execute('notebook:run-all-cells').finally(() => window.ranAll = true);
    }""")
    page.wait_for_function("window.ranAll")


def error_outputs(page: Page) -> list[str]:
    """The text of every error and warning under the notebook's cells."""
    return page.evaluate(f"""{PANEL}.content.model.toJSON().cells
        .flatMap(cell => cell.outputs ?? [])
        .filter(output => output.output_type == 'error' || output.name == 'stderr')
        .map(output => output.text ?? output.traceback.join('\\n'))""")

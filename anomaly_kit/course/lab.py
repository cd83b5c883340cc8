"""Open JupyterLab on the learner's folder: private, offline and uncluttered."""

import os
import secrets
import signal
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyterlab.handlers.announcements import NeverCheckForUpdate
from traitlets.config import Config

from ..errors import InputError
from .folder import HIDDEN, prepare_folder

LOOPBACK = "127.0.0.1"
FIRST_PAGE = "/lab/tree/chapters/00-start-here.ipynb"
# Which parts of the page are switched off, nbgrader's panels among them.
STUDENT_PAGE = Path(__file__).parent / "lab_settings"


class ThisPythonOnly(KernelSpecManager):
    """With nowhere to look for kernels, Jupyter offers only the Python that it is running in."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class PromptConnection(ZMQChannelsWebsocketConnection):
    """TCP holds a small message back for up to 40 ms, hoping for more. A slider cannot wait."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


def run_lab(folder: Path, port: int, open_browser: bool, say: Callable[[str], None]) -> None:
    """Bring `folder` up to date and serve it until Ctrl+C. Messages are passed to `say`."""
    port = free_port(port)
    folder = folder.expanduser().resolve()
    say(f"Your notebooks are in {folder}")
    for note in prepare_folder(folder):
        say(note)

    server = _server(_config(folder, port, open_browser))
    signal.signal(signal.SIGINT, lambda *_: server.stop(from_signal=True))
    address = f"http://{LOOPBACK}:{server.port}{FIRST_PAGE}?token={server.identity_provider.token}"
    lead = "If the course does not open by itself, paste" if open_browser else "Paste"
    # Queued behind the server's own start, so the address works as soon as it is shown.
    server.io_loop.add_callback(
        say,
        f"\n{lead} this address into your browser:\n\n    {address}\n\n"
        "Keep this window open. To stop, save your notebooks, then press Ctrl+C here.",
    )
    server.start()
    say("JupyterLab has stopped.")


def free_port(wanted: int) -> int:
    """The port `wanted`, or any free one if that is taken or is 0."""
    if not 0 <= wanted <= 65535:
        raise InputError(f"There is no port {wanted}, so choose one from 1024 to 65535.")
    try:
        probe = socket.create_server((LOOPBACK, wanted))
    except OSError:
        probe = socket.create_server((LOOPBACK, 0))
    with probe:
        return int(probe.getsockname()[1])


def _server(config: Config) -> ServerApp:
    # Read no Jupyter settings from this computer. They could drop the token or open the server
    # to the network, and they are also what switches on nbgrader's server extensions.
    os.environ["JUPYTER_NO_CONFIG"] = "1"
    server = ServerApp.instance(config=config, jpserver_extensions={"jupyterlab": True})
    server.initialize(argv=[], find_extensions=False)
    return server


def _config(folder: Path, port: int, open_browser: bool) -> Config:
    return Config(
        ServerApp={
            "root_dir": str(folder),
            "default_url": FIRST_PAGE,
            "ip": LOOPBACK,
            "port": port,
            "open_browser": open_browser,
            "allow_root": True,
            "kernel_spec_manager_class": ThisPythonOnly,
            "kernel_websocket_connection_class": PromptConnection,
            "log_level": "ERROR",  # routine warnings would bury the address
        },
        IdentityProvider={"token": secrets.token_hex(24)},
        MappingKernelManager={"transport_encryption": "auto"},
        LabApp={
            "log_level": "ERROR",
            "app_settings_dir": str(STUDENT_PAGE),
            "user_settings_dir": str(folder / HIDDEN / "settings"),
            "workspaces_dir": str(folder / HIDDEN / "workspaces"),
            "news_url": None,
            "check_for_updates_class": NeverCheckForUpdate,
            "extension_manager": "readonly",
        },
    )

"""The entry by which jupyter-server-proxy starts the book inside Binder or JupyterHub."""

import os
import sys
from pathlib import Path


def entry() -> dict[str, object]:
    arguments = ["--no-browser", "--port", "{port}", "--base-url", "{base_url}rulebook/"]
    return {
        # -P: a reader's own widgets.py, in the folder that Jupyter runs in, must not shadow ours.
        "command": [sys.executable, "-P", "-m", "widgets.app", *arguments],
        "absolute_url": True,
        "timeout": 120,
        # A socket's pings would keep a hub from ever culling the server. kernel.js reports a reader's real use.
        "exclude_last_activity_patterns": [r".*/api/kernels/[^/]+/channels$"],
        "launcher_entry": {
            "title": "2X Rulebook",
            "icon_path": str(Path(__file__).parent / "site/static/icon.svg"),
        },
    }


def binder_launch_link() -> str:
    """On Binder, the link that launches this book again. A session's own address is no use to others."""
    host, request = os.environ.get("BINDER_LAUNCH_HOST"), os.environ.get("BINDER_REQUEST")
    return f"{host.rstrip('/')}/{request.strip('/')}?urlpath=rulebook/" if host and request else ""

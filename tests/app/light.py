"""A reader without a browser: the same HTTP requests and websocket messages, and nothing else."""

import json
import uuid

from websockets.sync.client import connect

from tests.support import fetch


class Channel:
    """A websocket to a kernel, speaking Jupyter's message protocol."""

    def __init__(self, url, kernel, headers=None):
        address = f"{url.replace('http', 'ws', 1)}/api/kernels/{kernel}/channels?session_id={uuid.uuid4()}"
        self.socket = connect(
            address, additional_headers=headers, max_size=None, open_timeout=120, proxy=None
        ).__enter__()

    def send(self, kind, content, channel="shell", version="1.0.0"):
        header = {
            "msg_id": uuid.uuid4().hex,
            "msg_type": kind,
            "session": "light",
            "username": "",
            "version": "5.3",
        }
        message = {
            "header": header,
            "parent_header": {},
            "metadata": {"version": version},
            "content": content,
        }
        self.socket.send(json.dumps({**message, "channel": channel}))

    def until(self, wanted):
        """The first comm message whose data `wanted` accepts."""
        for _ in range(10_000):
            message = self.socket.recv(timeout=120)
            data = json.loads(message)["content"].get("data") if isinstance(message, str) else None
            if data and wanted(data):
                return data
        raise AssertionError("no such message")

    def states(self):
        """Every widget's state, as a page asks for it on loading."""
        comm = uuid.uuid4().hex
        self.send("comm_open", {"comm_id": comm, "target_name": "jupyter.widget.control", "data": {}})
        self.send("comm_msg", {"comm_id": comm, "data": {"method": "request_states"}})
        return self.until(lambda data: data.get("method") == "update_states")["states"]

    def change(self, widget, state, watch):
        """Set a widget's state, and give the next value of the trait `watch`, on any widget."""
        self.send(
            "comm_msg", {"comm_id": widget, "data": {"method": "update", "state": state, "buffer_paths": []}}
        )
        return self.until(lambda data: watch in data.get("state", {}))["state"][watch]


class Reader:
    def __init__(self, url, same_as=None):
        """One page. With `same_as`, another tab in that reader's browser."""
        self.url, self.kernel = url, str(uuid.uuid4())
        self.headers = same_as.headers if same_as else {"Cookie": f"rulebook-reader={uuid.uuid4().hex}"}

    def start(self, page):
        return fetch(f"{self.url}/api/kernels/{self.kernel}?page={page}", "PUT", self.headers, b"")[0]

    def connect(self):
        self.channel = Channel(self.url, self.kernel, self.headers)
        self.panels = {each["state"].get("_name"): model for model, each in self.channel.states().items()}
        return self

    def ask(self, panel, **request):
        serial = self.tell(panel, **request)
        replied = self.channel.until(
            lambda data: data.get("content", {}).get("serial") == serial and "reply" in data["content"]
        )
        return replied["content"]["reply"]

    def tell(self, panel, **request):
        """Send a request without waiting for its reply."""
        content = {"serial": uuid.uuid4().hex, "request": request}
        data = {"method": "custom", "content": content}
        self.channel.send("comm_msg", {"comm_id": self.panels[panel], "data": data})
        return content["serial"]

    def status(self):
        return fetch(f"{self.url}/api/kernels/{self.kernel}", headers=self.headers)[0]

    def leave(self):
        return fetch(f"{self.url}/voila/api/shutdown/{self.kernel}", "POST", self.headers, b"")[0]

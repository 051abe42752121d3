"""python pages_host.py FOLDER PREFIX PORT [MBITS]: a static host that compresses, and finds page.html for /page.

With PLAIN_TYPES set, it does not know the type of a .wasm file.
"""

import gzip
import os
import sys
import threading
import time
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

folder, prefix, port, *speed = sys.argv[1:]
link = threading.Lock()
packed = cache(lambda content: gzip.compress(content, 6))


class Host(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def guess_type(self, path):
        is_unknown = path.suffix == ".wasm" and "PLAIN_TYPES" in os.environ
        return "application/octet-stream" if is_unknown else super().guess_type(path)

    def do_GET(self):
        if self.path + "/" == prefix:
            self.send_response(301)
            self.send_header("Location", prefix)
            self.send_header("Content-Length", "0")
            self.end_headers()
            return
        name = unquote(urlsplit(self.path).path).removeprefix(prefix) or "index"
        paths = [path for path in (Path(folder, name), Path(folder, f"{name}.html")) if path.is_file()]
        is_found = paths and ".." not in name
        path = paths[0] if is_found else Path(folder, "404.html")
        if not path.is_file():
            self.send_error(404)
            return
        body = path.read_bytes()
        self.send_response(200 if is_found else 404)
        self.send_header("Content-Type", self.guess_type(path))
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            body = packed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        for at in range(0, len(body), 2**16):
            if speed:
                with link:  # every download shares it
                    time.sleep(8 * len(body[at : at + 2**16]) / (float(speed[0]) * 1e6))
            self.wfile.write(body[at : at + 2**16])
        print("sent", len(body), name, flush=True)


ThreadingHTTPServer(("127.0.0.1", int(port)), Host).serve_forever()

"""A server on loopback that says what a test tells it to, for faults that real ones won't make."""

import contextlib
import json
import socket
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def chunk(finish=None, **delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


def events(*items):
    texts = [i if isinstance(i, str) else json.dumps(i, ensure_ascii=False) for i in items]
    return "".join(f"data: {text}\n\n" for text in texts).encode()


def says(text):
    usage = {"choices": [], "usage": {"prompt_tokens": 3, "completion_tokens": 2}}
    return Answer(events(chunk(content=text), chunk("stop"), usage, "[DONE]"))


@dataclass
class Answer:
    body: object
    """Bytes, a dict, or an iterable of bytes."""
    status: int = 200
    headers: dict = field(default_factory=dict)
    cut_off: bool = False


@dataclass
class Seen:
    path: str
    headers: dict
    body: dict
    port: int

    @property
    def prompt(self):
        return self.body.get("prompt") or self.body["messages"][-1]["content"]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.do_POST()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "{}")
        headers = {name.lower(): value for name, value in self.headers.items()}
        answer = self.server.answer(Seen(self.path, headers, body, self.client_address[1]))
        if answer is None:
            self.close_connection = True
            return
        self.send_response(answer.status)
        for header in {"transfer-encoding": "chunked", **answer.headers}.items():
            self.send_header(*header)
        self.end_headers()
        whole = json.dumps(answer.body).encode() if isinstance(answer.body, dict) else answer.body
        for piece in filter(None, [whole] if isinstance(whole, bytes) else whole):
            self.wfile.write(b"%x\r\n%s\r\n" % (len(piece), piece))
        self.close_connection = answer.cut_off
        self.wfile.write(b"" if answer.cut_off else b"0\r\n\r\n")

    def handle(self):
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, *args):
        pass


class Scripted(ThreadingHTTPServer):
    """Gives the `queue` in order, and then what `otherwise` makes. `None` drops the connection."""

    request_queue_size = socket.SOMAXCONN

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.models = ["scripted"]
        self.listed = {}
        """What the list says of each model, beside its name."""
        self.queue = []
        self.otherwise = lambda seen: says(f"re: {seen.prompt}")
        self.seen = []

    def answer(self, seen):
        if seen.path == "/v1/models":
            return Answer({"data": [{"id": name, **self.listed} for name in self.models]})
        self.seen.append(seen)
        return self.queue.pop(0) if self.queue else self.otherwise(seen)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exc_info):
        self.shutdown()
        self.server_close()

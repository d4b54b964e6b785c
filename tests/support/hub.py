"""A hub on loopback, for repositories and refusals that the real one won't give on cue."""

import contextlib
import hashlib
import io
import json
import re
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

COMMIT = "c0ffee" + "0" * 34
_MOST_SENT = 2**30


def refusing(status, code):
    return _serving(lambda *_: (status, {"X-Error-Code": code}, b""))


@contextlib.contextmanager
def silent():
    """It takes connections, and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"


def holding(repository, files, downloads, ranges=None):
    """`files` maps names to bytes or to paths. Each that is downloaded is added to `downloads`.

    For a request of a part, its name and length are added to `ranges`.
    """
    sizes = {n: len(c) if isinstance(c, bytes) else c.stat().st_size for n, c in files.items()}
    hashes = {
        name: hashlib.sha1(content if isinstance(content, bytes) else bytes(content)).hexdigest()
        for name, content in files.items()
    }

    def read(name, start, length):
        content = files[name]
        with io.BytesIO(content) if isinstance(content, bytes) else content.open("rb") as file:
            file.seek(start)
            return file.read(length)

    def answer(method, path, wanted):
        if path.startswith(f"/api/models/{repository}/tree/"):
            tree = [
                {"type": "file", "path": name, "size": size, "oid": hashes[name]}
                for name, size in sizes.items()
            ]
            return 200, {}, json.dumps(tree).encode()
        if path.startswith(f"/api/models/{repository}"):
            siblings = [{"rfilename": name} for name in files]
            info = {"id": repository, "sha": COMMIT, "siblings": siblings}
            return 200, {}, json.dumps(info).encode()
        name = path.removeprefix(f"/{repository}/resolve/{COMMIT}/")
        if name not in files:
            return 404, {"X-Error-Code": "RepoNotFound"}, b""
        headers = {"X-Repo-Commit": COMMIT, "ETag": f'"{hashes[name]}"'}
        if ranges is not None and (part := re.fullmatch(r"bytes=(\d+)-(\d+)", wanted or "")):
            body = read(name, int(part[1]), int(part[2]) - int(part[1]) + 1)
            ranges.append((name, len(body)))
            return 206, headers, body
        if method == "GET":
            downloads.append(name)
        if sizes[name] > _MOST_SENT:
            return 403, {}, b""
        return 200, headers, read(name, 0, -1)

    return _serving(answer)


@contextlib.contextmanager
def _serving(answer):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = unquote(urlsplit(self.path).path)
            status, headers, body = answer(self.command, path, self.headers["Range"])
            self.send_response(status)
            for name, value in (headers | {"Content-Length": str(len(body))}).items():
                self.send_header(name, value)
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(body)

        do_HEAD = do_GET

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()

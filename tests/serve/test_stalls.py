"""A client that stalls is dropped. A fake model stands behind the real server."""

import contextlib
import socket

import httpx
import pytest

from sdk._serve import connections, guards
from sdk.testing import Response, model
from tests.serve.support import COMPLETE, chat, connected, metric, posted
from tests.support.processes import wait_until
from tests.support.serving import serving

# Far more than the system's buffers hold.
LARGE = {"prompt": "a" * 200_000, "echo": True, "max_tokens": 1, "n": 200, "stream": True}


@pytest.fixture(autouse=True)
def _quick_ticks(monkeypatch):
    monkeypatch.setattr(connections, "_TICK_SECONDS", 0.01)


def all_from(connection):
    """Until the server closes it."""
    pieces = []
    with contextlib.suppress(ConnectionResetError):
        while piece := connection.recv(2**20):
            pieces.append(piece)
    return b"".join(pieces)


@pytest.mark.parametrize("sent", [b"", b"\r\n", b"POST /v1/completions HTTP/1.1\r\nHost: loc"])
def test_a_connection_with_no_whole_head_is_closed(http, monkeypatch, sent):
    monkeypatch.setattr(connections, "HEAD_SECONDS", 0.1)
    with connected(http(model())) as connection:
        connection.sendall(sent)
        assert all_from(connection) == b""


def test_so_is_one_that_stalls_in_its_second_head_but_not_one_that_waits(http, monkeypatch):
    client = http(model([Response("Late", delay=0.5)]))
    monkeypatch.setattr(connections, "IDLE_SECONDS", 0.1)
    with connected(client) as connection:
        connection.sendall(b"GET /health HTTP/1.1\r\n\r\n")
        assert connection.recv(12) == b"HTTP/1.1 200"
        with contextlib.suppress(ConnectionError):
            connection.sendall(b"GET /hea")
        assert b"HTTP" not in all_from(connection)
    assert chat(client).json()["choices"][0]["message"]["content"] == "Late"


def test_headers_have_a_limit(http):
    with connected(http(model())) as connection:
        connection.sendall(b"GET /health HTTP/1.1\r\nA: " + b"a" * connections.HEAD_BYTES)
        assert all_from(connection).endswith(b"over the limit of 65,536 bytes")


def test_a_body_that_trickles_is_given_up(http, monkeypatch):
    monkeypatch.setattr(guards, "BODY_SECONDS", 0.3)
    with posted(http(model()), {"prompt": "a" * 9000}, withheld=9000) as connection:
        connection.settimeout(0.02)
        answer = b""
        while not answer:
            with contextlib.suppress(ConnectionError):
                connection.sendall(b" ")
            with contextlib.suppress(TimeoutError):
                answer = connection.recv(12)
        assert answer == b"HTTP/1.1 408"


@pytest.mark.parametrize("stream", [False, True])
def test_a_client_that_stops_reading_is_dropped(http, monkeypatch, stream):
    monkeypatch.setattr(connections, "UNREAD_SECONDS", 0.1)
    client = http(model(), max_requests=200)
    with posted(client, LARGE | {"stream": stream}, COMPLETE) as connection:
        wait_until(lambda: metric(client, "sdk_http_requests_total") == 1)
        assert 0 < len(all_from(connection)) < 200 * 200_000
    assert chat(client).status_code == 200


def test_a_client_that_stops_reading_holds_up_neither_the_engine_nor_the_exit():
    fake, stack = model(), contextlib.ExitStack()
    with stack, serving(fake) as url, httpx.Client(base_url=url, trust_env=False) as client:
        connection = stack.enter_context(posted(client, LARGE | {"n": 1000}, COMPLETE))
        assert connection.recv(12) == b"HTTP/1.1 200"
    assert len(fake.requests) < 500


def test_silent_connections_give_way_when_there_is_room_for_no_more(http, monkeypatch):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 8)
    monkeypatch.setattr(connections, "HEAD_SECONDS", 9999)
    monkeypatch.setattr(connections, "CROWDED_SECONDS", 0.5)
    client = http(model())
    with contextlib.ExitStack() as stack:
        silent = [stack.enter_context(connected(client)) for _ in range(12)]
        with posted(client, {"prompt": "a"}, COMPLETE) as connection:
            assert connection.recv(12, socket.MSG_WAITALL) == b"HTTP/1.1 200"
        assert all_from(silent[0]) == b""


def test_a_client_that_pipelines_and_leaves_stops_its_generation(http):
    client = http(model([Response("Late", delay=600)]))
    body = {"messages": [{"role": "user", "content": "Hi"}]}
    with posted(client, body) as connection:
        wait_until(lambda: generations(client) == 1)
        connection.sendall(b"GET /health HTTP/1.1\r\n\r\n")
    wait_until(lambda: generations(client) == 0)


def generations(client):
    return metric(client, "sdk_generations_waiting") + metric(client, "sdk_generations_running")

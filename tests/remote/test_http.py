"""HTTP itself: each way to frame an answer, broken ones, TLS and proxies."""

import asyncio
import contextlib
import gzip
import http.client
import itertools
import random
import socket
import ssl
import threading

import pytest
import trustme

import sdk
from sdk._backends.remote import io_loop
from tests.support.cutting import cut
from tests.support.scripted import Answer, Scripted, chunk, events

BODY = events(chunk(content="Hel"), chunk(content="lo"), chunk("stop"), "[DONE]")
DOCUMENT = b'{"choices": [{"message": {"content": "Hello"}}]}'
OK = b"HTTP/1.1 200 OK\r\n"
CHUNKED = OK + b"Transfer-Encoding: chunked\r\n\r\n"


def sized(body, head=OK):
    return head + b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


FRAMINGS = {
    "a length": sized(BODY),
    "a length twice": sized(BODY, OK + b"content-length: %d\r\n" % len(BODY)),
    "a list of lengths": OK + b"Content-Length: %d, %d\r\n\r\n%s" % (len(BODY), len(BODY), BODY),
    "chunks": CHUNKED + b"5\r\n%s\r\n%X\r\n%s\r\n0\r\n\r\n" % (BODY[:5], len(BODY) - 5, BODY[5:]),
    "extras": CHUNKED + b"%x;a=b\r\n%s\r\n0\r\nContent-Encoding: x\r\n\r\n" % (len(BODY), BODY),
    "to the end": b"HTTP/1.0 200 OK\r\n\r\n" + DOCUMENT,
    "interim answers": b"HTTP/1.1 103 Early\r\nContent-Encoding: gzip\r\n\r\n" + sized(BODY),
    "bare line feeds": b"HTTP/1.1 200 OK\nContent-Length: %d\n\n%s" % (len(BODY), BODY),
    "gzip": sized(gzip.compress(BODY), OK + b"Content-Encoding: gzip\r\n"),
}


def read_request(connection):
    with connection.makefile("rb") as request:
        request.readline()
        request.read(int(http.client.parse_headers(request).get("content-length", 0)))


@contextlib.contextmanager
def raw_server(*answers):
    """A model whose server sends each answer's pieces on a connection of its own, and closes it."""
    closed = threading.Semaphore(0)

    def serve():
        for pieces in [[sized(b'{"data": [{"id": "raw"}]}')], *answers]:
            connection = connections.enter_context(listener.accept()[0])
            with contextlib.suppress(OSError):  # The client may have closed it first.
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                read_request(connection)
                for piece in pieces:
                    connection.sendall(piece)
                connection.shutdown(socket.SHUT_WR)
            closed.release()

    with socket.create_server(("127.0.0.1", 0)) as listener, contextlib.ExitStack() as connections:
        threading.Thread(target=serve, daemon=True).start()
        with sdk.connect(f"http://127.0.0.1:{listener.getsockname()[1]}", retries=0) as model:

            def chat():
                assert closed.acquire(timeout=60)
                return model.chat("Hi", timeout=60)

            yield chat


@pytest.mark.parametrize("framing", FRAMINGS)
def test_every_framing_gives_the_answer_wherever_it_is_cut(framing):
    cuts = [cut(FRAMINGS[framing], random.Random(seed)) for seed in range(10)]
    with raw_server(*cuts) as chat:
        assert [chat().text for _ in cuts] == ["Hello"] * 10


BROKEN = {
    "nothing": ([], "no answer .* closed the connection"),
    "another protocol": ([b"SSH-2.0-OpenSSH\r\n"], "not valid HTTP"),
    "two lengths": ([sized(DOCUMENT, OK + b"Content-Length: 1\r\n")], "not valid HTTP"),
    "a short body": ([sized(DOCUMENT + b" ")[:-1]], "broke off"),
    "no last chunk": ([CHUNKED + b"%x\r\n%s\r\n" % (len(DOCUMENT), DOCUMENT)], "broke off"),
    "a bad chunk size": ([CHUNKED + b"zz\r\n"], "not valid HTTP"),
    "endless headers": (itertools.chain([OK], itertools.repeat(b"a: b\r\n" * 999)), "100 KiB of"),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_answer_is_an_error_and_the_next_call_works(fault):
    pieces, message = BROKEN[fault]
    with raw_server(pieces, [sized(BODY)]) as chat:
        with pytest.raises(sdk.TransportError, match=message):
            chat()
        assert chat().text == "Hello"


def test_an_answer_that_was_not_asked_for_goes_to_no_call():
    stray = sized(DOCUMENT.replace(b"Hello", b"Stray"))
    with raw_server([sized(DOCUMENT) + stray], [sized(DOCUMENT), stray], [sized(DOCUMENT)]) as chat:
        assert [chat().text for _ in range(3)] == ["Hello"] * 3


def test_an_answer_that_was_not_asked_for_is_dropped_though_the_server_stays_connected():
    def serve():
        with contextlib.ExitStack() as connections:
            for answer in (sized(DOCUMENT) + stray, sized(DOCUMENT)):
                connection = connections.enter_context(listener.accept()[0])
                read_request(connection)
                connection.sendall(answer)

    stray = sized(DOCUMENT.replace(b"Hello", b"Stray"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/openai/deployments/m"
        with sdk.connect(url, retries=0, timeout=60) as model:
            assert [model.chat("Hi").text for _ in range(2)] == ["Hello"] * 2


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_call_that_is_cancelled_as_it_connects_leaves_no_socket(scheme):
    async def cancel_after(iterations):
        stream = model.stream("Hi")
        for _ in range(iterations):
            await asyncio.sleep(0)
        stream.close()
        for _ in range(100):  # Time for a connection that was under way to be made.
            await asyncio.sleep(0)

    connected = []
    for iterations in range(24):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            # A deployment has no list of models to read first.
            url = f"{scheme}://127.0.0.1:{listener.getsockname()[1]}/openai/deployments/m"
            with sdk.connect(url) as model:
                io_loop.wait(io_loop.submit(cancel_after(iterations)))
                listener.setblocking(False)
                # A socket that was left to the garbage collector would warn, which fails the test.
                with contextlib.suppress(BlockingIOError), listener.accept()[0] as theirs:
                    connected.append(iterations)
                    theirs.settimeout(10)
                    with contextlib.suppress(ConnectionResetError):
                        while theirs.recv(2**16):
                            pass
    assert 0 < len(connected) < 24  # Some were cancelled before they connected, and some after.


def test_a_large_prompt_arrives_whole(server, remote):
    server.otherwise = lambda _: Answer(BODY)
    prompt = "é" * 5_000_000
    remote.chat(prompt)
    assert server.seen[0].prompt == prompt


def test_a_load_balancers_cookie_is_sent_back(server, remote):
    server.queue = [Answer(BODY, headers={"set-cookie": "replica=2"})]
    for _ in range(2):
        remote.chat("Hi")
    assert [seen.headers.get("cookie") for seen in server.seen] == [None, "replica=2"]


@pytest.mark.parametrize(
    ("name", "is_trusted"), [("127.0.0.1", True), ("127.0.0.1", False), ("other.invalid", True)]
)
def test_tls_needs_a_trusted_certificate_for_that_host(tmp_path, monkeypatch, name, is_trusted):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(name).configure_cert(context)
    (authority if is_trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "trusted.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "trusted.pem"))
    server = Scripted()
    server.socket = context.wrap_socket(server.socket, server_side=True)
    with server, sdk.connect(server.url.replace("http:", "https:"), "m", retries=0) as model:
        if is_trusted and name == "127.0.0.1":
            assert [model.chat("Hi").text for _ in range(2)] == ["re: Hi"] * 2
            assert len({seen.port for seen in server.seen}) == 1
        else:
            with pytest.raises(sdk.TransportError, match="certificate verify failed"):
                model.chat("Hi")
            assert server.seen == []


def test_a_proxy_is_used_but_not_for_loopback(server, monkeypatch):
    with Scripted() as proxy:
        for name in ("no_proxy", "all_proxy", "https_proxy"):
            monkeypatch.setenv(name, "")
        monkeypatch.setenv("http_proxy", proxy.url)
        proxy.otherwise = lambda _: Answer(BODY)
        with sdk.connect("http://model.invalid", "m") as far, sdk.connect(server.url) as near:
            assert (far.chat("Hi").text, near.chat("Hi").text) == ("Hello", "re: Hi")
    assert proxy.seen[-1].path == "http://model.invalid/v1/chat/completions"


@pytest.fixture
def no_proxies(monkeypatch):
    for name in ("no_proxy", "all_proxy", "https_proxy", "http_proxy"):
        monkeypatch.setenv(name, "")


def test_a_refused_connection_is_named_and_so_is_its_proxy(no_proxies, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(sdk.TransportError, match=r"Connection refused\)"):
            sdk.connect(url, retries=0)
        monkeypatch.setenv("http_proxy", url)
        with pytest.raises(sdk.TransportError, match="Connection refused, through HTTP_PROXY"):
            sdk.connect("http://model.invalid", retries=0)


def test_a_proxy_that_cannot_be_used_is_named_unless_it_is_bypassed(
    server, no_proxies, monkeypatch
):
    monkeypatch.setenv("all_proxy", "socks://user:secret@127.0.0.1:1")
    url = server.url.replace("127.0.0.1", "127.1")  # The same address, not taken for loopback.
    with pytest.raises(sdk.InvalidRequestError, match="ALL_PROXY is not an") as caught:
        sdk.connect(url)
    assert "secret" not in repr((caught.value, caught.value.__context__))
    monkeypatch.setenv("no_proxy", "fd00::/8,[::1],127.1")
    with sdk.connect(url) as model:
        assert model.chat("Hi").text == "re: Hi"


def test_headers_cannot_frame_the_body(server):
    with pytest.raises(sdk.InvalidRequestError, match="cannot set Content-Length"):
        sdk.connect(server.url, headers={"Content-Length": "3"})

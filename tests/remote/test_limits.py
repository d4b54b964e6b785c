"""One answer, however large or well compressed, costs neither the others nor the deadline."""

import asyncio
import gzip
import itertools
import json
import threading
import tracemalloc
import zlib

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import sdk
from sdk._backends.remote import payload
from sdk._backends.remote.inflate import PIECE_BYTES, Inflater
from tests.support.cutting import cut
from tests.support.scripted import Answer, Scripted, chunk, events

MIB = 2**20
BODY = events(chunk(content="Hello"), chunk("stop"), "[DONE]")


@pytest.fixture(params=[None, httpx.Client, httpx.AsyncClient])
def model(request, server):
    client = request.param and request.param(headers={"connection": "close"})
    with sdk.connect(server.url, http_client=client, retries=0) as model:
        yield model


@pytest.fixture
def small_limit(monkeypatch):
    monkeypatch.setattr("sdk._types.limits.ANSWER_BYTES", 4 * MIB)


def bomb(mebibytes, layers, filler=b"\n"):
    """Built from one block, repeated, so that it takes no time to compress."""
    packer = zlib.compressobj(9, wbits=31)
    first, again = (packer.compress(filler * MIB) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "ab")
    body = first + again * (mebibytes - 1)
    for _ in range(layers - 1):
        body = gzip.compress(body)
    return Answer(body, headers={"content-encoding": ", ".join(["gzip"] * layers)})


def raw_deflate(data):
    return zlib.compress(data, wbits=-15)


CODINGS = {
    "gzip": gzip.compress,
    "x-gzip": lambda data: gzip.compress(data[:7]) + gzip.compress(data[7:]) + b"\0\0\0",
    "deflate": zlib.compress,
    "DEFLATE": raw_deflate,
    "deflate, gzip": lambda data: gzip.compress(zlib.compress(data)),
    "identity": bytes,
}


@given(st.sampled_from(sorted(CODINGS)), st.binary(), st.sampled_from([1, 9000]), st.randoms())
def test_any_body_inflates_whole_in_bounded_pieces_however_it_is_cut(coding, data, times, random):
    whole = data * (times if coding != "identity" else 1)
    packed, inflater = CODINGS[coding](whole), Inflater(coding)
    parts = cut(packed, random) if len(packed) < 500 else [packed]
    pieces = [piece for part in parts for piece in inflater.feed(part)]
    assert b"".join(pieces) == whole
    assert all(len(piece) <= PIECE_BYTES for piece in pieces)


@pytest.mark.parametrize("coding", ["gzip", "deflate, gzip"])
def test_every_client_reads_a_compressed_answer(server, model, coding):
    server.queue = [Answer(CODINGS[coding](BODY), headers={"content-encoding": coding})]
    assert model.chat("Hi").text == "Hello"


@pytest.mark.parametrize("client", [httpx.Client, httpx.AsyncClient])
def test_a_body_that_a_mock_has_inflated_is_not_inflated_again(client):
    def answer(request):
        return httpx.Response(
            200, content=gzip.compress(BODY), headers={"content-encoding": "gzip"}
        )

    given = client(transport=httpx.MockTransport(answer))
    assert sdk.connect("http://mock.invalid", "m", http_client=given).chat("Hi").text == "Hello"


@pytest.mark.parametrize(
    ("coding", "error", "message"),
    [
        ("br", sdk.ServerError, "only gzip and deflate"),
        ("gzip," * 5, sdk.ServerError, "at most 4"),
        ("gzip", sdk.TransportError, "does not inflate"),
    ],
)
def test_a_coding_that_cannot_be_read_is_named(server, model, coding, error, message):
    server.queue = [Answer(BODY, headers={"content-encoding": coding})]
    with pytest.raises(error, match=message):
        model.chat("Hi")


@pytest.mark.parametrize(("layers", "status"), [(1, 200), (2, 200), (2, 400)])
def test_a_bomb_ends_at_the_limit_in_little_memory(server, model, small_limit, layers, status):
    server.queue = [answer := bomb(2048 if layers == 2 else 30, layers)]
    answer.status = status
    tracemalloc.start()
    try:
        with pytest.raises(
            sdk.ServerError, match="than 4 MiB" if status == 200 else "answered 400"
        ):
            model.chat("Hi")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 4 * MIB
    assert len(server.seen) == 1


def test_input_that_inflates_to_nothing_ends_at_the_limit_too(server, model, small_limit):
    empty_blocks = itertools.repeat(b"\0\0\0\xff\xff" * 10_000)
    server.queue = [Answer(empty_blocks, headers={"content-encoding": "deflate"})]
    with pytest.raises(sdk.ServerError, match="more than 4 MiB"):
        model.chat("Hi")


def test_another_servers_call_and_the_deadline_go_on_beside_a_bomb(server, model, monkeypatch):
    monkeypatch.setattr("sdk._types.limits.ANSWER_BYTES", 2**60)
    endless, inflating, feed = bomb(20_000, 2, b":"), threading.Event(), Inflater.feed
    monkeypatch.setattr("sdk._backends.remote.sse.EventDecoder._lines", lambda self, piece: [])
    server.otherwise = lambda _: endless
    with Scripted() as other, sdk.connect(other.url) as beside:
        other.queue = [Answer({"choices": [{"message": {"content": "Hello"}}]})]
        monkeypatch.setattr(Inflater, "feed", lambda *a: (inflating.set(), feed(*a))[1])
        with model.stream("Hi"):
            assert inflating.wait(60)
            assert beside.chat("Hi").text == "Hello"
            assert model._backend.server._deadlines  # It is still being read.
    with pytest.raises(sdk.RequestTimeoutError):
        model.chat("Hi", timeout=0.05)


def test_the_deadline_holds_on_a_transport_that_never_waits():
    async def nothing():
        while True:
            yield b""

    transport = httpx.MockTransport(lambda sent: httpx.Response(200, content=nothing()))
    url = "http://mock.invalid/openai/deployments/m"  # It has no list to read first.
    model = sdk.connect(url, http_client=httpx.AsyncClient(transport=transport))
    with model, pytest.raises(sdk.RequestTimeoutError):
        model.chat("Hi", timeout=0.05)


def test_a_stream_of_200_mib_ends_at_the_limit_and_keeps_its_text(server, model):
    server.queue = [Answer(itertools.repeat(events(chunk(content="x" * MIB)), 200))]
    with pytest.raises(sdk.ServerError, match="more than 128 MiB") as failure:
        model.chat("Hi")
    assert len(failure.value.partial.text) == 127 * MIB


@pytest.mark.parametrize("call", [lambda m: m.chat("a"), lambda m: m.embed("a")])
def test_a_document_has_limits_too(server, remote, small_limit, monkeypatch, call):
    monkeypatch.setattr("sdk._backends.remote.bodies.VALUE_LIMIT", 1000)
    server.queue = [Answer([b"{", b" " * 5 * MIB]), Answer(b"[" + b"[]," * 1000 + b"0]")]
    for message in ("more than 4 MiB", "more than 1,000 JSON values"):
        with pytest.raises(sdk.ServerError, match=message):
            call(remote)


def test_a_large_document_is_read_whole(server, remote):
    server.queue = [Answer({"choices": [{"message": {"content": "é" * MIB}}]})]
    assert remote.chat("Hi").text == "é" * MIB


def test_endless_calls_are_refused(server, remote):
    calls = [{"index": i, "function": {"name": "f", "arguments": "{}"}} for i in range(1025)]
    server.queue = [Answer(events(chunk(tool_calls=calls)))]
    with pytest.raises(sdk.ServerError, match="more than 1,024 calls"):
        remote.chat("Hi")


def test_other_calls_go_on_while_a_long_conversation_is_encoded(server, remote, monkeypatch):
    def held(request, *rest):
        if len(request.prompt) > 1:
            building.set()
            assert may_end.wait(60)
        return build(request, *rest)

    building, may_end, build = threading.Event(), threading.Event(), payload.build
    monkeypatch.setattr(payload, "build", held)
    with remote.stream([{"role": "user", "content": "long"}] * 1000) as stream:
        assert building.wait(60)
        assert asyncio.run(asyncio.wait_for(remote.aio.chat("Hi"), 30)).text == "re: Hi"
        may_end.set()
        assert stream.reply.text == "re: long"


def test_a_conversation_is_limited_as_a_whole(server, remote):
    image = {"type": "image_url", "image_url": {"url": "x" * 30 * MIB}}
    call = {"function": {"name": "f", "arguments": json.dumps("x" * 30 * MIB)}}
    messages = [{"role": "user", "content": [image]}, {"role": "assistant", "tool_calls": [call]}]
    with pytest.raises(sdk.InvalidRequestError, match=r"by messages\[2\]; the limit is 67,108,864"):
        remote.chat(messages * 1000)
    assert server.seen == []

"""Retries, pooling, cancelling and the secrecy of the key."""

import asyncio
import gc
import logging
import socket
import threading
import traceback

import httpx
import pytest

import sdk
from sdk._backends.mailbox import Mailbox, _LoopWaker
from sdk._backends.remote import io_loop, retry
from tests.support.processes import wait_until
from tests.support.scripted import Answer, Scripted, chunk, events, says

KEY = "sk-very-secret"


@pytest.mark.parametrize("failure", [None, *(Answer(b"", s) for s in (408, 429, 500, 503))])
def test_a_transient_failure_is_retried_but_not_for_ever(server, remote, failure):
    server.queue = [failure] * 2
    assert remote.chat("Hi").text == "re: Hi"
    server.queue = [failure] * 4
    with pytest.raises(sdk.ServerError if failure else sdk.TransportError):
        remote.chat("Hi")
    assert len(server.seen) == 6


@pytest.mark.parametrize("status", [400, 401, 404, 422])
def test_a_refusal_is_not_retried(server, remote, status):
    server.queue = [Answer(b"", status)]
    with pytest.raises(sdk.ServerError):
        remote.chat("Hi")
    assert len(server.seen) == 1


def test_only_vllm_calls_that_change_nothing_are_retried(server, remote):
    server.queue = [Answer(b"", 503), Answer({"version": "1"}), Answer(b"", 503), Answer(b"")]
    assert remote.vllm.version() == "1"
    with pytest.raises(sdk.ServerError):
        remote.vllm.pause()
    assert [seen.path for seen in server.seen] == ["/version", "/version", "/pause?mode=abort"]


def test_delays_grow_with_jitter_and_retry_after_is_bounded():
    first, third, late = ({retry.delay(n, None) for _ in range(50)} for n in (1, 3, 10**6))
    assert 0.25 <= min(first) < max(first) <= 0.5 < 1 <= min(third) < max(third) <= 2
    assert max(late) <= 8
    assert 3 <= retry.delay(1, "3") <= 3.75
    for asked in ("86400", "inf", "Fri, 31 Dec 2100 23:59:59 GMT"):
        assert retry.delay(1, asked) == 30
    for nonsense in ("soon", "-1", "nan"):
        assert retry.delay(1, nonsense) <= 0.5


def test_a_wait_beyond_the_deadline_gives_the_servers_error_at_once(server, remote):
    server.queue = [Answer(b"busy", 429, {"retry-after": "25"})]
    with pytest.raises(sdk.ServerError, match="429: busy"):
        remote.chat("Hi", timeout=20)


def test_a_server_that_is_down():
    with socket.socket() as ours:  # Bound, so that nothing else can be there, but not listening.
        ours.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(sdk.TransportError, match=f"no answer from {url}"):
            sdk.connect(url, retries=0)
        with sdk.connect(url, "named", retries=0) as model:
            assert "TransportError" in model.health().error


def test_calls_share_a_connection(server, remote):
    for _ in range(4):
        remote.chat("Hi")
    assert len({seen.port for seen in server.seen}) == 1


def test_hundreds_of_calls_are_in_flight_at_once(server, remote):
    def answer(seen):
        barrier.wait(60)
        return says(seen.prompt)

    async def run():
        return await asyncio.gather(*(remote.aio.chat(prompt) for prompt in prompts))

    prompts = [str(n) for n in range(300)]
    barrier, server.otherwise = threading.Barrier(len(prompts)), answer
    assert [reply.text for reply in asyncio.run(run())] == prompts


@pytest.mark.parametrize("client", [None, httpx.Client, httpx.AsyncClient])
def test_leaving_a_stream_closes_its_connection(server, client):
    def endless():
        try:
            while True:
                yield events(chunk(content="more"))
                closed.wait(0.01)
        finally:
            closed.set()

    closed = threading.Event()
    server.otherwise = lambda _: Answer(endless())
    with sdk.connect(
        server.url, http_client=client and client(headers={"connection": "close"})
    ) as model:
        with model.stream("Hi") as stream:
            next(stream)
        wait_until(closed.is_set)
    assert stream.reply.finish_reason == "cancelled"


@pytest.mark.parametrize("iterations", range(6))
def test_leaving_a_stream_and_then_the_model_logs_nothing(server, caplog, iterations):
    def stalling():
        yield events(chunk(content="more"))
        over.wait(60)

    async def lagging(client, stream):
        """The model is closed when the HTTP thread is that far into closing the stream."""
        stream.close()
        for _ in range(iterations):
            await asyncio.sleep(0)
        held.set()
        wait_until(lambda: client._is_closed)

    held, over = threading.Event(), threading.Event()
    server.otherwise = lambda _: Answer(stalling())
    with sdk.connect(server.url) as model, model.stream("Hi") as stream:
        next(stream)
        io_loop.submit(lagging(model._backend.server, stream))
        held.wait()
    over.set()
    del model, stream
    gc.collect()
    assert [record.message for record in caplog.records if record.levelno > logging.INFO] == []


def test_the_tokens_of_a_cancelled_call_count(server, remote, monkeypatch):
    def stalling():
        yield events({"choices": [{"delta": {"content": "a b"}, "token_ids": [1, 2]}]})
        over.wait(60)

    async def run():
        call = asyncio.create_task(remote.aio.chat("Hi"))
        await asyncio.to_thread(arrived.wait, 60)
        call.cancel()
        await asyncio.wait([call])

    arrived, over, put = threading.Event(), threading.Event(), Mailbox.put
    monkeypatch.setattr(Mailbox, "put", lambda *a, **k: (put(*a, **k), arrived.set()))
    server.otherwise = lambda _: Answer(stalling())
    asyncio.run(run())
    over.set()
    assert remote.stats().completion_tokens == 2


def test_ctrl_c_in_the_middle_of_a_wake_up_does_not_lose_later_ones(server, remote, monkeypatch):
    def interrupted(self):
        monkeypatch.undo()
        raise KeyboardInterrupt

    def once_awaited(seen):  # An answer that came sooner would need no wake-up.
        waiting.wait(60)
        return says(f"re: {seen.prompt}")

    waiting, new_waiter = threading.Event(), _LoopWaker.new_waiter
    monkeypatch.setattr(_LoopWaker, "new_waiter", lambda self: waiting.set() or new_waiter(self))
    monkeypatch.setattr(_LoopWaker, "_resolve", interrupted)
    server.otherwise = once_awaited
    with asyncio.Runner() as runner:
        with pytest.raises(KeyboardInterrupt):
            runner.run(remote.aio.chat("Hi"))
        assert runner.run(asyncio.wait_for(remote.aio.chat("Ho"), 30)).text == "re: Ho"


def test_a_closed_model_says_so(remote):
    remote.close()
    with pytest.raises(sdk.SDKError, match="closed"):
        remote.chat("Hi")


def test_several_models_are_listed_to_choose_from(server):
    server.models = ["a", "b"]
    with pytest.raises(sdk.InvalidRequestError, match="choose from 'a', 'b'"):
        sdk.connect(server.url)


@pytest.mark.parametrize("url", ["", "127.0.0.1:1", "ftp://x.invalid", f"http://u:{KEY}@x.invalid"])
def test_a_bad_url_is_refused_without_repeating_it(url):
    with pytest.raises(sdk.InvalidRequestError, match="url") as refusal:
        sdk.connect(url)
    assert KEY not in str(refusal.value)


def test_only_our_own_variable_gives_the_key(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    sdk.connect(server.url).chat("Hi")
    monkeypatch.setenv("SDK_API_KEY", "ours")
    sdk.connect(server.url).chat("Hi")
    sdk.connect(server.url, api_key="given").chat("Hi")
    sdk.connect(server.url, headers={"X-Api-Key": "its own"}).chat("Hi")
    sent = [seen.headers.get("authorization") for seen in server.seen]
    assert sent == [None, "Bearer ours", "Bearer given", None]


@pytest.mark.parametrize("status", [200, 401, 500])
def test_the_key_shows_nowhere_even_if_the_server_repeats_it(server, caplog, status):
    caplog.set_level(logging.DEBUG)
    server.otherwise = lambda seen: Answer({"error": f"no: {seen.headers}"}, status)
    with sdk.connect(server.url, api_key=KEY) as model:
        with pytest.raises(sdk.ServerError, match="hidden") as failure:
            model.chat("Hi")
        shown = [repr(model), model._repr_html_(), repr(model.info), repr(model.health())]
    shown += [caplog.text, *traceback.format_exception(failure.value)]
    assert KEY not in "".join(shown)


@pytest.mark.parametrize("client", [None, httpx.Client])
def test_a_redirect_is_not_followed(server, client):
    with Scripted() as other:
        server.queue = [Answer(b"", 307, {"location": f"{other.url}/v1/chat/completions"})]
        given = client and client(follow_redirects=True, headers={"connection": "close"})
        with pytest.raises(sdk.ServerError, match="redirects are not followed"):
            sdk.connect(server.url, api_key=KEY, http_client=given).chat("Hi")
        assert other.seen == []

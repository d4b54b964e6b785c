"""However a call is given up, the engine stops working on it, and the next call is right."""

import asyncio
import os
import signal
import threading

import pytest

import sdk
from tests.models.script import CHATS
from tests.support.processes import wait_until

pytestmark = pytest.mark.engine

ENDLESS = {"max_tokens": 8000, "ignore_eos": True}


@pytest.fixture
def model(faulty):
    """Its steps take 0.1 s, so an uncancelled call would still be running at the end."""
    model, faults = faulty
    faults.set(step=0.1)
    start = len(faults.journal())
    yield model
    given_up = len(faults.journal())
    wait_until(lambda: faults.journal().count("add") == faults.journal().count("remove"))
    assert "add" in faults.journal()[start:]
    assert faults.journal()[given_up:].count("step") <= 1
    faults.set()
    assert model.chat("emoji").text == CHATS["emoji"]
    assert model.stats().restarts == 0


def test_timeout(model):
    with pytest.raises(sdk.RequestTimeoutError, match="timeout=2 s") as late:
        model.chat("colours", timeout=2, **ENDLESS)
    assert late.value.partial.text.startswith("blue")


def test_timeout_of_a_stream_that_nobody_reads(model, faulty):
    removed = faulty[1].journal().count("remove")
    stream = model.stream("colours", timeout=1, **ENDLESS)
    wait_until(lambda: faulty[1].journal().count("remove") > removed)
    with pytest.raises(sdk.RequestTimeoutError):
        list(stream)


def test_ctrl_c(model):
    threading.Timer(1, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        model.chat("colours", **ENDLESS)


def test_task_cancellation(model):
    async def run():
        async with asyncio.timeout(1):
            await model.aio.chat("colours", **ENDLESS)

    with pytest.raises(TimeoutError):
        asyncio.run(run())


def test_leaving_a_stream(model):
    cancelled = model.stats().cancelled
    with model.stream("colours", **ENDLESS) as stream:
        first = next(stream)
    assert (stream.reply.text, stream.reply.finish_reason) == (first.text, "cancelled")
    assert list(stream) == []
    assert model.stats().cancelled == cancelled + 1


def test_dropping_a_stream(model):
    assert next(model.stream("colours", **ENDLESS)).text == "blue"


def test_leaving_an_async_stream(model):
    async def run():
        async with model.aio.stream("colours", **ENDLESS) as stream:
            await anext(stream)
            with pytest.raises(sdk.SDKError, match="no reply yet"):
                _ = stream.reply
        return stream.reply

    assert asyncio.run(run()).finish_reason == "cancelled"


def test_closing_a_stream_from_another_thread(model):
    stream = model.stream("colours", **ENDLESS)
    threading.Timer(1, stream.close).start()
    assert "".join(stream.text()) == stream.reply.text


def test_a_long_prefill_can_be_given_up(model):
    with pytest.raises(sdk.RequestTimeoutError):
        model.complete("z" * 8000, timeout=0.3, ignore_eos=True)

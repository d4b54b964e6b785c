"""Which models are loaded when. The models are fakes, so that a test can hold up a load."""

import asyncio
import contextlib
import random
import threading

import httpx
import pytest

import sdk
from sdk._serve import guards, server, slot
from sdk._serve.errors import Refusal
from sdk._serve.pool import ModelPool
from tests.serve.support import chat, metric, posted, refusal
from tests.support.calls import user
from tests.support.processes import wait_until


class Source:
    def __init__(self, name, size, log, device="host"):
        self.name, self.size, self.log, self.device = name, size, log, device
        self.location, self.adapters = f"/srv/private models/{name}", {}
        self.may_load, self.error = threading.Event(), None
        self.may_load.set()

    def footprint(self, budget):
        return {self.device: self.size}

    async def load(self):
        self.log.append(f"+{self.name}")
        await asyncio.sleep(0)
        await until(self.may_load.is_set)
        if self.error:
            raise self.error
        model = sdk.testing.model(lambda _: f"I am {self.name}.", context_length=512)
        aclose = model._backend.aclose

        async def closing():
            await aclose()
            self.log.append(f"-{self.name}")

        model._backend.aclose = closing
        return model


def pool_of(room, *, free=None, idle_seconds=None, **sizes):
    log, free = [], free or {"host": room}
    slots = [slot.ModelSlot(name, source=Source(name, size, log)) for name, size in sizes.items()]
    return ModelPool(slots, free_memory=free.copy, memory=room, idle_seconds=idle_seconds), log


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.001)


async def ask(pool, *names):
    for name in names:
        async with asyncio.timeout(60), pool.use(name):
            await asyncio.sleep(0)


def run(test):
    return lambda: asyncio.run(test())


@contextlib.contextmanager
def client_of(pool, **access):
    with (
        server.on_a_thread(pool, guards.Access(**access)) as url,
        httpx.Client(base_url=url, trust_env=False, timeout=180) as client,
    ):
        yield client


@run
async def test_the_least_recently_used_model_makes_room_before_the_load():
    pool, log = pool_of(2, a=1, b=1, c=1, large=2)
    await asyncio.gather(*(ask(pool, "a") for _ in range(5)))
    await ask(pool, "b", "a", "c", "large")
    assert log == ["+a", "+b", "-b", "+c", "-a", "-c", "+large"]


@run
async def test_memory_that_has_gone_since_counts_and_another_device_does_not():
    free = {"host": 9, "gpu": 9}
    pool, log = pool_of(9, free=free, other=1, a=1, b=1)
    pool.by_name["other"].source.device = "gpu"
    await ask(pool, "other", "a")
    free["host"] = 0
    await ask(pool, "b")
    assert log == ["+other", "+a", "-a", "+b"]


@run
async def test_an_idle_model_goes_before_an_older_one_that_is_busy():
    pool, log = pool_of(2, a=1, b=1, c=1)
    async with pool.use("a"):
        await ask(pool, "b", "c", "a")
    assert log == ["+a", "+b", "-b", "+c"]


@run
async def test_a_busy_model_ends_its_requests_and_takes_no_more_while_another_waits():
    pool, log = pool_of(1, a=1, b=1)
    async with pool.use("a"):
        waiting = asyncio.create_task(ask(pool, "b"))
        await until(lambda: pool.by_name["a"].is_draining)
        later = asyncio.create_task(ask(pool, "a"))
        await until(lambda: pool.by_name["a"].waiting)
        assert log == ["+a"]
    await asyncio.gather(waiting, later)
    assert log == ["+a", "-a", "+b", "-b", "+a"]


@run
async def test_nothing_is_unloaded_for_a_client_that_has_left():
    pool, log = pool_of(1, a=1, b=1)
    async with pool.use("a"):
        waiting = asyncio.create_task(ask(pool, "b"))
        await until(lambda: pool.by_name["a"].is_draining)
        later = asyncio.create_task(ask(pool, "a"))
        waiting.cancel()
        await later
    assert (log, pool.by_name["b"].state) == (["+a"], "unloaded")


@run
async def test_only_a_model_without_requests_is_unloaded_for_idleness():
    pool, log = pool_of(2, a=1, b=1, idle_seconds=0.01)
    await ask(pool, "a")
    async with pool.use("a"):
        log.clear()
        await ask(pool, "b")
        await until(lambda: "-b" in log)
        assert log == ["+b", "-b"]
    await until(lambda: "-a" in log)


@run
async def test_a_closed_pool_leaves_no_idle_timer():
    pool, _ = pool_of(1, idle_seconds=60, a=1)
    await ask(pool, "a")
    await pool.close()
    assert pool.by_name["a"].idle_timer.cancelled()


@pytest.mark.parametrize("seed", range(5))
def test_whatever_the_order_each_request_ends_and_the_models_fit(seed):
    rng, sizes = random.Random(seed), {"a": 1, "b": 1, "c": 2, "d": 3}
    pool, log = pool_of(3, idle_seconds=0.002, **sizes)

    async def request(name):
        async with pool.use(name) as served:
            await asyncio.sleep(rng.random() / 500)
            assert pool.by_name[name].model._client is served.client

    async def client():
        for _ in range(15):
            task = asyncio.create_task(request(rng.choice("abcd")))
            if rng.random() < 0.3:
                await asyncio.sleep(rng.random() / 500)
                task.cancel()
            await asyncio.wait([task], timeout=60)
            assert task.cancelled() or task.result() is None

    async def storm():
        await asyncio.gather(*(client() for _ in range(16)))
        await pool.close()

    asyncio.run(storm())
    held = [sum(sizes[e[1]] * int(f"{e[0]}1") for e in log[: n + 1]) for n in range(len(log))]
    assert (max(held), {(each.requests, each.waiting) for each in pool.slots}) == (3, {(0, 0)})
    assert {each.model for each in pool.slots} == {None}


@run
async def test_a_load_that_keeps_failing_is_tried_ever_more_seldom():
    pool, log = pool_of(1, a=1)
    failing, pauses = pool.by_name["a"], []
    failing.source.error = RuntimeError("a secret")
    for _ in range(8):
        for _ in range(3):
            with pytest.raises(Refusal, match=r"^a could not be loaded: RuntimeError$") as refused:
                await ask(pool, "a")
        pauses.append(int(refused.value.headers["retry-after"]))
        failing._retry_at = 0
    assert log == ["+a"] * 8
    assert pauses == pytest.approx([5, 10, 20, 40, 80, 160, 300, 300], abs=3)
    failing.source.error = None
    await ask(pool, "a")
    assert failing.state == "loaded"


def test_the_routes_tell_the_models_apart_and_a_failure_names_no_path():
    pool, log = pool_of(9, a=1, b=1, c=1)
    broken = pool.by_name["b"].source
    broken.error = sdk.ModelLoadError(f"{broken.location} needs /etc/b/x.json\nThe engine's log")
    with client_of(pool, key="sesame") as client:
        assert client.get("/health").json() == {"status": "ok"}
        client.headers["authorization"] = "Bearer sesame"
        assert refusal(chat(client)) == (
            400,
            "the body has no model; this server has 'a', 'b', 'c'",
        )
        for name in (broken.location, "org/repo", ["a"]):
            assert chat(client, model=name).status_code == 404
        assert log == []
        assert refusal(chat(client, model="b")) == (503, "b could not be loaded: b needs <path>")
        assert chat(client, model="a").json()["choices"][0]["message"]["content"] == "I am a."

        listed = client.get("/v1/models").json()["data"]
        assert [(each["id"], each["state"], each.get("max_model_len")) for each in listed] == [
            *(("a", "loaded", 512), ("b", "failed", None), ("c", "unloaded", None))
        ]
        assert client.get("/health").json() == {
            "status": "degraded",
            "models": {"a": "ok", "b": "failed", "c": "unloaded"},
        }
        for name in ("sdk_model_loaded", "sdk_model_loads_total", "sdk_completion_tokens_total"):
            assert [metric(client, name, model=each) > 0 for each in "abc"] == [True, False, False]
        assert metric(client, "sdk_http_requests_total", model="b", status="503") == 1
        assert metric(client, "sdk_http_requests_total", model="", status="404") == 3
    assert log == ["+b", "+a", "-a"]


def test_a_load_outlasts_its_client_and_holds_up_no_loaded_model_and_no_shutdown():
    pool, log = pool_of(9, a=1, b=1, c=1)
    _, b, c = pool.slots
    b.source.may_load.clear()
    c.source.may_load.clear()
    with contextlib.ExitStack() as connections:
        with client_of(pool) as client:
            assert chat(client, model="a").is_success
            with posted(client, {"model": "b", "messages": user("Hi")}):
                wait_until(lambda: "+b" in log)
            wait_until(lambda: not b.waiting)
            assert chat(client, model="a").is_success
            b.source.may_load.set()
            assert chat(client, model="b").is_success
            last = connections.enter_context(posted(client, {"model": "c", "messages": user("Hi")}))
            wait_until(lambda: "+c" in log)
        assert last.recv(12) == b"HTTP/1.1 503"
    assert log == ["+a", "+b", "+c", "-a", "-b"]


def test_nothing_is_loaded_or_unloaded_for_a_request_that_is_wrong():
    pool, log = pool_of(1, a=1, b=1)
    with client_of(pool) as client:
        assert chat(client, model="a").is_success
        for path, body in {
            "chat/completions": {"messages": user("Hi")},
            "completions": {"prompt": "Hi"},
            "responses": {"input": "Hi"},
            "messages": {"messages": user("Hi"), "max_tokens": 9},
            "messages/count_tokens": {"messages": user("Hi")},
            "embeddings": {"input": "Hi"},
            "rerank": {"query": "a", "documents": ["b"]},
        }.items():
            response = client.post(f"/v1/{path}", json=body | {"model": "b", "bogus": 1})
            assert (response.status_code, "bogus" in response.text) == (400, True)
        assert log == ["+a"]


def test_the_sdks_client_learns_the_facts_of_a_model_that_was_never_loaded():
    pool, _ = pool_of(9, a=1, b=1)
    with client_of(pool) as client, sdk.connect(str(client.base_url), "b") as remote:
        assert (remote.info.context_length, remote.chat("Hi").text) == (512, "I am b.")
        assert remote.info.capabilities == pool.by_name["b"].info.capabilities

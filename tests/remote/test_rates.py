"""Rates from a server that makes 100 tokens a second, on a clock that the test moves."""

import asyncio
import itertools
import json
import random

import httpx
import pytest

import sdk
from sdk._backends.remote import io_loop
from sdk._bench import closed_loop, prompts
from tests.support.scripted import chunk, events


class Paced(httpx.AsyncBaseTransport):
    """Plays scripts: a float is seconds that pass, an int a status, and the rest is sent."""

    def __init__(self):
        self.now = 100.0
        self.scripts = []
        self.software = "someone"

    async def handle_async_request(self, request):
        if request.url.path == "/v1/models":
            return httpx.Response(200, json={"data": [{"id": "m", "owned_by": self.software}]})
        script = self.scripts.pop(0)

        async def play():
            for step in script:
                if isinstance(step, float):
                    self.now += step
                elif not isinstance(step, int):
                    yield step if isinstance(step, bytes) else events(step)

        return httpx.Response(script[0] if isinstance(script[0], int) else 200, content=play())

    def connect(self, *scripts):
        self.scripts += scripts
        return sdk.connect("http://paced.invalid", http_client=httpx.AsyncClient(transport=self))


@pytest.fixture
def paced(monkeypatch):
    server = Paced()
    monkeypatch.setattr("sdk._types.measure.now", lambda: server.now)
    monkeypatch.setattr("sdk._backends.remote.retry.FIRST_DELAY", 0.001)
    return server


def word(tokens=1, ids=False, field="content"):
    piece = chunk(**{field: " abc" * tokens})
    piece["choices"][0]["token_ids"] = [7] * tokens if ids else None
    return piece


def steady(count, tokens=1, **kind):
    return [0.01 * tokens, word(tokens, **kind)] * count


def burst(count, **kind):
    return [0.01 * count, *[word(**kind), 2e-5] * count]


def counting(*sizes):
    for size, so_far in zip(sizes, itertools.accumulate(sizes), strict=True):
        yield from (0.01 * size, word(size) | {"usage": {"completion_tokens": so_far}})


def end(tokens, reasoning=None, cached=0, **more):
    usage = {
        "prompt_tokens": 1000,
        "completion_tokens": tokens,
        "prompt_tokens_details": {"cached_tokens": cached},
        "completion_tokens_details": {"reasoning_tokens": reasoning},
    }
    return [0.001, chunk("stop"), {"choices": [], "usage": usage | more}, "[DONE]"]


def call(name=None, arguments=""):
    return chunk(tool_calls=[{"index": 0, "function": {"name": name, "arguments": arguments}}])


PREFILL = [chunk(role="assistant", content=""), 0.49]
ARGUMENTS = json.dumps({"a": "abc " * 15})
DOCUMENT = {"choices": [{"message": {"content": "abc " * 50}}], "usage": end(50)[2]["usage"]}
MEASURED = {
    "a token a chunk": [*steady(20), *end(20)],
    "few tokens": [*steady(4), *end(4)],
    "an end token that is counted": [*steady(5), *end(6)],
    "a late end": [*steady(20), 3.0, *end(20)],
    "hidden reasoning, reported": [1.0, *steady(11), *end(111, 100)],
    "hidden reasoning, beside the count": [1.0, *steady(11), *end(11, total_tokens=1111)],
    "streamed reasoning": [*steady(30, field="reasoning"), *steady(10), *end(40, 30)],
    "a summary of the reasoning": [1.0, *steady(5, field="reasoning"), *steady(9), *end(114, 105)],
    "many tokens first, with ids": [*steady(1, 50, ids=True), *steady(9, ids=True), *end(59)],
    "several in a step, with ids": [*steady(9, 4, ids=True), *end(36)],
    "a running count": [*counting(100, *[5] * 10), *end(150)],
    "a burst and then a stream": [*burst(50), *steady(10), *end(60)],
    "bursts": [*burst(25), *burst(25), *burst(25), *end(75)],
    "bursts, with ids": [*burst(25, ids=True), *burst(25, ids=True), *end(50)],
}
UNKNOWN = {
    "one token": [*steady(1), *end(1)],
    "no usage": [*steady(20), chunk("stop"), "[DONE]"],
    "hidden reasoning, not reported": [1.0, *steady(11), *end(111)],
    "hidden reasoning in the middle": [*steady(5), 1.0, *steady(6), *end(111, 100)],
    "several in a chunk, or else hidden": [*steady(30, 4), *end(120, 0)],
    "hidden tokens after the text": [*steady(40), 1.2, *end(160, 0)],
    "hidden tokens first, said to be none": [0.3, *steady(50), *end(80, 0)],
    "hidden reasoning in a pause": [2.0, *steady(10), 0.6, *steady(20), *end(90, 60)],
    "a whole call": [0.2, call("f", ARGUMENTS), *end(20)],
    "a whole call, none hidden": [0.2, call("f", ARGUMENTS), *end(20, 0)],
    "a whole call after its name": [0.2, call("f"), 0.001, call(None, ARGUMENTS), *end(20, 0)],
    "many tokens first": [*steady(1, 50), *steady(9), *end(59)],
    "many tokens first, none hidden": [*steady(1, 50), *steady(9), *end(59, 0)],
    "all in one read": [1.0, events(*[word()] * 100), *end(100)],
    "one burst": [*burst(100), *end(100)],
    "one burst, with ids": [*burst(100, ids=True), *end(100)],
    "one burst, read with pauses": [1.0, *[*[word(), 2e-5] * 25, 0.01] * 4, *end(100)],
    "a short burst, read with a pause": [0.03, word(), 0.005, word(), 0.005, word(), *end(3)],
}


@pytest.mark.parametrize("case", MEASURED)
def test_the_generation_rate_is_the_servers(paced, case):
    metrics = paced.connect([*PREFILL, *MEASURED[case]]).chat("Hi").metrics
    assert metrics.generation_tokens_per_second == pytest.approx(100, rel=0.01)


@pytest.mark.parametrize("case", UNKNOWN)
def test_there_is_no_rate_for_tokens_that_were_not_timed(paced, case):
    metrics = paced.connect([*PREFILL, *UNKNOWN[case]]).chat("Hi").metrics
    assert metrics.generation_tokens_per_second is None
    assert 0.49 < metrics.time_to_first_token <= metrics.total_time


def test_a_body_that_is_not_streamed_has_times_and_no_rates(paced):
    model = paced.connect([1.0, json.dumps(DOCUMENT).encode()])
    assert model.chat("Hi").metrics == sdk.Metrics(time_to_first_token=1.0, total_time=1.0)
    assert model.stats().tokens_per_second == 50


@pytest.mark.parametrize("software", ["someone", "llamacpp"])
@pytest.mark.parametrize("case", [case for case in UNKNOWN if "hidden" in case])
def test_no_kind_of_server_is_trusted_to_hide_nothing(paced, software, case):
    paced.software = software
    reply = paced.connect([*PREFILL, *UNKNOWN[case]]).chat("Hi")
    assert reply.metrics.generation_tokens_per_second is None


def test_the_usage_gives_a_rate_if_there_was_no_time_to_hide_any_of_it(paced):
    script = [0.02, *steady(50, 4), 1.0, *steady(50, 4), *end(500)]
    rate = paced.connect(script).chat("Hi").metrics.generation_tokens_per_second
    assert rate == pytest.approx(100, rel=0.01)


def test_mlxs_server_hides_nothing_so_its_chunks_may_hold_several_tokens(paced):
    first = word(4) | {"system_fingerprint": "0.32.2-0.32.0-macOS-15.1-arm64"}
    model = paced.connect(
        [0.5, first, *steady(29, 4), *end(120)], [0.5, first, 0.01, word(), *end(5)]
    )
    assert model.chat("Hi").metrics.generation_tokens_per_second == pytest.approx(100, rel=0.01)
    assert model.chat("Hi").metrics.generation_tokens_per_second is None


def test_a_fast_server_has_a_rate(paced):
    reply = paced.connect([1.0, *[word(), 0.001] * 400, *end(400)]).chat("Hi")
    assert reply.metrics.generation_tokens_per_second == pytest.approx(1000)


def test_any_buffering_gives_about_the_rate_or_none(paced):
    draw, model, rates = random.Random(0), paced.connect(), []
    for _ in range(200):
        hidden, size, ids = (
            draw.choice([0, 0, 30, 300]),
            draw.choice([1, 1, 3]),
            draw.random() < 0.3,
        )
        script, total = [draw.uniform(0.01, 2), 0.01 * hidden], hidden
        for _ in range(draw.randint(1, 12)):
            count = draw.choice([1, 1, 1, 4, 40])
            script += [0.01 * count * size, *[word(size, ids), draw.uniform(0, 1e-4)] * count]
            total += count * size
        paced.scripts.append([*script, *end(total, draw.choice([None, hidden]))])
        rates.append(model.chat("Hi").metrics.generation_tokens_per_second)
    measured = [rate for rate in rates if rate is not None]
    assert len(measured) > 100
    assert 80 < min(measured) <= max(measured) < 115


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ([*steady(20), *end(20)], 2000),
        ([*steady(1), *end(1)], 2000),
        ([*steady(20), *end(20, cached=900)], 200),
        ([*steady(20), *end(20, cached=1000)], None),
        ([*steady(20), *end(20, cached=None)], None),
        *((script, None) for case, script in MEASURED.items() if "hidden reas" in case),
        (MEASURED["a burst and then a stream"], None),
        (MEASURED["many tokens first, with ids"], None),
        *((script, None) for case, script in UNKNOWN.items() if case != "one token"),
    ],
)
def test_the_prompt_rate_needs_the_uncached_count_and_a_first_token_alone(paced, script, expected):
    metrics = paced.connect([*PREFILL, *script]).chat("Hi").metrics
    assert metrics.prompt_tokens_per_second == pytest.approx(expected)


def test_a_failed_attempt_is_in_the_times_and_in_no_rate(paced):
    model = paced.connect([503, 5.0], [*PREFILL, *steady(51), *end(51)])
    metrics = model.chat("Hi").metrics
    assert metrics.time_to_first_token == pytest.approx(5.5)
    assert metrics.prompt_tokens_per_second == pytest.approx(2000)
    assert model.stats().tokens_per_second == pytest.approx(51, rel=0.01)


SECOND = [*steady(100), *end(100)]
UNCOUNTED = [*steady(100), chunk("stop"), "[DONE]"]


def test_stats_take_no_time_from_calls_that_give_no_count(paced):
    model = paced.connect(SECOND, UNCOUNTED, [400, 9.0], [*steady(50, ids=True), 9.0], SECOND)
    model.chat("counted")
    paced.now += 60
    model.chat("not counted")
    with pytest.raises(sdk.ServerError):
        model.chat("refused")
    with pytest.raises(sdk.TransportError):
        model.chat("broken off, long after its last token")
    model.chat("counted")
    stats = model.stats()
    assert (stats.requests, stats.failed, stats.completion_tokens) == (5, 2, 250)
    assert stats.tokens_per_second == pytest.approx(100, rel=0.01)


def test_a_stream_that_is_open_or_read_late_adds_no_idle_time(paced):
    async def all_answered():
        while model._backend.server._deadlines:  # noqa: ASYNC110
            await asyncio.sleep(0)

    model = paced.connect(SECOND, SECOND)
    stream = model.stream("Hi")
    next(stream)
    io_loop.wait(io_loop.submit(all_answered()))
    paced.now += 60
    model.chat("Hi")
    assert model.stats().tokens_per_second == pytest.approx(100, rel=0.01)
    paced.now += 60
    assert stream.reply.metrics.total_time == pytest.approx(1, rel=0.01)
    assert model.stats().tokens_per_second == pytest.approx(100, rel=0.01)


def test_a_batch_with_a_reply_that_has_no_count_has_no_total_and_no_rate(paced):
    metrics = paced.connect(SECOND, UNCOUNTED).batch(["a", "b"], concurrency=1).metrics
    assert (metrics.rows, metrics.completion_tokens, metrics.tokens_per_second) == (2, None, None)


def test_resumed_rows_add_neither_tokens_nor_time_to_a_batchs_rate(paced, tmp_path):
    def slowly(prompts):
        paced.now += 30  # Checking the saved rows.
        yield from prompts

    model, options = paced.connect(*[SECOND] * 3), {"checkpoint": tmp_path / "c", "concurrency": 1}
    assert model.batch(["a", "b"], **options).metrics.tokens_per_second == pytest.approx(100, 0.01)
    metrics = model.batch(slowly("abc"), **options).metrics
    assert (metrics.resumed, metrics.completion_tokens) == (2, 300)
    assert (metrics.total_time, metrics.tokens_per_second) == pytest.approx((31, 100), rel=0.01)
    assert model.batch(list("abc"), **options).metrics.tokens_per_second is None


def level(paced, *scripts):
    source = prompts.random_requests(4, {}, is_chat=True)
    backend = paced.connect(*scripts)._backend
    return asyncio.run(closed_loop.run_level(backend, source, 1, len(scripts)))


@pytest.mark.parametrize("case", MEASURED)
def test_bench_gives_the_time_between_tokens_and_not_between_chunks(paced, case):
    gaps = level(paced, [*PREFILL, *MEASURED[case]]).time_between_tokens
    assert (gaps.p50, gaps.p99) == pytest.approx((0.01, 0.01), rel=0.01)


@pytest.mark.parametrize("case", ["no usage", "a whole call", "many tokens first", "one burst"])
def test_bench_has_no_time_between_tokens_that_were_not_timed(paced, case):
    assert level(paced, [*PREFILL, *UNKNOWN[case]]).time_between_tokens is None


def test_bench_takes_no_time_from_failed_requests(paced):
    found = level(paced, SECOND, [400, 60.0], SECOND)
    assert found.failed == 1
    assert (found.tokens_per_second, found.requests_per_second) == pytest.approx((100, 1), rel=0.01)


def page(seconds=0.0, *, prompt, cached, generated, created=5):
    lines = {
        "prompt_tokens_total": prompt,
        "prompt_tokens_cached_total": cached,
        "generation_tokens_total": generated,
        "generation_tokens_created": created,
    }
    text = "".join(f'vllm:{name}{{engine="0"}} {n}\n' for name, n in lines.items() if n is not None)
    return [seconds, text.encode()]


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        (page(prompt=5100, cached=4050, generated=1100), (100, 100)),
        (page(prompt=5100, cached=None, generated=1100), (None, 100)),
        (page(prompt=5100, cached=4050, generated=1100, created=9), (None, None)),
        (page(prompt=99, cached=50, generated=1100), (None, None)),
        (page(30.0, prompt=5100, cached=4050, generated=1100), (None, None)),
    ],
    ids=["cached", "cache unknown", "restarted", "a counter fell", "slow to answer"],
)
def test_vllms_throughput_counts_only_what_was_computed_between_readings(paced, later, expected):
    vllm = paced.connect(page(1.0, prompt=100, cached=50, generated=100), later).vllm
    before = vllm.metrics()
    paced.now += 9.5
    found = vllm.metrics().since(before)
    assert (found.prompt_tokens_per_second, found.generation_tokens_per_second) == expected

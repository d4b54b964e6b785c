"""Metrics are honest, and never cost a reply."""

import dataclasses
import math
import time

import pytest

pytestmark = [pytest.mark.engine, pytest.mark.float32_only]


def test_a_reply_measures_everything(parrot):
    reply = parrot.chat("emoji")
    metrics = reply.metrics
    assert all(0 < value < math.inf for value in dataclasses.astuple(metrics))
    assert metrics.queue_time < metrics.time_to_first_token < metrics.total_time
    generating = (reply.usage.completion_tokens - 1) / metrics.generation_tokens_per_second
    assert metrics.time_to_first_token + generating <= metrics.total_time
    assert 0 <= reply.usage.cached_tokens < reply.usage.prompt_tokens


@pytest.mark.served
def test_the_generation_rate_needs_two_tokens(parrot):
    one = parrot.chat("a", max_tokens=1)
    assert one.usage.completion_tokens == 1
    assert one.metrics.generation_tokens_per_second is None
    assert one.metrics.time_to_first_token > 0


@pytest.mark.parametrize("tokens", [1, 5])
def test_a_frozen_clock_gives_a_reply_and_no_times(faulty, monkeypatch, tokens):
    model, faults = faulty
    faults.set(clock=1000.0)
    monkeypatch.setattr(time, "perf_counter", lambda: 1000.0)
    reply = model.chat("a", max_tokens=tokens, ignore_eos=True)
    assert reply.usage.completion_tokens == tokens
    measured = {k for k, value in dataclasses.asdict(reply.metrics).items() if value is not None}
    assert measured == {"peak_memory"}
    assert model.health().ok
    assert model.stats().requests > 0


@pytest.mark.parametrize("counter", ["raise", None, math.nan, math.inf, -1, 2**80, "many", True])
def test_a_broken_counter_costs_only_its_own_number(faulty, counter):
    model, faults = faulty
    faults.set(counter=counter)
    reply = model.chat("a", max_tokens=1)
    assert (reply.usage.cached_tokens, reply.metrics.peak_memory) == (None, None)
    assert reply.usage.completion_tokens == 1
    assert reply.metrics.prompt_tokens_per_second > 0
    assert model.health().restarts == 0

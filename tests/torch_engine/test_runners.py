"""The scheduler and the model runners give `generate`'s tokens, in bounded steps and memory."""

import random
import types

import pytest

from sdk._engines.interface import Sampling
from tests.torch_engine.support import (
    BATCHED,
    DEVICES,
    SEQUENTIAL,
    drain,
    expected,
    make,
    pool_bytes,
    request,
    runner_of,
    start,
)

pytestmark = pytest.mark.engine("torch")


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("kind", [*BATCHED, *SEQUENTIAL])
def test_requests_that_come_and_go_get_generates_tokens(kind, device):
    model, draw = make(kind, device), random.Random(0)
    prompts = [draw.choices(range(3, 99), k=length) for length in (58, 1, 20, 130, 64, 5)]
    prompts.append([*prompts[0][:30], 3, 4])
    lengths = [14, 30, 3, 8, 6, 20, 5]
    wanted = [expected(model, *pair) for pair in zip(prompts, lengths, strict=True)]
    engine = start(model, prefill_step_size=24)
    assert runner_of(engine) == ("BatchedRunner" if kind in BATCHED else "SequentialRunner")
    assert drain(engine, list(map(request, range(7), prompts, lengths))) == wanted


def test_a_model_that_mixes_tokens_outside_attention_is_found_out():
    model = make("llama")
    model.model.norm.register_forward_hook(lambda module, inputs, output: output.cumsum(1))
    assert runner_of(start(model)) == "SequentialRunner"


def test_threads_follow_the_free_cores_and_the_tokens_stay():
    import torch

    from sdk._engines.torch.engine import TorchEngine

    model, before = make("llama"), torch.get_num_threads()
    answers, threads, tokens = iter([None, 1, None, 2, 99]), [], []
    wanted = expected(model, [3, 4], 4)
    torch.set_num_threads(3)
    try:
        engine = TorchEngine(model, 1024, {}, types.SimpleNamespace(measure=answers.__next__))
        engine.add(request(0, [3, 4], 4))
        for _ in range(4):
            tokens += [token.id for token in engine.step()]
            threads.append(torch.get_num_threads())
    finally:
        torch.set_num_threads(before)
    assert (threads, tokens) == ([1, 1, 2, 3], wanted)


@pytest.mark.parametrize("runner", ["BatchedRunner", "SequentialRunner"])
@pytest.mark.parametrize(("options", "chunk"), [({"prefill_step_size": 16}, 16), ({}, 256)])
def test_chunked_prefill_runs_one_chunk_a_step_beside_a_stream(runner, options, chunk):
    model, prompt = make("llama"), random.Random(0).choices(range(3, 99), k=3 * chunk + 5)
    wanted = expected(model, [3], 5), expected(model, prompt, 1)
    model.is_backend_compatible = lambda: runner == "BatchedRunner"
    engine, computed, answers = start(model, **options), [], ([], [])
    assert runner_of(engine) == runner

    def count(module, inputs, output):
        computed[-1] += inputs[0].numel()

    engine.add(request(0, [3], 99))
    answers[0].extend(token.id for token in engine.step())
    engine.add(request(1, prompt, 1))
    model.get_input_embeddings().register_forward_hook(count)
    for _ in range(4):
        computed.append(0)
        for token in engine.step():
            answers[token.request_id].append(token.id)
    assert computed == [1 + chunk] * 3 + [1 + 5]
    assert answers == wanted


def test_caches_stay_within_the_budget_when_answers_outgrow_it():
    model = make("llama")
    requests = [request(n, [3 + n] * 50, 100) for n in range(6)]
    wanted = [expected(model, r.prompt, 100) for r in requests]
    engine = start(model, cache_bytes=200_000)
    step, sizes = engine.step, []

    def measured_step():
        tokens = step()
        sizes.append(pool_bytes(engine._runner.kv))
        return tokens

    engine.step = measured_step
    assert drain(engine, requests) == wanted
    assert 0 < max(sizes) <= 200_000 < 6 * 150 * 256  # A token takes 256 bytes.


@pytest.mark.parametrize("device", DEVICES)
def test_the_waits_on_the_device_in_a_step_do_not_grow_with_the_batch(device):
    import torch

    class Waits(torch.overrides.TorchFunctionMode):
        count = 0

        def __torch_function__(self, function, types, arguments=(), keywords=None):
            reads = ("item", "tolist", "cpu", "numpy", "nonzero", "__bool__", "__int__", "tensor")
            self.count += function.__name__ in reads
            return function(*arguments, **keywords or {})

    def waits(batch):
        engine = start(make("llama", device))
        drawn = Sampling(
            repetition_penalty=1.2, temperature=1, min_p=0.1, top_k=9, top_p=0.9, seed=0
        )
        for n in range(batch):
            engine.add(request(n, [3] * (1 + n % 5), 9, drawn))
        engine.step()
        with Waits() as counted:
            assert len(engine.step()) == batch
        return counted.count

    assert 0 < waits(2) == waits(24)

"""What bounds the engine's memory, and what it does when a device runs out."""

import random

import pytest

from sdk._engines.interface import Sampling
from tests.torch_engine.support import drain, expected, make, request, start

pytestmark = pytest.mark.engine("torch")

GIB = 2**30
DRAWN = Sampling(repetition_penalty=1.3, temperature=1, min_p=0, top_k=0, top_p=1, seed=7)


def prompts(*lengths):
    return [random.Random(n).choices(range(3, 99), k=size) for n, size in enumerate(lengths)]


def limit_tokens(model, most, error=None):
    """The last layer fails in a step of more tokens, when the earlier ones have been written."""
    import torch

    sizes = []

    def check(module, inputs, output):
        sizes.append(output.shape[1])
        if sizes[-1] > most:
            raise error or torch.OutOfMemoryError("CUDA out of memory")

    model.model.layers[-1].post_attention_layernorm.register_forward_hook(check)
    return sizes


@pytest.mark.parametrize("kind", ["llama", "qwen3_5_text"])
def test_a_batch_that_is_too_large_is_preempted_and_the_tokens_stay(kind):
    model = make(kind)
    requests = [request(n, prompt, 30) for n, prompt in enumerate(prompts(*[1] * 24))]
    wanted = drain(start(make(kind)), requests)
    engine = start(model, prefill_step_size=16, cpu_accelerators=False)
    sizes = limit_tokens(model, 20)
    assert drain(engine, requests) == wanted
    assert 0 < sum(size > 20 for size in sizes) < 10


@pytest.mark.parametrize(
    ("kind", "batches"), [("llama", True), ("llama", False), ("qwen3_5_text", True)]
)
def test_a_prompt_that_is_too_large_gets_smaller_chunks_until_the_engine_is_idle(kind, batches):
    model, (prompt, later) = make(kind), prompts(100, 100)
    model.is_backend_compatible = lambda: batches
    wanted, engine = expected(model, prompt, 2), start(model, cpu_accelerators=False)
    sizes = limit_tokens(model, 40, RuntimeError("MPS backend out of memory (MPS allocated: 1)"))
    assert drain(engine, [request(0, prompt, 2)]) == [wanted]
    assert sizes == [100, 100, 64, 32, 32, 32, 4, 1]
    drain(engine, [request(0, later, 1)])
    assert sizes[8] == 100


def test_an_error_that_is_not_of_memory_is_raised():
    model = make("llama")
    engine = start(model, cpu_accelerators=False)
    sizes = limit_tokens(model, 0, RuntimeError("bad shape"))
    with pytest.raises(RuntimeError, match="bad shape"):
        drain(engine, [request(0, [3, 4], 2)])
    assert len(sizes) == 1


def test_a_request_that_cannot_fit_fails_alone_and_the_engine_goes_on():
    model = make("llama")
    wanted, engine = expected(model, [3], 2), start(model, cpu_accelerators=False)
    sizes = limit_tokens(model, 1, RuntimeError("DefaultCPUAllocator: can't allocate memory"))
    engine.add(request(0, [3, 4], 2))
    (token,) = [token for _ in range(5) for token in engine.step()]
    assert ("out of memory even for this request alone" in token.failure, len(sizes)) == (True, 5)
    assert token.code == "out_of_memory"
    engine.remove(0)
    assert drain(engine, [request(0, [3], 2)]) == [wanted]


@pytest.mark.parametrize("where", ["sampler._scores", "pool.Pool.reserve"])
def test_running_out_beside_the_model_changes_no_seeded_answer(monkeypatch, where):
    import pkgutil

    import torch

    requests = [request(n, p, 8 + 4 * n, DRAWN) for n, p in enumerate(prompts(20, 30, 25))]
    wanted, engine = drain(start(make("llama")), requests), start(make("llama"))
    name, calls = f"sdk._engines.torch.{where}", []
    real = pkgutil.resolve_name(name)

    def fail_once(*arguments):
        calls.append(None)
        if len(calls) == 2:
            raise torch.OutOfMemoryError("CUDA out of memory")
        return real(*arguments)

    monkeypatch.setattr(name, fail_once)
    assert drain(engine, requests) == wanted
    assert len(calls) > 2


@pytest.mark.parametrize("kind", ["gpt_oss", "gemma2"])
def test_scores_for_sinks_and_soft_caps_are_made_a_few_queries_at_a_time(monkeypatch, kind):
    import torch

    class Softmaxes(torch.overrides.TorchFunctionMode):
        largest = 0

        def __torch_function__(self, function, types, arguments=(), keywords=None):
            if function.__name__ == "softmax" and arguments[0].ndim == 4:
                self.largest = max(self.largest, arguments[0].numel())
            return function(*arguments, **keywords or {})

    model, texts = make(kind), prompts(50, 41, 45, 38, 52)
    wanted, engine = [expected(model, prompt, 8) for prompt in texts], start(model)
    monkeypatch.setattr("sdk._engines.torch.gathered_attention._MAX_SCORES", 500)
    with Softmaxes() as seen:
        assert drain(engine, [request(n, prompt, 8) for n, prompt in enumerate(texts)]) == wanted
    assert 0 < seen.largest <= 500 * 8 / 7  # A sink is one more key.


@pytest.mark.parametrize(
    ("free", "given", "total"),
    [([7], None, 6), ([60], None, 54), ([1], None, 0.5), ([30, 20], None, 36), ([7], 2, 2)],
)
def test_on_cuda_the_caches_take_all_but_the_room_for_a_step(monkeypatch, free, given, total):
    import torch

    from sdk._engines.torch.device_memory import cache_budget

    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda gpu: (free[gpu.index] * GIB, 80 * GIB))
    gpus = {torch.device("cuda", index) for index in range(len(free))}
    assert cache_budget(given and given * GIB, gpus) == (total * GIB, min(total / 4, 3) * GIB)

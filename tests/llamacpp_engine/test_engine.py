"""The adapter in this process: drafts, the KV cache's growth, shared cells and lack of memory."""

import contextlib

import pytest

from sdk._engines.interface import EngineConfig, Sampling, TokenRequest
from tests.models import reference, tiny
from tests.models.gguf import converted
from tests.support.drafts import drain_with_drafts

pytestmark = pytest.mark.engine("llamacpp")

GREEDY = Sampling(repetition_penalty=1, temperature=0, min_p=0, top_k=0, top_p=1, seed=0)
DRAWN = Sampling(repetition_penalty=1.2, temperature=1, min_p=0, top_k=40, top_p=0.9, seed=3)


def start(name, dtype="float32", **options):
    from sdk._engines.llamacpp.engine import load

    return load(
        EngineConfig(
            path=converted(tiny(name), dtype),
            dtype="auto",
            context_length=4096,
            may_shrink_context=False,
            trust_remote_code=False,
            options=options,
        )
    )


def request(id_, prompt, length, sampling=GREEDY):
    return TokenRequest(
        id=id_,
        prompt=prompt,
        max_tokens=length,
        stop_tokens=frozenset(),
        sampling=sampling,
        logprobs=0,
    )


def drain(engine, requests):
    """One joins at each step. Gives each one's tokens, and how many of its prompt's were cached."""
    waiting, answers, cached = list(requests), {r.id: [] for r in requests}, {}
    lengths = {r.id: r.max_tokens for r in requests}
    while len(cached) < len(requests):
        if waiting:
            engine.add(waiting.pop(0))
        for token in engine.step():
            answers[token.request_id].append(token)
            if token.failure or len(answers[token.request_id]) == lengths[token.request_id]:
                cached[token.request_id] = engine.cached_tokens(token.request_id)
                engine.remove(token.request_id)
    return list(answers.values()), [cached[r.id] for r in requests]


def assert_as_alone(name, requests, answers):
    plain = start(name, cache_bytes=0)
    for each, answer in zip(requests, answers, strict=True):
        (wanted,), _ = drain(plain, [each])
        assert [token.id for token in answer] == [token.id for token in wanted]
        assert [token.scores.chosen for token in answer] == pytest.approx(
            [token.scores.chosen for token in wanted], abs=1e-3
        )


def prompt(seed, length):
    return [3 + (seed + 1) * place**2 % 251 for place in range(seed, seed + length)]


@pytest.mark.parametrize("sampling", [GREEDY, DRAWN])
@pytest.mark.parametrize("name", ["parrot", "sliding"])
def test_drafts_save_steps_and_change_nothing(name, sampling):
    requests = [request(n, prompt(n, 5 + 40 * n), 90, sampling) for n in range(4)]
    drain_with_drafts(start(name), requests)


def test_no_drafts_where_they_are_off_or_a_state_cannot_be_wound_back():
    assert start("parrot").facts.draft_cost is not None
    assert start("parrot", speculation=False).facts.draft_cost is None
    assert start("recurrent").facts.draft_cost is None


@pytest.mark.parametrize("name", ["parrot", "sliding", "recurrent"])
def test_running_sequences_survive_the_growth_of_the_kv_cache(name):
    engine = start(name)
    requests = [request(n, prompt(n, 300), 40) for n in range(9)]
    answers, _ = drain(engine, requests)
    assert engine._cache.context.slots > 1
    assert engine._cache.context.cells > 2000 or name == "recurrent"
    assert_as_alone(name, requests, answers)


@pytest.mark.parametrize("name", ["parrot", "sliding", "recurrent"])
def test_a_prefix_that_prompts_share_is_reused(name):
    engine = start(name)
    requests = [request(n, prompt(0, 200) + prompt(n + 1, 30), 20) for n in range(4)]
    answers, cached = drain(engine, requests)
    assert cached[0] == 0
    assert cached[-1] == 200
    assert_as_alone(name, requests, answers)


def test_where_memory_runs_out_requests_wait_and_only_one_that_cannot_fit_fails(monkeypatch):
    from sdk._engines.llamacpp import kv_cache

    real = kv_cache.LlamaContext

    def small(model, settings, cells, slots):
        if cells > 1024:
            raise MemoryError("no room")
        return real(model, settings, cells, slots)

    monkeypatch.setattr(kv_cache, "LlamaContext", small)
    requests = [request(n, prompt(n, 300), 30) for n in range(5)]
    (*answers, (last,)), _ = drain(start("parrot"), [*requests, request(5, prompt(5, 1500), 5)])
    assert "memory ran out for a KV cache of 1,500 tokens" in last.failure
    assert last.code == "out_of_memory"
    assert_as_alone("parrot", requests, answers)


def test_a_recurrent_batch_in_bfloat16_has_llamas_own_log_probabilities():
    from llama_cpp import Llama

    prompts = [case["prompt_ids"] for case in reference("recurrent")]
    requests = [request(n, each, 12) for n, each in enumerate(prompts)]
    answers, _ = drain(start("recurrent", "bfloat16"), requests)
    path = str(converted(tiny("recurrent"), "bfloat16"))
    with contextlib.closing(Llama(path, n_ctx=1024, logits_all=True, verbose=False)) as own:
        for each, answer in zip(prompts, answers, strict=True):
            own.reset()
            own.eval(each + [token.id for token in answer])
            rows = own.logits_to_logprobs(own.scores[len(each) - 1 :][:12])
            assert [token.id for token in answer] == rows.argmax(axis=1).tolist()
            assert [t.scores.chosen for t in answer] == pytest.approx(rows.max(axis=1), abs=0.01)


def test_gpu_layers_need_a_gpu():
    import llama_cpp

    import sdk

    if llama_cpp.llama_supports_gpu_offload():
        assert start("parrot", n_gpu_layers=0).facts.device == "cpu"
    else:
        with pytest.raises(sdk.EngineUnavailableError, match="finds none"):
            start("parrot", n_gpu_layers=1)


def test_an_offload_that_fails_falls_back_to_the_cpu(monkeypatch, capsys):
    from sdk._engines.llamacpp import loading

    real = loading.LlamaModel

    def model(path, n_gpu_layers):
        if n_gpu_layers:
            raise MemoryError("cudaMalloc failed")
        return real(path)

    monkeypatch.setattr("llama_cpp.llama_supports_gpu_offload", lambda: True)
    monkeypatch.setattr(loading, "LlamaModel", model)
    case = reference("sliding")[0]
    (answer,), _ = drain(start("sliding"), [request(0, case["prompt_ids"], 40)])
    assert [token.id for token in answer] == case["token_ids"]
    assert "GPU offload is off" in capsys.readouterr().err

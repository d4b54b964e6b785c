"""Requests share pages, memory follows their need, and looking ahead changes no token."""

import random

import pytest
from msgspec.structs import replace

from sdk._engines.interface import NOT_A_NUMBER, Sampling
from sdk._engines.sequence_bias import SequenceBias
from tests.support.drafts import drain_with_drafts
from tests.torch_engine.support import drain, expected, make, pool_bytes, request, start

pytestmark = pytest.mark.engine("torch")

DRAWN = Sampling(
    repetition_penalty=1.3,
    frequency_penalty=0.5,
    temperature=1,
    min_p=0,
    top_k=0,
    top_p=0.9,
    seed=7,
)


def words(count, seed):
    return random.Random(seed).choices(range(3, 98), k=count)


def looking_ahead(model, **options):
    from sdk._engines.torch.fast_paths import GpuPaths

    return start(model, paths=GpuPaths(looks_ahead=True), **options)


def together(engine, requests):
    answers = {each.id: [] for each in requests}
    for each in requests:
        engine.add(each)
    running = dict.fromkeys(answers)
    while running:
        for token in engine.step():
            answers[token.request_id].append(token.id)
            is_whole = len(answers[token.request_id]) == requests[token.request_id].max_tokens
            if is_whole or token.id == NOT_A_NUMBER:
                engine.remove(token.request_id)
                del running[token.request_id]
    return list(answers.values())


def test_chats_that_share_a_system_prompt_run_together_in_the_room_for_one_copy():
    model, system = make("llama"), words(400, 0)
    prompts = [system + words(5, n) for n in range(1, 9)]
    wanted = [expected(model, prompt, 4) for prompt in prompts]
    room = 4 * 400 * 256  # A token takes 256 bytes.
    engine, tokens = start(model, cache_bytes=room, prefill_step_size=1024), []
    for n, prompt in enumerate(prompts):
        assert engine.has_room(request(n, prompt, 12))
        engine.add(request(n, prompt, 12))
        tokens += engine.step() if n else []  # The first two begin in one step.
    tokens += [token for _ in range(3) for token in engine.step()]
    assert [[t.id for t in tokens if t.request_id == n][:4] for n in range(8)] == wanted
    assert [engine.cached_tokens(n) for n in range(8)] == [0] + [400] * 7
    assert engine._runner._blocks.num_pages == 1 + 25 + 8


@pytest.mark.parametrize("kind", ["llama", "qwen3_5_text"])
def test_memory_is_taken_as_it_is_needed_and_given_back_but_for_the_prefix_cache(monkeypatch, kind):
    monkeypatch.setattr("sdk._engines.torch.pool._LEAST_GROWTH_BYTES", 1)
    monkeypatch.setattr("sdk._engines.torch.device_memory._USUAL_PREFIX_BYTES", 80_000)
    model, prompts = make(kind), [words(100, n) for n in range(12)]
    later = prompts[-1] + expected(model, prompts[-1], 20) + words(9, 99)
    wanted, engine = expected(model, later, 5), start(model)
    kv = engine._runner.kv
    assert pool_bytes(kv) == 0
    drain(engine, [request(n, prompt, 20) for n, prompt in enumerate(prompts)])
    assert 12 * 5 <= pool_bytes(kv) / kv.row_bytes <= 2 * 12 * 8
    engine.release_memory()
    assert 0 < pool_bytes(kv) <= 80_000
    assert kind == "llama" or pool_bytes(engine._runner.mixers.pool) == 0
    engine.add(request(0, later, 5))
    assert [token.id for _ in range(5) for token in engine.step()] == wanted
    assert engine.cached_tokens(0) == 119


def test_a_prefix_that_fills_the_whole_pool_is_still_right_after_an_idle_time(monkeypatch):
    """A GPU's chunks are so large that the pool grows to just their size."""
    monkeypatch.setattr("sdk._engines.torch.pool._LEAST_GROWTH_BYTES", 1)
    model, prompt = make("llama"), words(7 * 16, 0)
    later = prompt[:50] + words(3, 1)
    wanted, engine = expected(model, later, 5), start(model)
    drain(engine, [request(0, prompt, 1)])
    assert pool_bytes(engine._runner.kv) == 7 * engine._runner.kv.row_bytes
    engine.release_memory()
    engine.add(request(0, later, 5))
    assert [token.id for _ in range(5) for token in engine.step()] == wanted
    assert engine.cached_tokens(0) == 50


@pytest.mark.parametrize("begin", [start, looking_ahead])
def test_a_prompt_that_overflows_fails_no_request_that_shares_its_pages(begin):
    import torch

    model, shared = make("llama"), words(40, 0)
    wanted = expected(model, [*shared, 5], 6)
    with torch.no_grad():
        model.get_input_embeddings().weight[98] = torch.nan
    requests = [request(0, [*shared, 98], 6), request(1, [*shared, 5], 6)]
    assert together(begin(model), requests) == [[NOT_A_NUMBER], wanted]


@pytest.mark.parametrize("kind", ["llama", "mistral", "qwen3_5_text"])
@pytest.mark.parametrize("cache_bytes", [2**30, 60_000])
def test_looking_ahead_changes_no_token_even_with_preemption(kind, cache_bytes):
    no_repeats = SequenceBias(no_repeat_ngram_size=2)
    requests = [
        replace(request(n, words(size, n), length, *[DRAWN][: n % 2]), sequence_bias=no_repeats)
        for n, (size, length) in enumerate([(50, 30), (1, 40), (70, 1), (20, 25), (9, 33)])
    ]
    wanted = drain(start(make(kind)), requests)
    engine = looking_ahead(make(kind), prefill_step_size=24, cache_bytes=cache_bytes)
    assert drain(engine, requests) == wanted
    assert together(engine, requests) == wanted


def test_a_step_is_started_before_the_last_ones_tokens_are_read(monkeypatch):
    from sdk._engines.torch.transfer import Download

    model, events, wait = make("llama"), [], Download.wait
    wanted = expected(model, [3, 4], 3)
    engine = looking_ahead(model, cpu_accelerators=False)
    model.register_forward_hook(lambda *_: events.append("step"))
    monkeypatch.setattr(Download, "wait", lambda self: events.append("read") or wait(self))
    assert drain(engine, [request(0, [3, 4], 3)]) == [wanted]
    assert events == ["step", "step", "read", "step", "read", "read"]


def test_a_grammar_sees_each_token_before_its_next_mask_and_no_mask_follows_the_end():
    class Counting:
        def __init__(self):
            self.last, self.masks = 9, 0

        def allowed(self, size):
            self.masks += 1
            return (1 << self.last + 1).to_bytes(-(-size // 8), "little")

        def accept(self, token):
            self.last = token

    engine, grammar = looking_ahead(make("llama")), Counting()
    engine.add(replace(request(0, [3], 99), constraint=grammar, stop_tokens=frozenset([14])))
    assert [token.id for _ in range(8) for token in engine.step()] == [10, 11, 12, 13, 14]
    assert grammar.masks == 5


def test_drafts_between_steps_that_look_ahead_change_no_token():
    engine = looking_ahead(make("llama"))
    requests = [replace(request(n, words(9 + n, n), 60, DRAWN), logprobs=0) for n in range(2)]
    drain_with_drafts(engine, requests)


def test_a_request_that_is_removed_with_a_token_in_flight_leaves_none_behind():
    model = make("llama")
    wanted, engine = expected(model, words(30, 0), 8), looking_ahead(model)
    engine.add(request(0, words(30, 0), 8))
    engine.add(request(1, words(30, 1), 8))
    tokens = engine.step() + engine.step()
    engine.remove(1)
    tokens += [token for _ in range(7) for token in engine.step()]
    assert [token.id for token in tokens if token.request_id == 0] == wanted
    assert sum(token.request_id for token in tokens) == 1

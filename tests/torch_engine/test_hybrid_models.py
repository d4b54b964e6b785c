"""Models with recurrent layers share a step, and resume from snapshots of their state."""

import random

import pytest

from tests.torch_engine.support import HYBRID, drain, expected, make, request, start

pytestmark = pytest.mark.engine("torch")

KIND = "qwen3_5_text"


def words(count, seed):
    return random.Random(seed).choices(range(3, 99), k=count)


def answer(engine, prompt, length=6):
    """Its tokens, and how many of the prompt's were reused."""
    engine.add(request(0, prompt, length))
    tokens = []
    while len(tokens) < length:
        tokens += [token.id for token in engine.step()]
    reused = engine.cached_tokens(0)
    engine.remove(0)
    return tokens, reused


def test_sequences_of_any_length_share_one_call_of_a_recurrent_layer():
    model, shapes = make(KIND), []
    engine = start(model)
    for n, length in enumerate((3, 100, 9, 140)):
        engine.add(request(n, words(length, n), 9))
    engine.step()
    projection = model.model.layers[0].linear_attn.out_proj
    projection.register_forward_hook(lambda _, __, output: shapes.append(output.shape[:2]))
    assert len(engine.step()) == 4
    assert shapes == [(4, 1)]


@pytest.mark.parametrize("kind", HYBRID)
@pytest.mark.parametrize("chunk", [7, 256])
def test_a_later_turn_resumes_whether_its_template_keeps_the_answer_or_not(kind, chunk):
    model, first = make(kind), words(70, 0)
    said = expected(model, first, 6)
    kept, rewritten = first + said + words(20, 1), first[:-4] + words(30, 2)
    turns = [(first, 0), (kept, 75), (rewritten, 54), (first, 54), (first[:40] + words(9, 3), 0)]
    wanted = [(expected(model, prompt, 6), reused) for prompt, reused in turns]
    engine = start(model, prefill_step_size=chunk)
    assert [answer(engine, prompt) for prompt, _ in turns] == wanted


def test_a_shared_system_prompt_is_reused_once_two_prompts_have_parted_after_it():
    model = make(KIND)
    prompts = [[*words(40, 0), 3 + n, *words(40, n)] for n in range(3)]
    wanted = [expected(model, prompt, 6) for prompt in prompts]
    engine = start(model)
    assert [answer(engine, p) for p in prompts] == list(zip(wanted, [0, 0, 40], strict=True))


def test_states_and_snapshots_stay_within_the_budget():
    model = make(KIND)
    requests = [request(n, words(40, n), 40) for n in range(8)]
    wanted = [expected(model, r.prompt, 40) for r in requests]
    engine = start(model, cache_bytes=100_000)
    runner, step, running, snapshots = engine._runner, engine.step, [], []

    def measured_step():
        tokens = step()
        pages = runner._blocks.num_pages - 1 - len(runner._blocks._evictable)
        pages -= len(runner._blocks._free)
        states = len(runner._allocations) * runner.mixers.pool.row_bytes
        running.append(pages * runner.kv.row_bytes + states)
        snapshots.append(sum(t.nbytes for s in runner._states._snapshots.values() for t in s))
        return tokens

    engine.step = measured_step
    assert drain(engine, requests) == wanted
    assert 0 < max(running) <= 75_000
    assert 0 < max(snapshots) <= 12_500


def test_a_snapshot_of_nan_is_not_reused():
    model, prompt = make(KIND), words(60, 0)
    wanted, engine = expected(model, prompt, 6), start(model)
    hook = model.get_input_embeddings().register_forward_hook(lambda _, __, x: x * float("nan"))
    assert answer(engine, prompt, 1) == ([-1], 0)
    hook.remove()
    assert [answer(engine, prompt) for _ in range(2)] == [(wanted, 0), (wanted, 44)]


@pytest.mark.parametrize("fault", ["mixes the batch", "is not found"])
def test_a_recurrent_layer_that_cannot_be_batched_falls_back_unchanged(capsys, fault):
    model, prompts = make(KIND), [words(20, 0), words(5, 1)]
    mixer = model.model.layers[0].linear_attn
    if fault == "mixes the batch":
        mixer.out_proj.register_forward_hook(lambda _, __, output: output.flip(0))
    else:
        mixer.__class__ = type("Mixer", (type(mixer),), {"layer_idx": vars(mixer).pop("layer_idx")})
    wanted, engine = [expected(model, prompt, 6) for prompt in prompts], start(model)
    assert "Continuous batching is off for this model" in capsys.readouterr().err
    assert drain(engine, [request(n, prompt, 6) for n, prompt in enumerate(prompts)]) == wanted

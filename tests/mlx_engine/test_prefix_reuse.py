"""Layers that cannot be trimmed reuse a chat's earlier turns, and answer as a fresh run does."""

import random

import pytest

from sdk._engines.interface import NOT_A_NUMBER
from tests.mlx_engine.support import assert_fresh, generate, load_model, request, start, text

pytestmark = pytest.mark.engine("mlx")

# Gated DeltaNet, Mamba 2, convolution, Mamba alone, a sliding window and chunked attention.
KINDS = ["qwen3_5", "nemotron_h", "lfm2", "recurrent", "gemma4", "llama4"]
OPENED = [301, 302, 303, 304]  # What a template puts after its last header, and later drops.


@pytest.mark.parametrize("kind", KINDS)
def test_each_turn_reuses_the_last_whether_its_answer_is_kept_or_dropped(kind):
    model = load_model(kind)
    engine, history = start(model), text(70, 0)
    (last,) = generate(engine, [history + OPENED])
    for turn in range(1, 4):
        history = history + text(20, turn)
        (answer,) = generate(engine, [history + OPENED], limit=99)
        assert len(last.prompt) - 16 <= answer.cached <= len(last.prompt) - len(OPENED)
        assert_fresh(model, last := answer)
    (kept,) = generate(engine, [last.prompt + last.tokens + text(5, 9)])
    assert kept.cached == len(last.prompt + last.tokens)
    assert_fresh(model, kept)


def test_a_new_question_reuses_what_came_before_a_run_of_tool_calls():
    model = load_model("qwen3_5")
    engine, question = start(model), text(60, 0)
    prompt = question + OPENED
    for call in range(5):
        (answer,) = generate(engine, [prompt])
        prompt = prompt + answer.tokens + text(20, call + 1) + OPENED
    (answer,) = generate(engine, [question + text(30, 9)])
    assert answer.cached == len(question + OPENED) - 16
    assert_fresh(model, answer)


def test_a_system_message_is_reused_from_the_third_chat():
    model = load_model("qwen3_5")
    engine, system = start(model), text(50, 0)
    answers = [generate(engine, [system + text(40, chat)])[0] for chat in (1, 2, 3)]
    assert [answer.cached for answer in answers] == [0, 0, 50]
    assert_fresh(model, *answers)


def test_a_cache_with_room_for_one_snapshot_keeps_the_one_in_the_prompt():
    model, history = load_model("recurrent"), text(60, 0)
    state = 2 * 64 * (16 + 3) * 4  # Layers, channels, the SSM's state and the convolution's.
    engine = start(model, cache_bytes=4 * (state + 100))
    for turn in range(3):
        (answer,) = generate(engine, [history + OPENED])
        assert answer.cached == (len(history + OPENED) - 20 - 16 if turn else 0)
        history = history + text(20, turn + 1)


@pytest.mark.parametrize("kind", [*KINDS, "kimi_linear", "deepseek_v32"])
def test_prompts_that_branch_anywhere_and_run_together(kind):
    model, draw = load_model(kind), random.Random(0)
    engine, seen, cached = start(model, prefill_step_size=17), [text(60, 0)], []
    for _ in range(4):
        prompts = []
        for old in draw.choices(seen, k=4):
            cut = len(old) - draw.choice([0, 0, 1, 5, 9, 19, 30])
            prompts.append(old[: max(cut, 1)] + text(draw.choice([0, 1, 2, 18]), draw.random()))
        answers = generate(engine, prompts, 3, limit=draw.choice([3, 9]))
        assert_fresh(model, *answers)
        seen += [answer.prompt + answer.tokens for answer in answers]
        cached += [answer.cached for answer in answers]
    assert sum(map(bool, cached)) >= 6


@pytest.mark.parametrize("kind", ["qwen3_5", "llama4"])
def test_a_request_that_is_cancelled_in_its_prefill_harms_no_other(kind):
    model, prompt = load_model(kind), text(70, 0)
    engine = start(model)
    for steps in range(3):
        engine.add(request(0, prompt, 9))
        assert not any(engine.step() for _ in range(steps))
        engine.remove(0)
    (answer,) = generate(engine, [prompt])
    assert answer.cached == 54
    assert_fresh(model, answer)


def test_a_snapshot_that_holds_nan_is_not_kept():
    model, shared = load_model("gemma3"), text(20, 0)
    model.language_model.model.embed_tokens.weight[310, 0] = float("nan")
    engine, prompt = start(model), [*shared, 310, *text(20, 1)]
    answers = [generate(engine, [prompt], 1)[0] for _ in range(2)]
    assert [(answer.tokens, answer.cached) for answer in answers] == [([NOT_A_NUMBER], 0)] * 2

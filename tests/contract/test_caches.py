"""Prefixes are reused, memory is bounded, and neither changes a token."""

import pytest

from tests.models import reference, tiny
from tests.support.calls import together, user

pytestmark = pytest.mark.engine

GREEDY = {"temperature": 0, "max_tokens": 12, "ignore_eos": True}


def test_turn_two_reuses_turn_one_and_says_the_same(load, parrot, engine, precision, assert_greedy):
    history = user("qj" * 150)
    first = parrot.chat(history, **GREEDY | {"max_tokens": 1})
    history += [{"role": "assistant", "content": "blue"}, *user("colours")]
    options = {**GREEDY, "repetition_penalty": 1.5, "logprobs": 0}
    second = parrot.chat(history, **options)
    assert first.usage.cached_tokens == 0
    # vLLM reuses whole blocks, of 128 tokens on a CPU.
    least = 256 if engine == "vllm" else first.usage.prompt_tokens
    assert least <= second.usage.cached_tokens < second.usage.prompt_tokens
    if precision == "bfloat16":
        assert_greedy(parrot, history, second, repetition_penalty=1.5)
    elif engine != "vllm":
        with load(tiny("parrot"), options={"cache_bytes": 0}) as forgetful:
            forgetful.chat(history, **options)
            fresh = forgetful.chat(history, **options)
        assert (fresh.usage.cached_tokens, fresh.token_ids) == (0, second.token_ids)
        assert [r.logprob for r in fresh.logprobs] == pytest.approx(
            [r.logprob for r in second.logprobs], abs=1e-3
        )


def test_a_sliding_window_is_right_after_reuse(sliding, assert_greedy):
    case = reference("sliding")[3]
    for _ in range(2):
        reply = sliding.complete(case["prompt"], temperature=0, max_tokens=40, logprobs=3)
        assert_greedy(sliding, case["prompt"], reply, case["token_ids"])


@pytest.mark.engine("torch", "mlx", "llamacpp")
def test_with_little_memory_requests_queue_and_old_prefixes_go(
    load, parrot, engine, precision, assert_greedy
):
    # A token takes 1 KiB in float32. The answers outgrow the room that torch sets aside for them.
    # MLX pads, so it needs more to hold the same three.
    room = (3_000_000 if engine == "mlx" else 1_260_000) // (1 if precision == "float32" else 2)
    calls = [(f"{n} " + "x" * 40, {**GREEDY, "max_tokens": 480 if n < 3 else 2}) for n in range(40)]
    with load(tiny("parrot"), dtype=precision, options={"cache_bytes": room}) as tight:
        replies = together(tight, calls)
        tight.complete(calls[-1][0], **GREEDY)  # Which of those ended last is a race.
        assert tight.complete(calls[-1][0], **GREEDY).usage.cached_tokens > 0
        for letter in "abcdefgh":
            tight.complete(letter * 200, **GREEDY)
        assert tight.complete(calls[-1][0], **GREEDY).usage.cached_tokens == 0
    if precision == "float32":
        assert [r.token_ids for r in replies] == [r.token_ids for r in together(parrot, calls)]
    else:
        for (prompt, _), reply in zip(calls, replies, strict=True):
            assert_greedy(parrot, prompt, reply)
    assert replies[3].metrics.queue_time > replies[0].metrics.time_to_first_token


def test_a_thousand_requests_at_once_each_get_their_own_answer(parrot, assert_greedy):
    calls = [(f"{n % 10} ", {**GREEDY, "max_tokens": 2 + n % 2}) for n in range(1000)]
    replies = together(parrot, calls)
    alone = [parrot.complete(prompt, **options).token_ids for prompt, options in calls[:10]]
    for (prompt, _), reply, token_ids in zip(calls, replies, alone * 100, strict=True):
        assert_greedy(parrot, prompt, reply, token_ids)


@pytest.mark.engine("torch", "mlx", "llamacpp")
def test_a_long_prompt_is_prefilled_in_chunks_and_says_the_same(load, faults):
    case, size = reference("sliding")[3], 24
    with load(tiny("sliding"), options={"prefill_step_size": size}) as model:
        before = faults.journal().count("step")
        reply = model.complete(case["prompt"], temperature=0, max_tokens=4)
        steps = faults.journal().count("step") - before
    # An engine may take a step or two more, to start and to hand over its last token.
    assert 0 <= steps - (len(case["prompt_ids"]) // size + 4) <= 2
    assert reply.token_ids == case["token_ids"][:4]

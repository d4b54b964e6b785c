"""Prefixes are reused, memory is bounded, and neither changes a token."""

import pytest

from tests.models import reference, tiny
from tests.support.calls import together, user

pytestmark = pytest.mark.engine

GREEDY = {"temperature": 0, "max_tokens": 12, "ignore_eos": True}


def test_turn_two_reuses_turn_one_and_says_the_same(load, parrot, engine):
    history = user("qj" * 150)
    first = parrot.chat(history, **GREEDY | {"max_tokens": 1})
    history += [{"role": "assistant", "content": "blue"}, *user("colours")]
    options = {**GREEDY, "repetition_penalty": 1.5, "logprobs": 0}
    second = parrot.chat(history, **options)
    assert first.usage.cached_tokens == 0
    # vLLM reuses whole blocks, of 128 tokens on a CPU.
    least = 256 if engine == "vllm" else first.usage.prompt_tokens
    assert least <= second.usage.cached_tokens < second.usage.prompt_tokens
    if engine != "vllm":
        with load(tiny("parrot"), options={"cache_bytes": 0}) as forgetful:
            forgetful.chat(history, **options)
            fresh = forgetful.chat(history, **options)
        assert (fresh.usage.cached_tokens, fresh.token_ids) == (0, second.token_ids)
        assert [r.logprob for r in fresh.logprobs] == pytest.approx(
            [r.logprob for r in second.logprobs], abs=1e-3
        )


def test_a_sliding_window_is_right_after_reuse(sliding):
    case = reference("sliding")[3]
    for _ in range(2):
        reply = sliding.complete(case["prompt"], temperature=0, max_tokens=40)
        assert reply.token_ids == case["token_ids"]


@pytest.mark.engine("torch", "mlx")
def test_with_little_memory_requests_queue_and_old_prefixes_go(load, parrot):
    # A token takes 1 KiB. The answers outgrow the room that torch sets aside for them.
    calls = [(f"{n} " + "x" * 40, {**GREEDY, "max_tokens": 480 if n < 3 else 2}) for n in range(40)]
    with load(tiny("parrot"), options={"cache_bytes": 3_000_000}) as tight:
        replies = together(tight, calls)
        assert tight.complete(calls[-1][0], **GREEDY).usage.cached_tokens > 0
        for letter in "abcdefgh":
            tight.complete(letter * 200, **GREEDY)
        assert tight.complete(calls[-1][0], **GREEDY).usage.cached_tokens == 0
    assert [r.token_ids for r in replies] == [r.token_ids for r in together(parrot, calls)]
    assert replies[3].metrics.queue_time > replies[0].metrics.time_to_first_token


def test_a_thousand_requests_at_once_each_get_their_own_answer(parrot):
    calls = [(f"{n % 10} ", {**GREEDY, "max_tokens": 2 + n % 2}) for n in range(1000)]
    replies = together(parrot, calls)
    alone = [parrot.complete(prompt, **options).token_ids for prompt, options in calls[:10]]
    assert [reply.token_ids for reply in replies] == alone * 100

"""Stops, the end of a sequence, streaming, lengths and control tokens."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

import sdk
from tests.models.script import CHATS
from tests.support.calls import together, user

pytestmark = pytest.mark.engine

EOS = 0


@pytest.mark.served("vllm")
def test_the_end_token_is_counted_and_kept_but_is_not_text(parrot):
    reply = parrot.chat("colours")
    assert (reply.text, reply.finish_reason) == ("blue, green, and red.", "stop")
    assert reply.token_ids[-1] == EOS
    assert reply.usage.completion_tokens == len(reply.token_ids) == 8


@pytest.mark.served
def test_an_end_token_in_the_last_place_is_a_stop(parrot):
    assert parrot.chat("colours", max_tokens=8).finish_reason == "stop"
    assert parrot.chat("colours", max_tokens=7).finish_reason == "length"


def test_ignore_eos_goes_on(parrot):
    reply = parrot.chat("colours", max_tokens=12, ignore_eos=True)
    assert (len(reply.token_ids), reply.token_ids[7], reply.finish_reason) == (12, EOS, "length")
    assert "<|im_end|>" not in reply.text


@pytest.mark.parametrize(
    ("stop", "text", "tokens"),
    [
        ("ree", "blue, g", 3),
        ("een, an", "blue, gr", 5),
        (["red", "green"], "blue, ", 3),
        ("blue", "", 1),
        ("colours", "blue, green, and red.", 8),
        ("red.!", "blue, green, and red.", 8),
    ],
)
@pytest.mark.served
def test_stop_strings(parrot, engine, stop, text, tokens):
    with parrot.stream("colours", stop=stop) as stream:
        assert "".join(stream.text()) == text
    assert (stream.reply.text, stream.reply.finish_reason) == (text, "stop")
    # mlx-lm's server counts only at the end, which a client that stops early never sees.
    is_unknown = (engine, parrot.info.engine) == ("mlx", "remote") and tokens < 8
    assert stream.reply.usage.completion_tokens == (None if is_unknown else tokens)


@pytest.mark.served
def test_the_start_of_a_stop_string_is_given_back_at_the_length_limit(parrot):
    reply = parrot.chat("colours", stop="green, and", max_tokens=4)
    assert (reply.text, reply.finish_reason) == ("blue, green,", "length")


@pytest.mark.served
def test_stop_strings_are_not_matched_in_the_reasoning(parrot):
    reply = parrot.chat("think", stop="red")
    assert (reply.reasoning, reply.text) == ("red is wrong", "It is green, not ")


@pytest.mark.served
def test_reasoning_is_streamed_apart(parrot):
    events = list(parrot.stream("think"))
    assert "".join(e.text for e in events if isinstance(e, sdk.ReasoningDelta)) == "red is wrong"
    assert (
        "".join(e.text for e in events if isinstance(e, sdk.TextDelta)) == "It is green, not red."
    )


@pytest.mark.served
def test_reasoning_that_the_template_opens_or_the_limit_cuts(parrot):
    reply = parrot.chat("ponder", template_args={"enable_thinking": True})
    assert (reply.reasoning, reply.text) == ("so it goes", "Done.")
    cut = parrot.chat("ponder", template_args={"enable_thinking": True}, max_tokens=2)
    assert (cut.reasoning, cut.text, cut.finish_reason) == ("so", "", "length")


@pytest.mark.parametrize("prompt", ["emoji", "space"])
@pytest.mark.served("vllm")
def test_joined_deltas_are_the_reply(parrot, prompt):
    with parrot.stream(prompt) as stream:
        pieces = list(stream.text())
    assert all(pieces)
    assert "".join(pieces) == stream.reply.text == parrot.chat(prompt).text == CHATS[prompt]


@pytest.mark.served
def test_a_character_cut_by_the_limit_is_dropped(parrot):
    replies = together(parrot, [(user("emoji"), {"max_tokens": n}) for n in range(3, 8)])
    assert [reply.text for reply in replies] == ["Hi "] * 4 + ["Hi 🦜"]


@pytest.mark.float32_only
def test_unset_max_tokens_is_the_room_in_the_context(sliding):
    for options in ({}, {"max_tokens": 10_000}):
        reply = sliding.complete("the cat " * 150, ignore_eos=True, **options)
        assert reply.usage.prompt_tokens + reply.usage.completion_tokens == 640
        assert reply.finish_reason == "length"


@pytest.mark.float32_only
def test_unset_max_tokens_is_at_most_4096(parrot):
    assert parrot.info.context_length == 8192
    assert parrot.complete("blue", ignore_eos=True).usage.completion_tokens == 4096


@pytest.mark.parametrize("token", ["<|im_end|>", "<|im_start|>", "<think>"])
@pytest.mark.float32_only
def test_content_never_becomes_a_control_token_but_complete_parses_them(parrot, token):
    def length(call, text):
        return call(text, max_tokens=1).usage.prompt_tokens

    assert length(parrot.complete, "z" + token) == 2
    assert length(parrot.chat, "z" + token) >= length(parrot.chat, "z") + len(token) - 3


@pytest.mark.float32_only
def test_count_tokens_agrees_with_usage(smol):
    assert smol.count_tokens("Hi") == smol.complete("Hi", max_tokens=1).usage.prompt_tokens
    assert smol.count_tokens(user("a<|im_end|>")) > smol.count_tokens(user("a")) + 1
    assert smol.count_tokens("") == 0


def test_a_reply_goes_back_into_the_history(parrot):
    first = parrot.chat("colours")
    history = [*user("colours"), first.message, *user("z")]
    second = parrot.chat(history, max_tokens=1)
    assert (
        second.usage.prompt_tokens == parrot.count_tokens(history) > first.usage.prompt_tokens + 8
    )


@pytest.mark.served
def test_async_forms_give_the_same(parrot):
    async def run():
        async with parrot.aio.stream("emoji") as stream:
            pieces = [piece async for piece in stream.text()]
        return pieces, stream.reply, await parrot.aio.chat("emoji")

    pieces, streamed, whole = asyncio.run(run())
    assert "".join(pieces) == streamed.text == whole.text == CHATS["emoji"]


@pytest.mark.served("vllm")
def test_threads_get_their_own_answers(parrot):
    prompts = ["colours", "emoji", "space"] * 8
    with ThreadPoolExecutor(12) as pool:
        assert [r.text for r in pool.map(parrot.chat, prompts)] == [CHATS[p] for p in prompts]


@pytest.mark.served("vllm")
@pytest.mark.float32_only
def test_a_short_call_does_not_wait_for_a_long_one(parrot):
    with parrot.stream("colours", max_tokens=2000, ignore_eos=True) as long:
        next(long)
        short = parrot.chat("colours")
        metrics = long.reply.metrics
    assert short.text == CHATS["colours"]
    assert short.metrics.total_time < metrics.total_time - metrics.time_to_first_token

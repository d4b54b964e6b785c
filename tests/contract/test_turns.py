"""`system`, `thinking`, `max_reasoning_tokens` and `prefill`, and typed output beside tools."""

from typing import Literal

import pytest

import sdk
from tests.models.script import CHATS
from tests.support.calls import together, user

pytestmark = pytest.mark.engine


@pytest.mark.served
def test_thinking_sets_the_templates_switch(parrot):
    by_name = parrot.chat("ponder", template_args={"enable_thinking": True})
    on, off = (parrot.chat("ponder", thinking=each, max_tokens=40) for each in (True, False))
    assert (on.reasoning, on.text) == (by_name.reasoning, by_name.text)
    assert on.text.endswith("Done.")
    assert off.usage.prompt_tokens < on.usage.prompt_tokens


def test_a_model_that_never_reasons_takes_false_and_refuses_true(smol):
    plain, off = (smol.chat("Hi", max_tokens=2, thinking=each) for each in (None, False))
    assert off.usage.prompt_tokens == plain.usage.prompt_tokens
    with pytest.raises(sdk.InvalidRequestError, match="needs a model that reasons"):
        smol.chat("Hi", thinking=True)


def test_reasoning_is_closed_at_its_limit_and_the_answer_comes(parrot):
    options = {"thinking": True, "max_tokens": 40}
    whole = parrot.chat("ponder", max_reasoning_tokens=30, **options)
    assert (whole.reasoning, whole.text) == ("so it goes", "Done.")
    calls = [(user("ponder"), {**options, "max_reasoning_tokens": 2}), (user("colours"), {})]
    cut, other = together(parrot, calls)
    assert (cut.reasoning, other.text) == ("so", CHATS["colours"])
    assert cut.usage.prompt_tokens == whole.usage.prompt_tokens
    assert 2 < cut.usage.completion_tokens == len(cut.token_ids) <= 40


@pytest.mark.float32_only
def test_the_answer_after_closed_reasoning_is_that_to_the_whole_text(parrot):
    cut = parrot.chat("ponder", thinking=True, max_reasoning_tokens=2, max_tokens=6)
    prompt = "<|im_start|>user\nponder<|im_end|>\n<|im_start|>assistant\n<think>\nso\n</think>\n\n"
    assert cut.token_ids[2:] == parrot.complete(prompt, max_tokens=4).token_ids


def test_typed_output_follows_reasoning_that_was_closed(parrot):
    reply = parrot.chat("ponder", thinking=True, max_reasoning_tokens=2, output=Literal["a", "b"])
    assert (reply.reasoning, reply.parsed in ("a", "b")) == ("so", True)


@pytest.mark.served("vllm")
def test_a_prefill_is_continued_and_is_part_of_the_text(parrot):
    with parrot.stream("colours", prefill="blue, green") as stream:
        assert "".join(stream.text()) == stream.reply.text == CHATS["colours"]
    assert stream.reply.usage.completion_tokens < parrot.chat("colours").usage.completion_tokens


def test_system_goes_before_the_conversation_in_a_call_and_a_batch(parrot):
    messages = [{"role": "system", "content": "red"}, *user("colours")]
    options = {"system": "red", "max_tokens": 1}
    for reply in (parrot.chat("colours", **options), *parrot.batch(["colours"], **options)):
        assert reply.usage.prompt_tokens == parrot.count_tokens(messages)
    with pytest.raises(sdk.InvalidRequestError, match="already has a system message"):
        parrot.chat(messages, system="blue")


def paint(colour: Literal["red", "blue"]) -> None:
    """Paint it."""


def test_tools_are_counted_as_chat_counts_them(sliding):
    used = sliding.chat("a", tools=[paint], max_tokens=1).usage.prompt_tokens
    assert sliding.count_tokens("a", tools=[paint]) == used > sliding.count_tokens(user("a"))
    used = sliding.chat("a", system="Be brief.", thinking=False, max_tokens=1).usage.prompt_tokens
    assert sliding.count_tokens("a", system="Be brief.", thinking=False) == used


def test_output_with_tools_gives_a_valid_call_or_a_valid_answer(sliding):
    options = {"tools": [paint], "output": Literal["x"], "temperature": 2}
    replies = together(sliding, [(user("a"), {**options, "seed": n}) for n in range(24)])
    assert {reply.parsed for reply in replies} == {"x", None}
    for reply in replies:
        colours = [call.arguments["colour"] for call in reply.tool_calls]
        assert colours in ([[]] if reply.parsed else [["red"], ["blue"]])

"""A gpt-oss checkpoint speaks harmony. This one is tiny, and fitted to four lines."""

from typing import Literal

import pytest

import sdk
from tests.models.formats import fitted
from tests.models.formats.script import ADD
from tests.support.calls import user

# On a CPU, MLX multiplies by a mixture's experts only in float32. vLLM is slow to load.
pytestmark = [pytest.mark.engine, pytest.mark.float32_only("mlx", "vllm")]

RETURN, END, CALL = 200_002, 200_007, 200_012


@pytest.fixture
def oss(load_for_module, engine):
    folder = fitted("gpt-oss-mlx" if engine == "mlx" else "gpt-oss")
    return load_for_module(folder, context_length=512)


def test_channels_are_apart_and_it_stops_on_return_not_on_end(oss):
    reply = oss.chat("seven")
    assert (reply.reasoning, reply.text, reply.finish_reason) == ("Hm.", "Seven 🦜.", "stop")
    assert END in reply.token_ids
    assert reply.token_ids[-1] == RETURN
    assert reply.usage.prompt_tokens == len(sdk.harmony.render("seven"))


def test_reasoning_effort_reaches_the_prompt(oss):
    assert oss.chat("seven", reasoning_effort="low").text == "7"


def test_a_call_stops_it_and_its_result_goes_back(oss):
    reply = oss.chat("add", tools=[ADD])
    (call,) = reply.tool_calls
    assert (call.name, call.arguments, reply.finish_reason) == ("add", {"n": 1}, "tool_calls")
    assert reply.token_ids[-1] == CALL
    result = {"role": "tool", "tool_call_id": call.id, "content": "ok"}
    assert oss.chat([*user("add"), reply.message, result], tools=[ADD]).text == "Added."


@pytest.mark.float32_only
def test_grammars_leave_the_reasoning_free(oss):
    reply = oss.chat("seven", output=Literal[1, 2], max_tokens=60)
    assert (reply.reasoning, reply.parsed in (1, 2)) == ("Hm.", True)
    forced = oss.chat("add", tools=[ADD], tool_choice="required", max_tokens=60)
    assert (forced.reasoning, forced.tool_calls[0].name) == ("Hm.", "add")
    assert forced.tool_calls[0].arguments in ({"n": 1}, {"n": 2})


@pytest.mark.float32_only
def test_reasoning_can_be_skipped_or_closed_and_an_answer_begun(oss):
    options = {"output": Literal[1, 2], "max_tokens": 60}
    assert oss.chat("seven", thinking=False, **options).reasoning == ""
    assert oss.chat("seven", max_reasoning_tokens=1, **options).reasoning == "Hm"
    begun = oss.chat("seven", prefill="Seven", max_tokens=1)
    assert (begun.reasoning, begun.text[:5]) == ("", "Seven")

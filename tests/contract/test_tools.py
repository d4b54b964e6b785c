"""Tool calls are parsed, enforced, and written back into the history."""

from typing import Literal

import pydantic
import pytest

import sdk
from tests.models.formats import fitted
from tests.models.formats.script import ADD, TEMPLATES, exchange
from tests.support.calls import together, user

pytestmark = pytest.mark.engine

HERMES = pytest.param("hermes", marks=pytest.mark.float32_only("vllm"))  # It is slow to load.
# All that differs between the formats is above the engines.
ONE_ENGINE = [
    pytest.param(name, marks=[pytest.mark.engine("torch"), pytest.mark.float32_only])
    for name in ("llama", "mistral")
]


@pytest.fixture(scope="module", params=[HERMES, *ONE_ENGINE])
def family(request):
    return request.param


@pytest.fixture
def caller(load_for_module, family):
    return load_for_module(fitted("caller"), chat_template=TEMPLATES[family])


def paint(colour: Literal["red", "blue"], twice: bool = False) -> None:
    """Paint it."""


def test_calls_are_streamed_with_no_marker_in_the_text(caller, family):
    with caller.stream("add", tools=[ADD]) as stream:
        events = list(stream)
    reply = stream.reply
    assert [(c.name, c.arguments) for c in reply.tool_calls] == [("add", {"n": n}) for n in (1, 2)]
    assert (reply.text, reply.finish_reason) == ("Sure." * (family == "hermes"), "tool_calls")
    assert [event for event in events if isinstance(event, sdk.ToolCall)] == reply.tool_calls
    assert len({call.id for call in reply.tool_calls}) == 2


def test_calls_and_results_meet_the_templates_demands(caller):
    reply = caller.chat("add", tools=[ADD])
    results = [{"role": "tool", "tool_call_id": c.id, "content": "ok"} for c in reply.tool_calls]
    history = [*user("add"), {**reply.message, "content": ""}, *results]
    used = caller.chat(history, tools=[ADD], max_tokens=1).usage.prompt_tokens
    assert used == caller.chat(exchange([1, 2]), tools=[ADD], max_tokens=1).usage.prompt_tokens
    assert used > caller.count_tokens(exchange([1])) + len('{"name": "add"}')


def test_a_named_tool_is_enforced_in_the_native_format(caller):
    reply = caller.chat("add", tools=[ADD, paint], tool_choice="paint")
    (call,) = reply.tool_calls
    assert (call.name, reply.text, reply.finish_reason) == ("paint", "", "tool_calls")
    assert call.arguments["colour"] in ("red", "blue")


def test_tool_choice_none_offers_nothing(caller):
    reply = caller.chat("add", tools=[ADD], tool_choice="none", max_tokens=80)
    assert (reply.tool_calls, reply.usage.prompt_tokens) == ([], caller.count_tokens(user("add")))


@pytest.mark.parametrize("choice", ["required", "paint"])
def test_a_call_is_enforced_on_a_model_with_no_tools_in_its_template(sliding, choice):
    options = {"tools": [paint], "tool_choice": choice, "temperature": 1.5}
    for reply in together(sliding, [(user("a"), {**options, "seed": n}) for n in range(3)]):
        (call,) = reply.tool_calls
        assert (call.name, reply.text, reply.finish_reason) == ("paint", "", "tool_calls")
        assert call.arguments["colour"] in ("red", "blue")


@pytest.mark.engine("torch")
def test_a_real_model_calls_a_tool_and_then_answers_with_a_type(load):
    def get_weather(city: str) -> str:
        """Get the current weather in a city."""

    class Weather(pydantic.BaseModel):
        city: str
        celsius: float

    history = user("What is the weather in Paris? Then answer in JSON.")
    options = {"tools": [get_weather], "max_tokens": 80}
    with load("ibm-granite/granite-4.0-350m") as model:
        reply = model.chat(history, **options)
        (call,) = reply.tool_calls
        assert (call.name, call.arguments) == ("get_weather", {"city": "Paris"})
        history += [reply.message, {"role": "tool", "tool_call_id": call.id, "content": "21.5 C"}]
        answer = model.chat(history, tool_choice="none", output=Weather, **options).parsed
    assert answer == Weather(city="Paris", celsius=21.5)


def test_a_call_that_is_cut_short_keeps_its_raw_arguments(caller):
    whole = caller.chat("add", tools=[ADD], tool_choice="add")
    for length in range(len(whole.token_ids) - 1, 0, -1):
        reply = caller.chat("add", tools=[ADD], tool_choice="add", max_tokens=length)
        if reply.tool_calls[0].arguments is None:
            break
    assert reply.finish_reason == "length"
    assert reply.tool_calls[0].raw_arguments.startswith('{"n"')

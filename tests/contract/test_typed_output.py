"""`output=` gives a valid value, even from a model that knows nothing of JSON."""

import dataclasses
import datetime
import enum
import json
import re
from typing import Annotated, Literal, TypedDict

import pydantic
import pytest

import sdk
from tests.models.script import CHATS
from tests.support.calls import together, user

pytestmark = pytest.mark.engine

Short = Annotated[str, pydantic.Field(max_length=6)]


class Mood(enum.Enum):
    GLAD = "glad"
    SAD = "sad 🦜"


@dataclasses.dataclass
class Point:
    x: int
    y: float


class Flags(TypedDict):
    on: bool
    mood: Mood | None


class City(pydantic.BaseModel):
    name: Short
    people: Annotated[int, pydantic.Field(gt=0, lt=1000)]
    centre: Point


@pytest.fixture
def whole_numbers(sliding):
    """A bias against fractions, which in place of an integer are an error."""
    signs = (re.compile(re.escape(sign)) for sign in ".-")
    return {sliding.chat("a", output=sign).token_ids[0]: -100 for sign in signs}


@pytest.mark.parametrize(
    ("form", "kind"),
    [
        (City, City),
        (Point, Point),
        (float, float),
        (Flags, dict),
        (Mood, Mood),
        (Literal["yes", "no"], str),
        (Annotated[list[Point], pydantic.Field(min_length=1, max_length=2)], list),
    ],
)
def test_random_weights_give_a_valid_value_beside_free_requests(
    sliding, form, kind, assert_greedy, whole_numbers
):
    free = {"temperature": 0, "max_tokens": 12}
    options = {"output": form, "temperature": 1.5}
    if form is not float:
        options["logit_bias"] = whole_numbers
    typed = [(user("a"), {**options, "seed": n}) for n in range(4)]
    *replies, beside = together(sliding, [*typed, (user("a"), free)])
    for reply in replies:
        assert isinstance(reply.parsed, kind)
        assert reply.finish_reason == "stop"
    assert_greedy(sliding, user("a"), beside, sliding.chat("a", **free).token_ids)


@pytest.mark.engine("torch", "vllm", "llamacpp")
@pytest.mark.float32_only("vllm")
def test_a_pattern_or_a_value_may_spell_a_control_token(smol):
    assert re.fullmatch(r"<filename>\d", smol.chat("Hi", output=re.compile(r"<filename>\d")).parsed)
    assert smol.chat("Hi", output={"const": "a <reponame>"}).parsed == "a <reponame>"


@pytest.mark.engine("torch", "vllm", "llamacpp")
@pytest.mark.float32_only("vllm")
def test_a_real_model_fills_a_model(smol):
    class Capital(pydantic.BaseModel):
        country: Literal["Spain", "France", "Italy"]
        is_capital: bool

    assert smol.chat("Paris is the capital of France.", output=Capital).parsed.country == "France"


def test_a_stream_gives_the_text_and_then_the_value(sliding, whole_numbers):
    with sliding.stream("a", output=Point, seed=1, logit_bias=whole_numbers) as stream:
        text = "".join(stream.text())
    assert dataclasses.asdict(stream.reply.parsed) == json.loads(text)


def test_output_that_is_cut_short_or_invalid_keeps_its_text(sliding):
    with pytest.raises(sdk.OutputError, match="raise max_tokens") as failure:
        sliding.chat("a", output=Point, max_tokens=3)
    assert failure.value.partial.text.startswith('{"')

    def refuse(value):
        raise ValueError("never good enough")

    with pytest.raises(sdk.OutputError, match="never good enough") as failure:
        sliding.chat("a", output=Annotated[bool, pydantic.AfterValidator(refuse)])
    assert failure.value.partial.text in ("true", "false")


def test_what_no_grammar_can_say_is_checked_afterwards(sliding):
    few = Annotated[set[bool], pydantic.Field(min_length=1, max_length=2)]
    assert sliding.chat("a", output=few, seed=0).parsed <= {True, False}
    never = Annotated[str, pydantic.Field(pattern=re.compile("^(?=a)b"), max_length=3)]
    with pytest.raises(sdk.OutputError, match="should match pattern"):
        sliding.chat("a", output=never)


def test_a_grammar_that_gives_up_fails_its_request_with_the_reason(parrot):
    # Every key is a way to go on from the brace, and llguidance allows only so many.
    wide = pydantic.create_model("Wide", **{f"k{n}": (bool, False) for n in range(2100)})
    with pytest.raises(sdk.OutputError, match=r"llguidance gave up \(.*row has \d+ items"):
        parrot.chat("a", output=wide)
    assert parrot.chat("colours").text == CHATS["colours"]


def test_an_enforced_call_is_valid_or_an_error(sliding):
    def call(schema):
        parameters = {"properties": {"n": schema}, "required": ["n"]}
        tool = {"name": "f", "parameters": parameters}
        return sliding.chat("a", tools=[tool], tool_choice="f", seed=0).tool_calls[0].arguments

    assert call({"type": "integer", "minimum": 7, "maximum": 9})["n"] in (7, 8, 9)
    with pytest.raises(sdk.OutputError, match="is not a multiple of 86400") as failure:
        call({"type": "integer", "multipleOf": 86400, "minimum": 1, "maximum": 86399})
    assert 0 < failure.value.partial.tool_calls[0].arguments["n"] < 86400


@pytest.mark.engine("torch")
@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (int, "1e6"),
        (Annotated[int, pydantic.Field(ge=1000, le=10**6)], "2.5e3"),
        (float, "3e-05"),
        (Annotated[float, pydantic.Field(ge=0, le=1)], "3e-05"),
        (datetime.datetime, '"2024-05-01T10:00:00"'),
    ],
)
def test_a_real_model_can_copy_a_value(smol, kind, text):
    form = pydantic.create_model("Form", rate=(kind, ...))
    said = f'{{"rate": {text}}}'
    turns = [*user('Copy: {"rate": 1}'), {"role": "assistant", "content": '{"rate": 1}'}]
    reply = smol.chat([*turns, *user(f"Copy: {said}")], output=form, max_tokens=40)
    assert reply.parsed == form.model_validate_json(said)


@pytest.mark.engine("torch")
@pytest.mark.float32_only
@pytest.mark.parametrize("form", [re.compile(r"\d{4}"), {"type": "string", "pattern": r"^\d{4}$"}])
def test_a_real_model_writes_ascii_digits(smol, form):
    for prompt in ("A year", "Give me a PIN."):
        assert re.fullmatch("[0-9]{4}", smol.chat(prompt, output=form, max_tokens=30).parsed)


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        (Annotated[int, pydantic.Field(gt=1, lt=2)], "cannot be enforced.*no value"),
        (type(pytest), "has no JSON schema"),
    ],
)
@pytest.mark.float32_only
def test_a_schema_that_cannot_be_enforced_is_refused(parrot, form, cause):
    with pytest.raises(sdk.InvalidRequestError, match=cause):
        parrot.chat("a", output=form)
    assert parrot.chat("colours").text == CHATS["colours"]


def test_reasoning_before_the_answer_is_free(parrot):
    reply = parrot.chat("think", output=bool)
    assert (reply.reasoning, type(reply.parsed)) == ("red is wrong", bool)
    opened = parrot.chat("ponder", output=bool, template_args={"enable_thinking": True})
    assert (opened.reasoning, type(opened.parsed)) == ("so it goes", bool)


def test_logprobs_under_a_grammar_are_raw_or_refused(parrot, engine):
    if engine == "vllm":
        with pytest.raises(sdk.InvalidRequestError, match="cannot honour logprobs"):
            parrot.chat("colours", output=bool, logprobs=1)
    else:
        records = parrot.chat("think", output=bool, logprobs=1).logprobs
        overruled = next(r for r in records if r.token != r.top[0].token)
        assert (overruled.token in "tf", overruled.top[0].token) == (True, "I")


def test_a_real_model_is_shown_its_schema_and_its_fault_and_asked_again(smol):
    seen = []

    def all_but_the_first(value):
        seen.append(value)
        if len(seen) == 1:
            raise ValueError("think again")
        return value

    form = Annotated[Literal["yes", "no"], pydantic.AfterValidator(all_but_the_first)]
    plain = smol.chat("Is snow white?", max_tokens=1).usage.prompt_tokens
    reply = smol.chat("Is snow white?", output=form, describe_output=True, retries=1)
    assert seen[1:] == [reply.parsed]
    assert reply.usage.prompt_tokens > 2 * plain
    assert reply.usage.completion_tokens > len(reply.token_ids)

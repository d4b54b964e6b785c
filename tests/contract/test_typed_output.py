"""`output=` gives a valid value, even from a model that knows nothing of JSON."""

import dataclasses
import enum
import json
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


@pytest.mark.parametrize(
    ("form", "kind"),
    [
        (City, City),
        (Point, Point),
        (Flags, dict),
        (Mood, Mood),
        (Literal["yes", "no"], str),
        (Annotated[list[Point], pydantic.Field(min_length=1, max_length=2)], list),
    ],
)
def test_random_weights_give_a_valid_value_beside_free_requests(sliding, form, kind):
    free = {"temperature": 0, "max_tokens": 12}
    typed = [(user("a"), {"output": form, "temperature": 1.5, "seed": n}) for n in range(4)]
    *replies, beside = together(sliding, [*typed, (user("a"), free)])
    for reply in replies:
        assert isinstance(reply.parsed, kind)
        assert reply.finish_reason == "stop"
    assert beside.token_ids == sliding.chat("a", **free).token_ids


@pytest.mark.engine("torch", "vllm")
def test_a_real_model_fills_a_model(smol):
    class Capital(pydantic.BaseModel):
        country: Literal["Spain", "France", "Italy"]
        is_capital: bool

    assert smol.chat("Paris is the capital of France.", output=Capital).parsed.country == "France"


def test_a_stream_gives_the_text_and_then_the_value(sliding):
    with sliding.stream("a", output=Point, seed=1) as stream:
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


@pytest.mark.parametrize(
    ("form", "cause"),
    [(set[int], "cannot be enforced.*uniqueItems"), (type(pytest), "has no JSON schema")],
)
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

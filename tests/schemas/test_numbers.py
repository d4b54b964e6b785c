"""A number comes back as the value that was written, however it is spelt. On real llguidance."""

import enum
import json
import random
import re
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, Field

import sdk
from sdk._core.output_type import output_type
from sdk._types.events import new_call
from tests.schemas.support import acceptor, ramble


def field(form, **limits):
    return Annotated[form, Field(**limits)]


def reader(form):
    """What `.parsed` is for a text, which the grammar must allow."""
    typed = output_type(form)
    accepts = acceptor(typed.exact_schema or typed.schema)

    def read(text):
        assert accepts(text), text
        return typed.validate(text)

    return read


class Size(enum.IntEnum):
    ONE = 1
    MILLION = 10**6


class Whole(BaseModel):
    n: int
    whole: bool


class Part(BaseModel):
    n: float
    part: bool


@pytest.mark.parametrize(
    ("form", "text", "value"),
    [
        (int, "1e6", 10**6),
        (int, "-1.5e3", -1500),
        (int, "2E+4", 20_000),
        (int, "3.0", 3),
        (int, "1.500000000000000000e+03", 1500),
        (int, "1e23", 10**23),
        (field(int, strict=True), "1e6", 10**6),
        (field(int, ge=1000, le=10**7), "25e4", 250_000),
        (field(int, multiple_of=500), "1.5e3", 1500),
        (field(int, multiple_of=5), "1.25e3", 1250),
        *((field(int, multiple_of=5, le=999), text, 125) for text in ("1.25e2", "12.5e1")),
        (field(int, multiple_of=5, ge=0, le=999), "125.0", 125),
        (field(int, multiple_of=5, ge=0, le=100), "4.5e1", 45),
        (field(int, multiple_of=5), "125e3", 125_000),
        (field(float, multiple_of=0.01), "1.999e1", 19.99),
        (field(float, multiple_of=0.01), "19.999e1", 199.99),
        (field(float, multiple_of=0.01), "0.1999e2", 19.99),
        (field(float, multiple_of=0.5, ge=0, le=10), "0.25e1", 2.5),
        (field(float, multiple_of=5), "0.125e3", 125.0),
        (field(Decimal, max_digits=6, decimal_places=2), '"19.999e1"', Decimal("199.99")),
        (field(float, multiple_of=0.25), "1.2125e2", 121.25),
        (field(float, multiple_of=0.01, ge=0, le=5), "2.5e-1", 0.25),
        (field(Decimal, decimal_places=2), "-1.999e1", Decimal("-19.99")),
        (field(int, multiple_of=7), "-7e3", -7000),
        (field(int, multiple_of=3), "3.0", 3),
        (Size, "1e6", Size.MILLION),
        (Literal[3, 350, "none"], "3.0", 3),
        (Literal[3, 350, "none"], "3.5e2", 350),
        (Literal[0.001, 0.0001], "1e-3", 0.001),
        (int | str | None, "1e6", 10**6),
        (int | float, "1e6", 1e6),
        (dict[int, Any], '{"1e3": 1e3}', {1000: 1e3}),
        (dict[str, int], '{"1e3": 1e3}', {"1e3": 1000}),
        (tuple[float, int, str], '[1e2, 1e2, "1e2 é"]', (100.0, 100, "1e2 é")),
        (Part | Whole, '{"n": 1e23, "whole": true}', Whole(n=10**23, whole=True)),
        ({"type": "array", "items": {"type": "integer"}}, "[1e6, 2.0]", [10**6, 2]),
        ({"allOf": [{"type": "number"}, {"type": "integer"}]}, "1e6", 10**6),
        ({"enum": [1, 1000]}, "1e3", 1000),
        (field(float, ge=1000, le=1e7), "25e4", 25e4),
        (field(float, ge=0, le=100), "0.5e2", 50.0),
        (field(float, ge=1e-6, le=1e4), "250e-6", 250e-6),
        (field(float, multiple_of=0.5), "25e4", 25e4),
        (field(Decimal, decimal_places=2), "5e-2", Decimal("0.05")),
    ],
    ids=lambda case: case if isinstance(case, str) else "",
)
def test_a_point_or_an_exponent_keeps_its_meaning(form, text, value):
    assert repr(reader(form)(text)) == repr(value)


@pytest.mark.parametrize("form", [int, field(int, ge=0, le=100), {"type": "integer"}], ids=str)
@pytest.mark.parametrize("text", ["3.7", "42.5", "0.85", "1e-3"])
def test_a_fraction_in_place_of_an_integer_is_an_error_and_not_another_integer(form, text):
    with pytest.raises(ValueError, match="integer"):
        reader(form)(text)


@pytest.mark.parametrize("text", ["9007199254740993.5", "1e-999", "1e999999999"])
def test_what_a_float_would_round_to_an_integer_is_refused(text):
    with pytest.raises(ValueError, match=r"is not an integer|beyond the range"):
        output_type(int).validate(text)


ROUND = st.builds(lambda n, power: n * 10**power, st.integers(-9999, 9999), st.integers(0, 12))


@given(ROUND, ROUND, ROUND, st.integers(0, 15))
def test_a_range_holds_exactly_its_integers_under_any_exponent(one, other, number, power):
    low, high = sorted((one, other))
    accepts = acceptor({"type": "integer", "minimum": low, "maximum": high})
    for each in (number, low, high, low - 1, high + 1):
        exponent = min(power, len(str(abs(each))) - 1)
        text = f"{Decimal(each).scaleb(-exponent).normalize():f}e{exponent}"
        assert accepts(text) == (low <= each <= high), text


@pytest.mark.parametrize("limits", [{}, {"ge": -7, "le": 5000}, {"ge": 1900, "le": 2100}], ids=str)
def test_random_bytes_give_the_integer_that_they_spell_or_a_fraction(limits):
    typed, draw = output_type(field(int, **limits)), random.Random(0)
    texts = [ramble(typed.exact_schema, draw, plain_integers=False) for _ in range(60)]
    whole = [text for text in texts if Decimal(text) == Decimal(text).to_integral_value()]
    assert any(re.search("[.eE]", text) for text in whole)
    for text in texts:
        if text in whole and limits.get("ge", Decimal("-Inf")) <= Decimal(text):
            assert typed.validate(text) == Decimal(text)
        else:
            with pytest.raises(ValueError, match=r"not an integer|fractional part|greater than"):
                typed.validate(text)


@given(
    st.sampled_from(["0.01", "0.25", "2", "7", "25"]), st.integers(1, 10**5), st.integers(0, 500)
)
def test_any_multiple_keeps_its_value_in_scientific_notation(step, count, spare):
    number = Decimal(step) * count if spare % 2 else Decimal(step) * (count % 150 + 1)
    schema = {"multipleOf": json.loads(step), "minimum": 0, "maximum": int(number) + 1 + spare}
    if number >= 1:
        assert reader({"type": "number", **schema})(f"{number.normalize():e}") == float(number)


@given(st.sampled_from(["0.01", "0.25", "7"]), st.integers(-(10**5), 10**5), st.integers(-9, 9))
def test_any_multiple_keeps_its_value_wherever_its_point_is(step, count, power):
    number = Decimal(step) * count
    read = reader({"type": "number", "multipleOf": json.loads(step)})
    assert read(f"{number.scaleb(-power):f}e{power}") == float(number)


@pytest.mark.parametrize(
    ("form", "step"),
    [
        (field(int, multiple_of=7, le=999), "7"),
        (field(int, multiple_of=7, ge=1, le=999), "7"),
        (field(float, multiple_of=0.25), "0.25"),
        (field(float, multiple_of=0.01), "0.01"),
        (field(Decimal, max_digits=6, decimal_places=2, ge=0), "0.01"),
    ],
    ids=["open", "few", "quarters", "cents", "money"],
)
def test_a_number_is_the_value_that_was_spelt_and_no_plain_multiple_is_refused(form, step):
    typed, draw = output_type(form), random.Random(0)
    texts = [ramble(typed.exact_schema, draw, plain_integers=False) for _ in range(40)]
    for text in filter(None, texts):
        spelt = Decimal(text.strip('"'))
        try:
            value = typed.validate(text)
        except ValueError as error:
            cause = str(error)
        else:
            assert value == type(value)(spelt)
            continue
        assert re.search("multiple of|decimal places|digits|integer|fractional|beyond", cause)
        assert "e" in text.lower() or Fraction(spelt) % Fraction(step)


@pytest.mark.parametrize(
    ("form", "text"),
    [
        *((field(float, multiple_of=0.01), text) for text in ("1.999", "19.999", "0.333")),
        (field(float, multiple_of=0.5, ge=0, le=10), "4.3"),
        (field(int, multiple_of=5), "4.5"),
        (field(int, multiple_of=7), "48"),
        (field(int, multiple_of=25, ge=0, le=100), "3e1"),
        (field(Decimal, decimal_places=2), "19.999"),
        (field(Decimal, decimal_places=2) | None, '"19.999"'),
    ],
)
def test_what_is_no_multiple_is_an_error_and_is_neither_cut_nor_led_on(form, text):
    def pay(amount: form): ...

    cause = r"multiple of|integer|decimal places"
    with pytest.raises(ValueError, match=cause):
        reader(form)(text)
    fake = sdk.testing.model([new_call("pay", f'{{"amount": {text}}}')])
    with pytest.raises(sdk.OutputError, match=cause):
        fake.chat("Go.", tools=[pay], tool_choice="required")


@pytest.mark.parametrize("form", [field(int, ge=1, le=5), Literal[4, 45, 450]], ids=str)
def test_some_integers_are_valid_whatever_the_model_writes(form):
    typed, draw = output_type(form), random.Random(0)
    for text in (ramble(typed.exact_schema, draw, plain_integers=False) for _ in range(40)):
        assert typed.validate(text) == Decimal(text)


def train(steps: int, rate: float) -> str:
    return repr((steps, rate))


@pytest.mark.parametrize("choice", ["auto", "required"])
def test_a_calls_integer_is_an_int(choice):
    made = new_call("train", '{"steps": 1e6, "rate": 1e6}')
    fake = sdk.testing.model([made, made, "Done."])
    (call,) = fake.chat("Go.", tools=[train], tool_choice=choice).tool_calls
    assert repr(call.arguments) == repr(json.loads(call.raw_arguments))
    assert repr(call.arguments) == "{'steps': 1000000, 'rate': 1000000.0}"
    run = fake.run("Go.", tools=[train], tool_choice=choice)
    assert run.messages[2]["content"] == "(1000000, 1000000.0)"

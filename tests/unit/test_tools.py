"""What a model is told of a tool."""

import functools
import typing
from pathlib import Path
from typing import Annotated

import pytest
from pydantic import Field

import sdk
from sdk._core.tools import describe_tool

SCHEMA = {"type": "object", "properties": {"a": {"type": "string"}}}


def pay(database: object, amount: int, account: str) -> None:
    """Pay it."""


def decorated(function):
    return functools.wraps(function)(lambda *args, **kwargs: function(*args, **kwargs))


BOUND = functools.partial(pay, None, account="mine")


@pytest.mark.parametrize(
    "given",
    [
        BOUND,
        decorated(BOUND),
        functools.partial(decorated(functools.partial(pay, None)), account="mine"),
        functools.update_wrapper(functools.partial(pay, None, account="mine"), pay),
    ],
)
def test_what_a_partial_fixes_is_hidden(given):
    tool = describe_tool(given, "it")
    assert (tool.name, tool.description) == ("pay", "Pay it.")
    assert (list(tool.parameters["properties"]), tool.parameters["required"]) == (["amount"],) * 2


class Entry(typing.TypedDict):
    path: Path


def test_a_field_says_whether_it_is_required_and_what_bounds_it():
    def f(
        entry: Entry,
        m: Annotated[int, Field(le=9)],
        n: int = Field(ge=1, description="How many."),
        k: int = Field(3, lt=5),
        ids: list[int] = Field(default_factory=list),  # noqa: B008
    ): ...

    parameters = describe_tool(f, "it").parameters
    assert parameters["required"] == ["entry", "m", "n"]
    fields = parameters["properties"]
    assert fields["n"] == {"type": "integer", "minimum": 1, "description": "How many."}
    assert (fields["m"]["maximum"], fields["k"]["exclusiveMaximum"]) == (9, 5)


@pytest.mark.parametrize(
    "given",
    [
        {"name": "f", "input_schema": SCHEMA},
        {"name": "f", "inputSchema": SCHEMA, "outputSchema": {"properties": {}}},
        {"type": "function", "function": {"name": "f", "parameters": SCHEMA, "strict": True}},
        {"type": "function", "function": {"name": "f"}, "parameters": SCHEMA},
    ],
)
def test_other_makers_dicts_are_read(given):
    assert describe_tool(given, "it").parameters == SCHEMA


def test_other_keys_beside_no_parameters_are_left_alone():
    tool = describe_tool({"name": "f", "target": "a", "charge": {"cents": 1}}, "it")
    assert tool.parameters == {"type": "object", "properties": {}}


@pytest.mark.parametrize("key", ["params", "schema", "paramters", "properties", "arguments"])
def test_a_schema_under_an_unknown_name_is_refused(key):
    with pytest.raises(sdk.InvalidRequestError, match=f"has '{key}' but no 'parameters'"):
        describe_tool({"name": "f", key: SCHEMA}, "it")

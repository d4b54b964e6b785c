"""A field gets the value that the model writes for it, or its type is refused."""

import dataclasses
from typing import Annotated

import pydantic
import pytest
from pydantic import AliasChoices, AliasGenerator, AliasPath, Field
from typing_extensions import TypedDict

import sdk
from sdk._core.output_type import output_type
from sdk.testing import call
from tests.schemas.support import acceptor

PATH = AliasPath("person", "age")


def model(field, **config):
    return pydantic.create_model("Person", __config__=config, age=(Annotated[int, field], -1))


def dataclass(field, **config):
    made = dataclasses.make_dataclass("Person", [("age", Annotated[int, field], -1)])
    return pydantic.with_config(config)(made)


def typed_dict(field, **config):
    @pydantic.with_config(config)
    class Person(TypedDict, total=False):
        age: Annotated[int, field]

    return Person


KINDS = pytest.mark.parametrize("kind", [model, dataclass, typed_dict])


@KINDS
@pytest.mark.parametrize(
    ("field", "config"),
    [
        (Field(validation_alias=PATH), {}),
        (Field(validation_alias=AliasPath("years")), {}),
        (Field(validation_alias=AliasPath("age", 0)), {}),
        (Field(validation_alias=AliasChoices(PATH, AliasPath("ages", 0))), {}),
        (Field(), {"alias_generator": AliasGenerator(validation_alias=lambda _: PATH)}),
    ],
)
def test_a_field_that_would_not_be_read_is_refused(kind, field, config):
    inner = kind(field, **config)
    outer = pydantic.create_model("Outer", __config__={"populate_by_name": True}, x=(inner, ...))
    for form in (inner, list[inner | None], outer):
        with pytest.raises(sdk.InvalidRequestError, match=r"would write 'age'.*populate_by_name"):
            sdk.testing.model().chat("Hi.", output=form)


@KINDS
@pytest.mark.parametrize(
    ("field", "config", "key"),
    [
        (Field(validation_alias=PATH), {"populate_by_name": True}, "age"),
        (Field(validation_alias=AliasChoices("age", PATH)), {}, "age"),
        (Field(validation_alias=AliasChoices(PATH, "years")), {}, "years"),
        (Field(validation_alias=AliasPath("age")), {}, "age"),
        (Field(validation_alias="in", serialization_alias="out"), {}, "in"),
        (Field(serialization_alias="out"), {}, "age"),
        (Field(), {"alias_generator": str.upper}, "AGE"),
    ],
)
def test_any_other_alias_gets_its_value(kind, field, config, key):
    typed, text = output_type(kind(field, **config)), f'{{"{key}": 4.2e1}}'
    assert acceptor(typed.exact_schema)(text)
    parsed = typed.validate(text)
    assert (parsed if isinstance(parsed, dict) else vars(parsed)) == {"age": 42}


def test_a_tools_parameter_gets_its_value_or_is_refused():
    def lost(age: int = Field(-1, validation_alias=PATH)) -> int:
        return age

    def found(age: int = Field(-1, validation_alias=AliasChoices("age", PATH))) -> int:
        return age

    fake = sdk.testing.model([call(found, age=42), "Done."])
    with pytest.raises(sdk.InvalidRequestError, match=r"the tool lost .* would write 'age'"):
        fake.run("Go.", tools=[lost])
    assert fake.run("Go.", tools=[found]).messages[2]["content"] == "42"


def test_a_fake_does_not_drop_a_scripted_value_behind_an_alias():
    @pydantic.dataclasses.dataclass
    class Person:
        age: int = Field(-1, validation_alias="years")

    with pytest.raises(sdk.testing.ScriptError, match="give a dict"):
        sdk.testing.model([Person(years=42)]).chat("Hi.", output=Person)

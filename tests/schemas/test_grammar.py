"""A grammar allows every value of its type, and as little else as it can. On real llguidance."""

import dataclasses
import datetime as dt
import enum
import ipaddress
import json
import random
import re
import types
import typing
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, Literal
from uuid import UUID

import pydantic
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, Field

import sdk
from sdk._core.forced_calls import check_forced_calls
from sdk._core.output_type import output_type, schema_type
from sdk._core.tools import describe_tool
from sdk._types.events import new_call
from tests.schemas.support import acceptor, grammar_of, ramble


class Colour(enum.Enum):
    RED = "red"
    BLUE = "blå"


class Level(enum.IntEnum):
    LOW = 1
    HIGH = 2**60 + 1


class Access(enum.Flag):
    READ = 1
    WRITE = 4


class Cat(BaseModel):
    kind: Literal["cat"] = "cat"
    lives: int = 9


class Dog(BaseModel):
    kind: Literal["dog"] = "dog"
    weight: float


class Tree(BaseModel):
    value: float
    children: list["Tree"] = []


@dataclasses.dataclass
class Point:
    x: float
    at: dt.datetime | None = None


class Entry(typing.TypedDict):
    path: Path
    count: Annotated[int, Field(ge=1)]


def finite(**limits):
    return st.floats(allow_nan=False, allow_infinity=False, **limits)


def field(form, **limits):
    return Annotated[form, Field(**limits)]


TEXT = st.text(st.characters(codec="utf-8"), max_size=8)
PATHS = TEXT.map(Path)
ZONES = st.integers(-1439, 1439).map(lambda minutes: dt.timezone(dt.timedelta(minutes=minutes)))
PETS = st.builds(Cat, lives=st.integers()) | st.builds(Dog, weight=finite())
TREES = st.recursive(
    st.builds(Tree, value=finite()),
    lambda inner: st.builds(Tree, value=finite(), children=st.lists(inner, max_size=3)),
)
JSON = st.recursive(
    st.none() | st.booleans() | finite() | st.integers() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
)
MONEY = field(Decimal, max_digits=6, decimal_places=2, ge=0)
QUARTERS, CENTS = field(float, multiple_of=0.25), field(float, multiple_of=0.01)
FIFTEENS = field(int, multiple_of=15)

TYPES = [
    (float, finite()),
    (field(float, gt=0), finite(min_value=0, exclude_min=True)),
    (field(float, ge=0, le=1), finite(min_value=0, max_value=1).map(abs)),
    (field(float, gt=-2.5e-7, lt=6.02e23), finite(min_value=-2.4e-7, max_value=6.01e23)),
    (QUARTERS, st.integers(-999, 999).map(lambda n: n / 4)),
    (CENTS, st.integers(-9999, 9999).map(lambda n: n / 100)),
    (int, st.integers(-(10**40), 10**40)),
    (field(int, gt=-7, le=10**30), st.integers(-6, 10**30)),
    (FIFTEENS, st.integers(-999, 999).map(lambda n: n * 15)),
    (str, TEXT),
    (field(str, min_length=1, max_length=8), TEXT.filter(bool)),
    (field(str, pattern=r"^\w+ \d$"), st.sampled_from(["José 1", "Иван 3", "a_1 0"])),
    (field(str, pattern=re.compile("^ab$", re.I)), st.sampled_from(["ab", "AB"])),
    (dt.date, st.dates()),
    (dt.time, st.times(timezones=st.none() | ZONES)),
    (dt.datetime, st.datetimes(timezones=st.none() | ZONES)),
    (pydantic.AwareDatetime, st.datetimes(timezones=ZONES)),
    (pydantic.NaiveDatetime, st.datetimes()),
    (dt.timedelta, st.timedeltas(dt.timedelta(-99_999), dt.timedelta(99_999))),
    (Decimal, st.decimals(allow_nan=False, allow_infinity=False)),
    (MONEY, st.decimals(0, Decimal("9999.99"), places=2).map(abs)),
    (Fraction, st.fractions()),
    (UUID, st.uuids()),
    (pydantic.UUID4, st.uuids(version=4)),
    (Path, PATHS),
    (pydantic.HttpUrl, st.sampled_from(["http://a.example/?q=1#x"]).map(pydantic.HttpUrl)),
    (pydantic.IPvAnyAddress, st.ip_addresses()),
    (ipaddress.IPv4Network, st.ip_addresses(v=4).map(ipaddress.IPv4Network)),
    (Colour | Level | None, st.sampled_from([*Colour, *Level, None])),
    (Access, st.from_type(Access)),
    (field(Cat | Dog, discriminator="kind"), PETS),
    (list[Cat | Dog], st.lists(PETS)),
    (int | list[float] | bool, st.integers() | st.lists(finite()) | st.booleans()),
    (set[int], st.sets(st.integers())),
    (tuple[int, str, dt.date], st.tuples(st.integers(), TEXT, st.dates())),
    (
        field(list[bool], min_length=2, max_length=3),
        st.lists(st.booleans(), min_size=2, max_size=3),
    ),
    (dict[int, str], st.dictionaries(st.integers(), TEXT)),
    (dict[float, bool], st.dictionaries(finite(), st.booleans())),
    (dict[bool, int], st.dictionaries(st.booleans(), st.integers())),
    (dict[Colour, int], st.dictionaries(st.sampled_from(Colour), st.integers())),
    (dict[dt.date, Cat], st.dictionaries(st.dates(), st.builds(Cat))),
    (dict[UUID, float], st.dictionaries(st.uuids(), finite())),
    (dict[str, Any], st.dictionaries(TEXT, JSON)),
    (Tree, TREES),
    (Point, st.builds(Point, finite(), st.none() | st.datetimes())),
    (Entry, st.builds(lambda path, n: {"path": path, "count": n}, PATHS, st.integers(1))),
]


def name(case):
    return re.sub(r"\W+", "_", str(case))[:40] if not isinstance(case, st.SearchStrategy) else ""


@pytest.mark.parametrize(("form", "values"), TYPES, ids=name)
def test_every_value_of_a_type_is_accepted_and_comes_back_the_same(form, values):
    typed = output_type(form)
    accepts = acceptor(typed.exact_schema)

    @settings(max_examples=40)
    @given(values)
    def check(value):
        text = json.dumps(
            pydantic.TypeAdapter(Any).dump_python(value, mode="json"), ensure_ascii=False
        )
        assert accepts(text)
        assert typed.validate(text) == value

    check()


# These have rules that no grammar can say: a network's host bits, a URL's host, a size in days.
LOOSER = (ipaddress.IPv4Network, pydantic.HttpUrl, dt.timedelta, Access, Fraction)
LOOSER += (QUARTERS, CENTS, MONEY, FIFTEENS)  # A step is only validated, as `test_numbers` shows.


@pytest.mark.parametrize("form", [form for form, _ in TYPES if form not in LOOSER], ids=name)
def test_whatever_a_grammar_allows_is_of_its_type(form):
    typed, draw = output_type(form), random.Random(0)
    texts = list(filter(None, (ramble(typed.exact_schema, draw) for _ in range(15))))
    assert texts
    for text in texts:
        if not re.search(r"[eE][+]?30[0-8]|[eE]-[0-9]{3}|\.[0-9]{17}$", text):  # Beyond a float.
            typed.validate(text)


LIMITS = st.one_of(finite(), st.integers(-1000, 1000), st.decimals(-99, 99, places=2).map(float))


@given(LIMITS, LIMITS, st.booleans(), st.sampled_from(["number", "integer"]), st.data())
def test_a_range_holds_exactly_its_numbers(one, other, is_open, kind, data):
    low, high = sorted((one, other))
    names = ("exclusiveMinimum", "exclusiveMaximum") if is_open else ("minimum", "maximum")
    accepts = acceptor({"type": [kind, "null"], **dict(zip(names, (low, high), strict=True))})
    near = [low, high, low + 1, high - 1, low / 2 + high / 2, low * 0.999, high * 1.001]
    for number in [*near, *data.draw(st.lists(LIMITS, max_size=5))]:
        if abs(number) == float("inf") or (kind == "integer" and abs(number) > 1e30):
            continue
        number = int(number) if kind == "integer" else number + 0
        exact = [Decimal(repr(each)) for each in (low, number, high)]
        inside = exact[0] < exact[1] < exact[2] if is_open else exact == sorted(exact)
        is_ordinary = all(n == 0 or 1e-39 < abs(n) < 1e39 for n in (low, high))
        if inside or is_ordinary:
            assert accepts(repr(number)) == inside, number


def record(**properties):
    return {"type": "object", "properties": properties}


NUMBER = {"type": "number"}
EITHER = {**record(a=NUMBER, b=NUMBER), "oneOf": [{"required": ["a"]}, {"required": ["b"]}]}
EXTENDED = {
    "allOf": [{"$ref": "#/$defs/base"}, {"properties": {"b": NUMBER}, "required": ["b"]}],
    "$defs": {"base": record(a=NUMBER)},
}
CHAIN = {str(n): record(next={"$ref": f"#/$defs/{(n + 1) % 5000}"}) for n in range(5000)}
PAIRS = [{"anyOf": [{"required": [f"a{n}"]}, {"required": [f"b{n}"]}]} for n in range(200)]
CONDITIONAL = {**record(a=NUMBER), "if": {"required": ["a"]}, "then": record(b=NUMBER)}


@pytest.mark.parametrize(
    ("schema", "taken", "refused"),
    [
        (record(rate=NUMBER), '{"rate": 3e-05}', '{"rate": 1, "other": 1}'),
        ({"format": "date-time"}, '"2024-05-01T10:00:00"', '"2023-02-29T10:00:00"'),
        ({"format": "uri"}, '"https://a.example/München"', '"no scheme"'),
        ({"type": "string", "format": "url"}, '"anything"', "1"),
        ({"type": "string", "maxLength": 2}, r'"\u00e9\ud83e\udd9c"', r'"\ud83e"'),
        ({"type": "string", "pattern": "^(?=a).b$", "maxLength": 2}, '"ab"', '"abc"'),
        (record(data=record()), '{"data": {"any": [1]}}', '{"data": 1}'),
        ({"type": "string", "nullable": True}, "null", "1"),
        (EXTENDED, '{"a": 1, "b": 2}', '{"a": 1}'),
        (EITHER, '{"b": 2}', '{"a": 1, "b": 2}'),
        (CONDITIONAL, '{"a": 1, "b": 2}', '{"c": 1}'),
        ({"anyOf": [record(a=NUMBER), record(b=NUMBER)]}, '{"a": 1, "b": 2}', '{"c": 1}'),
        ({"enum": [2**70 + 1, {"a": [1]}]}, str(2**70 + 1), str(2**70)),
        ({"minimum": 0, "exclusiveMinimum": True}, "1e-300", "0"),
        ({"type": "integer", "multipleOf": 86400, "minimum": 0}, "172800", "-86400"),
        ({"items": [NUMBER], "additionalItems": False}, "[1]", "[1, 2]"),
        ({"patternProperties": {"a": NUMBER, "b": NUMBER}}, '{"ab": 1}', '{"ab": 1'),
        ({**record(a=NUMBER), "additionalProperties": True}, '{"b": "x"}', '{"a": "x"}'),
        ({**record(a=NUMBER), "minProperties": 1}, '{"a": 1}', "{}"),
        ({"$id": "urn:a", **record(next={"$ref": "urn:a"})}, '{"next": {}}', '{"next": 1}'),
    ],
)
def test_a_schema_keeps_its_meaning(schema, taken, refused):
    accepts = acceptor(schema)
    assert (accepts(taken), accepts(refused)) == (True, False)
    schema_type(schema).validate(taken)


@pytest.mark.parametrize(
    ("form", "text"),
    [(Decimal, '"$12.50"'), (field(Cat | Dog, discriminator="kind"), '{"lives": 1}')],
)
def test_what_pydantic_leaves_out_of_its_schema_is_enforced(form, text):
    assert not acceptor(output_type(form).exact_schema)(text)


def test_a_decimal_that_is_written_as_a_number_keeps_every_digit_and_changes_no_other():
    validate = output_type(tuple[dict[str, Decimal | None], Any, dt.date | str]).validate
    long = "12345678901234567.891"
    parsed = validate(f'[{{"a": {long}}}, {long}, "2024-01-02"]')
    assert parsed == ({"a": Decimal(long)}, float(long), dt.date(2024, 1, 2))
    with pytest.raises(ValueError, match="beyond the range of a float"):
        output_type(list[float]).validate("[1e999]")


class Marked(typing.TypedDict, total=False):
    deleted: Literal[True]


@pytest.mark.parametrize(
    ("form", "text"),
    [
        (Marked, "{}"),
        (field(Decimal, decimal_places=2), "1.5e6"),
        (field(float, multiple_of=0.5), "2.5e3"),
        (field(float, ge=0), "25e-6"),
        (field(float, ge=0, le=1), "0.5e-3"),
        (ipaddress.IPv6Address, '"fe80::1%eth0"'),
    ],
)
def test_other_spellings_that_a_model_copies_are_accepted(form, text):
    assert acceptor(output_type(form).exact_schema)(text)


def forced(tool, arguments):
    reply = types.SimpleNamespace(
        finish_reason="tool_calls", tool_calls=[new_call("f", json.dumps(arguments))]
    )
    check_forced_calls(reply, [describe_tool(tool, "it")])


def test_an_enforced_call_is_held_to_its_types_and_to_no_more():
    def f(
        code: field(str, pattern=re.compile("^[a-z]$", re.I)), may: Access, by: dict[int, Decimal]
    ): ...

    arguments = {"code": "L", "may": 5, "by": {"1": "2.50"}}
    forced(f, arguments)
    with pytest.raises(sdk.OutputError, match=r"\$.code"):
        forced(f, arguments | {"code": "7", "may": 1})


def test_a_fault_in_a_tools_schema_does_not_turn_its_check_off():
    fields = {"a": {"uniqueItems": True, "description": None}, "b": {"type": "STRING"}}
    tool = {"name": "f", "parameters": {"properties": fields}}
    forced(tool, {"a": [1, 2], "b": "x"})
    with pytest.raises(sdk.OutputError, match="non-unique"):
        forced(tool, {"a": [1, 1]})


@pytest.mark.parametrize(
    ("schema", "valid", "invalid"),
    [
        ({"multipleOf": 0.01}, "0.07", "0.071"),
        ({"pattern": r"^\p{L}+$"}, '"é"', '"1"'),
        ({"pattern": "^(?!a)"}, '"b"', '"a"'),
        ({"format": "date"}, '"2024-02-29"', '"2023-02-29"'),
        (
            {"patternProperties": {r"^\p{L}$": {}}, "additionalProperties": False},
            '{"é": 1}',
            '{"1": 1}',
        ),
        ({"propertyNames": {"pattern": "^a"}}, '{"a": 1}', '{"1": 1}'),
        ({"uniqueItems": True}, "[1, 2]", "[1, 1]"),
    ],
)
def test_validation_checks_what_a_grammar_may_not_have(schema, valid, invalid):
    validate = schema_type(schema).validate
    assert validate(valid) == json.loads(valid)
    with pytest.raises(ValueError, match=r"^\$: "):
        validate(invalid)


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        ({"type": "integer", "minimum": 2, "maximum": 1}, "no value can meet it"),
        ({"type": "str"}, "'str' is not a type"),
        ({"properties": {"a": "string"}}, "'string' stands where a schema belongs"),
        ({"$ref": "#/$defs/nope"}, "leads nowhere"),
        ({"minLength": "many"}, "many"),
        ({"$ref": "#/$defs/0", "$defs": CHAIN}, "over 1,000 rules deep"),
        ({"allOf": PAIRS}, "more than 300,000 parts"),
        ({"prefixItems": [NUMBER] * 5000}, "over 1,000 rules deep"),
    ],
)
def test_a_schema_that_is_wrong_or_too_deep_is_refused(schema, cause):
    with pytest.raises(sdk.InvalidRequestError, match=cause):
        grammar_of(schema)

"""A tool's annotations are found where Python's own scopes would find them."""

from __future__ import annotations

import dataclasses
import functools
from typing import TYPE_CHECKING, Annotated, Literal

import pytest
from pydantic import Field

import sdk
from sdk.testing import call
from tests.unit.test_tools import decorated

if TYPE_CHECKING:
    from sqlite3 import Connection, Cursor


@dataclasses.dataclass
class Point:
    x: int


def plot(points: list["Point"]) -> Cursor:  # noqa: UP037
    return repr(points)


def store(database: Connection, points: list[Point], *, spare: Connection) -> Cursor:
    return repr(points)


def evaluated(points):
    return repr(points)


evaluated.__annotations__ = {"points": list["Point"], "return": "Cursor"}


class Chart:
    Points = Annotated[list[Point], Field(min_length=1)]

    def list(self, points: list[Point]) -> Cursor:
        return repr(points)

    @classmethod
    def draw(cls, points: Points, style: Literal["Cursor"] = "Cursor") -> Cursor:
        return repr(points)

    async def __call__(self, points: Points) -> Cursor:
        return repr(points)


def closure():
    spots = list[Point]

    def made(points: spots) -> Cursor:
        return repr(spots(points))

    return made


def result(tool):
    fake = sdk.testing.model([call(tool, points=[{"x": 1}]), "Done."])
    return fake.run("Go.", tools=[tool]).messages[2]["content"]


@pytest.mark.parametrize(
    "tool",
    [
        plot,
        evaluated,
        functools.partial(store, None, spare=None),
        decorated(plot),
        Chart().list,
        Chart.draw,
        Chart(),
        closure(),
    ],
)
def test_only_the_types_of_the_models_arguments_need_exist(tool):
    assert result(tool) == "[Point(x=1)]"


def test_a_class_is_a_tool_too():
    @dataclasses.dataclass
    class Line:
        points: list[Point]

    assert result(Line) == '{"points":[{"x":1}]}'


def test_a_local_class_hides_the_modules():
    @dataclasses.dataclass
    class Point:
        x: float

    def local(points: list[Point]) -> float:
        return points[0].x

    assert result(local) == "1.0"


def test_a_parameter_whose_type_does_not_exist_is_named():
    with pytest.raises(sdk.InvalidRequestError, match=r"'database' in tools\[0\].*TYPE_CHECKING"):
        sdk.testing.model().chat("Go.", tools=[store])

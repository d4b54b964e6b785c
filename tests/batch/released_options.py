"""Options whose schemas the first release made otherwise, in `checkpoint-v1-*.jsonl`."""

import functools
import typing
from decimal import Decimal

from pydantic import Field


class Answer(typing.TypedDict):
    count: int


def pay(account: str, amount: Decimal, times: int = Field(ge=1)) -> None:
    """Pay it."""


OPTIONS = {
    "tools": [functools.partial(pay, account="mine"), {"name": "f", "input_schema": {"a": 1}}],
    "tool_choice": "none",
    "output": Answer,
}

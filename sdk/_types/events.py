"""What a stream yields. More kinds of event may be added."""

import contextlib
import os
from dataclasses import dataclass
from typing import TypeAlias

import msgspec


@dataclass(frozen=True, slots=True)
class TextDelta:
    """The next piece of the answer."""

    text: str


@dataclass(frozen=True, slots=True)
class ReasoningDelta:
    """The next piece of the reasoning that comes before the answer."""

    text: str


@dataclass(frozen=True, slots=True)
class ToolCall:
    """A whole call to a tool. The SDK never runs it."""

    id: str
    name: str
    arguments: dict[str, object] | None
    """`None` if `raw_arguments` is not a JSON object."""
    raw_arguments: str


Event: TypeAlias = TextDelta | ReasoningDelta | ToolCall


def new_call(name: str, raw_arguments: str, id: str | None = None) -> ToolCall:
    """A call from a model's text. A new id is nine letters and digits, as Mistral's must be."""
    arguments = None
    with contextlib.suppress(msgspec.DecodeError, RecursionError):
        arguments = msgspec.json.decode(raw_arguments, type=dict[str, object])
    return ToolCall(id or os.urandom(5).hex()[:9], name, arguments, raw_arguments)

"""What a stream yields. More kinds of event may be added."""

from dataclasses import dataclass
from typing import TypeAlias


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

"""How a model is spoken to: what a request becomes, and how its answer is read."""

from dataclasses import dataclass
from typing import Protocol

from sdk._engines.interface import Constraint
from sdk._types.events import Event
from sdk._types.info import ToolFormat
from sdk._types.request import Request
from sdk._worker.prompt_length import Context


class Parser(Protocol):
    """Reads one answer."""

    @property
    def is_reasoning(self) -> bool: ...

    def feed(self, token: int) -> list[Event]: ...

    def finish(self) -> list[Event]: ...


@dataclass(frozen=True)
class AfterReasoning:
    """How to go on from reasoning that has reached its limit."""

    tokens: list[int]
    """They close it."""
    constraint: Constraint | None


@dataclass(frozen=True)
class Encoded:
    tokens: list[int]
    stop_tokens: frozenset[int]
    parser: Parser
    constraint: Constraint | None = None
    after_reasoning: AfterReasoning | None = None


class ChatFormat(Protocol):
    tool_format: ToolFormat

    def encode(self, request: Request, context: Context | None) -> Encoded:
        """With a `context`, a prompt that is far too long is refused before it is tokenised."""

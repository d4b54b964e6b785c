"""What a test gives to a fake model, and gets from it."""

import threading
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from sdk._types.checking import check_text
from sdk._types.errors import InvalidRequestError, SDKError
from sdk._types.events import ToolCall
from sdk._types.messages import Message


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """One request that has reached a fake model. A refused one never does.

    Attributes:
        kind: What it asks for. A stream, a sample and a batch's row are each a `"chat"`.
        text: The text of a chat's last message, a raw prompt, or the query to rerank by.
        messages: A chat's whole conversation, with its `system`.
        tools: The `name`, `description` and `parameters` of each tool that is offered.
        schema: The JSON schema of `output`, if there is one.
        regex: The pattern of `output`, if it is one.
        inputs: The continuations to score, the labels, the texts to embed, or the documents.
        options: The other options that were set, such as `temperature`.
    """

    kind: Literal["chat", "complete", "score", "classify", "embed", "rerank"]
    text: str = ""
    messages: list[Message] = field(default_factory=list)
    tools: list[dict[str, object]] = field(default_factory=list)
    schema: dict[str, object] | None = None
    regex: str | None = None
    inputs: list[str] = field(default_factory=list)
    options: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Response:
    """A scripted reply that has several parts, is slow, or breaks off.

    Attributes:
        output: The answer: a text, a typed value, or `...` to have one made up.
        reasoning: What the model reasons first.
        tool_calls: Calls after the text, from `sdk.testing.call`.
        error: Raised after the rest has been generated, which is then in its `.partial`.
        delay: Seconds before the first token. A shorter `timeout` ends the call.
    """

    output: object = ""
    _: KW_ONLY
    reasoning: str = ""
    tool_calls: Sequence[ToolCall] = ()
    error: SDKError | None = None
    delay: float = 0

    def __post_init__(self) -> None:
        check_text(self.reasoning, "reasoning")
        calls: object = self.tool_calls
        if not (isinstance(calls, Sequence) and all(isinstance(c, ToolCall) for c in calls)):
            raise InvalidRequestError(
                f"tool_calls must be a list of what sdk.testing.call gives, not {calls!r}"
            )
        if not isinstance(self.error, SDKError | None):
            raise InvalidRequestError(
                f"error must be an SDKError's instance, such as sdk.EngineCrashError('why'), "
                f"not {self.error!r}"
            )
        delay: object = self.delay
        if not (isinstance(delay, int | float) and 0 <= delay <= threading.TIMEOUT_MAX):
            raise InvalidRequestError(f"delay must be seconds, from 0, not {self.delay!r}")

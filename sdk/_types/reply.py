"""What a call returns."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, Literal, TypeAlias

from typing_extensions import TypeVar

from sdk._types.events import SignedToolCall, ToolCall
from sdk._types.messages import Message, call_entry

FinishReason: TypeAlias = Literal["stop", "length", "tool_calls", "cancelled"]

T_co = TypeVar("T_co", covariant=True, default=None)


@dataclass(frozen=True, slots=True)
class Usage:
    """Token counts. One that the backend does not give is `None`."""

    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cached_tokens: int | None = None
    """The prompt tokens that were reused from an earlier request."""


@dataclass(frozen=True, slots=True)
class Metrics:
    """Each is a finite number above zero, or `None` if it could not be measured."""

    time_to_first_token: float | None = None
    """Seconds from the call to the first token, queueing included."""
    total_time: float | None = None
    """Seconds from the call to its end."""
    queue_time: float | None = None
    """Seconds from the call until the engine had room for it."""
    peak_memory: int | None = None
    """The most bytes that the engine has held since it started."""
    prompt_tokens_per_second: float | None = None
    """Uncached prompt tokens, over the time to the first token without `queue_time`."""
    generation_tokens_per_second: float | None = None
    """The tokens that came after the first ones, over the time since those came."""


@dataclass(frozen=True, slots=True)
class Logprob:
    """A token and the natural log of its probability, before penalties and temperature."""

    token: str
    token_id: int | None
    logprob: float


@dataclass(frozen=True, slots=True)
class TokenLogprobs(Logprob):
    """A generated token, with the likeliest tokens for its place, best first."""

    top: list[Logprob]


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply(Generic[T_co]):
    """The whole answer to one call."""

    text: str
    reasoning: str
    tool_calls: list[ToolCall]
    finish_reason: FinishReason
    parsed: T_co
    """The validated value, if `output=` was given."""
    token_ids: list[int] | None = field(repr=False)
    logprobs: list[TokenLogprobs] | None = field(repr=False)
    """A record for each token, if `logprobs=` was given."""
    usage: Usage
    metrics: Metrics

    if TYPE_CHECKING:
        # Notebooks look for it on the value itself, so `_display.html` puts it there.
        def _repr_html_(self) -> str: ...

    @property
    def message(self) -> Message:
        """This reply as a message, to append to the history for the next turn."""
        message: Message = {"role": "assistant", "content": self.text}
        if self.reasoning:
            message["reasoning"] = self.reasoning
        if self.tool_calls:
            message["tool_calls"] = [_entry(call) for call in self.tool_calls]
        return message

    def __str__(self) -> str:
        return self.text


def _entry(call: ToolCall) -> dict[str, object]:
    extra = call.extra_content if isinstance(call, SignedToolCall) else None
    return call_entry(call.id, call.name, call.raw_arguments, extra)

"""The lines of a checkpoint, version 1, as `docs/batch.md` describes them. No I/O.

These types repeat the SDK's own on purpose: those may change, and files on disk cannot. A field
may be added here if it has a default. Any other change needs a new version, read beside this one.
"""

import dataclasses
import hashlib
import json
import math
from collections.abc import Callable
from typing import Annotated, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from sdk._core.output_type import typed_reply
from sdk._types import errors
from sdk._types.checking import plain_data
from sdk._types.events import ToolCall, new_call
from sdk._types.reply import Logprob, Metrics, Reply, TokenLogprobs, Usage
from sdk._types.rows import Failure, Result

FORMAT, VERSION = "sdk-batch-checkpoint", 1

# The statuses that blame the request itself, and not the key, the load or the server.
_REFUSALS = (400, 413, 415, 422)

_T = TypeVar("_T")


class Stamp(Struct):
    """The part of the first line that every version has."""

    format: str
    version: int


class Header(Stamp):
    model: dict[str, str]
    options: dict[str, object]


class _ToolCall(Struct, omit_defaults=True):
    id: str
    name: str
    arguments: dict[str, object] | None
    raw_arguments: str
    extra_content: dict[str, object] | None = None


class _Logprob(Struct, omit_defaults=True):
    token: str
    token_id: int | None
    logprob: float | None
    """JSON has no minus infinity, so that is `null`."""
    top: "list[_Logprob]" = []


class _Reply(Struct, omit_defaults=True):
    text: str
    finish_reason: Literal["stop", "length", "tool_calls", "cancelled"]
    reasoning: str = ""
    tool_calls: list[_ToolCall] = []
    token_ids: list[int] | None = None
    logprobs: list[_Logprob] | None = None
    usage: dict[str, int] = {}
    metrics: dict[str, int | float] = {}


class _Error(Struct, omit_defaults=True):
    kind: str
    message: str
    transient: bool
    status: int | None = None
    context_length: int | None = None
    """For a prompt that did not fit, the context that it did not fit in."""


class SavedRow(Struct, tag="row", omit_defaults=True):
    index: Annotated[int, Meta(ge=0)]
    prompt: str
    """A digest."""
    reply: _Reply | None = None
    """Beside an error, the reply so far."""
    error: _Error | None = None

    def __post_init__(self) -> None:
        if self.reply is None and self.error is None:
            raise ValueError("a row needs a reply or an error")


class SavedOutput(Struct, tag="output"):
    """A file that `sdk batch` wrote, and so may replace."""

    sha256: str


Record: TypeAlias = SavedRow | SavedOutput


def digest_of(prompt: object) -> str:
    canonical = json.dumps(plain_data(prompt, "prompt"), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()[:32]


def is_transient(error: errors.SDKError) -> bool:
    """Whether the same request might succeed another time."""
    if isinstance(error, errors.ServerError):
        return error.status not in _REFUSALS
    return not isinstance(error, errors.InvalidRequestError | errors.OutputError)


def pack(index: int, digest: str, result: Result[object], context_length: int | None) -> SavedRow:
    if isinstance(result, Reply):
        return SavedRow(index, digest, _pack_reply(result))
    error = result.error
    saved = _Error(
        kind=type(error).__name__,
        message=str(error).encode(errors="backslashreplace").decode(),
        transient=is_transient(error),
        status=error.status if isinstance(error, errors.ServerError) else None,
        context_length=context_length if isinstance(error, errors.ContextLengthError) else None,
    )
    return SavedRow(index, digest, _pack_reply(error.partial) if error.partial else None, saved)


def unpack(row: SavedRow, validate: Callable[[str], _T] | None) -> Result[_T]:
    """`.parsed` is not saved: the text is validated again."""
    reply = None if row.reply is None else _unpack_reply(row.reply)
    if row.error is not None:
        return Failure(row.index, _unpack_error(row.error, reply))
    assert reply is not None
    if validate is None:
        return reply  # type: ignore[return-value]  # With no `output=`, `_T` is `None`.
    try:
        return typed_reply(reply, validate)
    except errors.OutputError as error:
        return Failure(row.index, error)


def _pack_reply(reply: Reply[object]) -> _Reply:
    logprobs = reply.logprobs and msgspec.to_builtins(reply.logprobs)
    return _Reply(
        text=reply.text,
        finish_reason=reply.finish_reason,
        reasoning=reply.reasoning,
        tool_calls=msgspec.convert(reply.tool_calls, list[_ToolCall], from_attributes=True),
        token_ids=reply.token_ids,
        logprobs=msgspec.convert(logprobs, list[_Logprob] | None),
        usage={k: v for k, v in msgspec.to_builtins(reply.usage).items() if v is not None},
        metrics={k: v for k, v in msgspec.to_builtins(reply.metrics).items() if v is not None},
    )


def _unpack_reply(saved: _Reply) -> Reply[None]:
    def fields(entry: _Logprob) -> tuple[str, int | None, float]:
        return entry.token, entry.token_id, -math.inf if entry.logprob is None else entry.logprob

    reply = Reply(
        text=saved.text,
        reasoning=saved.reasoning,
        tool_calls=[_unpack_call(call) for call in saved.tool_calls],
        finish_reason=saved.finish_reason,
        parsed=None,
        token_ids=saved.token_ids,
        logprobs=None,
        usage=msgspec.convert(saved.usage, Usage),
        metrics=msgspec.convert(saved.metrics, Metrics),
    )
    if saved.logprobs is None:
        return reply
    logprobs = [
        TokenLogprobs(*fields(entry), [Logprob(*fields(other)) for other in entry.top])
        for entry in saved.logprobs
    ]
    return dataclasses.replace(reply, logprobs=logprobs)


def _unpack_call(saved: _ToolCall) -> ToolCall:
    call = new_call(saved.name, saved.raw_arguments, saved.id, extra_content=saved.extra_content)
    return dataclasses.replace(call, arguments=saved.arguments)  # As they were read then.


def _unpack_error(saved: _Error, partial: Reply[None] | None) -> errors.SDKError:
    kind = getattr(errors, saved.kind, None)
    known = isinstance(kind, type) and issubclass(kind, errors.SDKError)
    error: errors.SDKError = (kind if kind and known else errors.SDKError)(saved.message)
    if isinstance(error, errors.ServerError):
        error.status = saved.status
    error.partial = partial
    return error

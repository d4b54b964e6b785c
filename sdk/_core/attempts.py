"""`retries` and `describe_output`: what a model is told of its output, and asking it again."""

import dataclasses
import json
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import msgspec

from sdk._backends.protocol import Purpose, timeout_error
from sdk._core.arguments import check_messages, reseeded
from sdk._core.call import Call
from sdk._schemas.errors import InvalidValueError
from sdk._types import measure
from sdk._types.errors import ContextLengthError, OutputError, RequestTimeoutError, SDKError
from sdk._types.messages import Message
from sdk._types.reply import Reply, T_co, Usage
from sdk._types.request import Request, Turn
from sdk._types.surrogates import well_formed

_T = TypeVar("_T")
_LONGEST_FAULTS = 2000

INVALID_JSON = "INVALID_JSON"
"""In a history, the key that holds a call's arguments if they were no JSON object."""


class Retries:
    """The retries that one call, or one run, has used."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self.causes: list[SDKError] = []

    def use(self, error: SDKError) -> list[Message]:
        """Count a retry and give its turns. There are none if the error is final."""
        turns = _correction(error) if len(self.causes) < self._limit else []
        self.causes += [error] if turns else []
        return turns

    def attempt(self, request: Request) -> Request:
        """The request as it is to be sent now: retry `n` has `seed + n`."""
        return reseeded(msgspec.structs.replace(request, retries=0), len(self.causes))


class Attempts(Generic[T_co]):
    """A call that is made again while its output is not valid. The first attempt begins at once."""

    def __init__(
        self, send: Callable[[Request], Call[T_co]], request: Request, purpose: Purpose
    ) -> None:
        self._send, self._purpose = send, purpose
        self._request = msgspec.structs.replace(request, shares_prompt=False)
        self._retries = Retries(request.retries)
        self.refused: list[Reply[None]] = []
        """Once the call has ended, the replies before its last."""
        self._began = measure.now()
        self._call = send(self._retries.attempt(request))

    def result(self) -> Reply[T_co]:
        while True:
            try:
                return self._whole(self._call.result())
            except SDKError as error:
                self._retry(error)

    async def aresult(self) -> Reply[T_co]:
        while True:
            try:
                return self._whole(await self._call.aresult())
            except SDKError as error:
                self._retry(error)

    def cancel(self) -> None:
        self._call.cancel()

    def _retry(self, error: SDKError) -> None:
        """Begin the next attempt, or raise."""
        self.refused += [error.partial] if error.partial else []
        if not (turns := self._retries.use(error)):
            raise self._final(error)
        *earlier, last = self.refused
        if last.from_spare and not any(reply.from_spare for reply in earlier):
            self._began = measure.now()  # The primary may have used up all the time.
        elif self._purpose == "row":
            self._began += last.metrics.queue_time or 0
        request, timeout = self._request, self._request.timeout
        if timeout is not None:
            timeout -= measure.now() - self._began
            if timeout <= 0:
                raise self._final(RequestTimeoutError()) from error
        assert isinstance(request.prompt, list)
        prompt = [*request.prompt, *check_messages(turns)]
        self._request = msgspec.structs.replace(request, prompt=prompt)
        attempt = self._retries.attempt(self._request)
        try:
            self._call = self._send(msgspec.structs.replace(attempt, timeout=timeout))
        except SDKError as refusal:
            self._retry(refusal)

    def _final(self, error: SDKError) -> SDKError:
        """The error of the whole call, with the last reply that had any output."""
        if isinstance(error, RequestTimeoutError) and self._request.timeout is not None:
            error.args = timeout_error(
                self._request.timeout, self._purpose, is_generation=True
            ).args
        elif isinstance(error, ContextLengthError) and self._retries.causes:
            error = self._retries.causes[-1]  # The user's own prompt did fit.
            error.args = (f"{error}\nThe context has no room for another attempt.",)
        elif isinstance(error, OutputError) and self._retries.causes:
            error.args = (f"after {len(self._retries.causes) + 1} attempts, {error}",)
        if self.refused:
            error.partial = self._whole(self.refused.pop())
        return error

    def _whole(self, last: Reply[_T]) -> Reply[_T]:
        if not self.refused:
            return last
        replies: list[Reply[object]] = [*self.refused, last]
        times = [reply.metrics.total_time or 0 for reply in replies]
        metrics = dataclasses.replace(
            last.metrics,
            time_to_first_token=replies[0].metrics.time_to_first_token,
            queue_time=replies[0].metrics.queue_time,
            total_time=sum(times) if all(times) else None,
        )
        cached = all(reply.cached for reply in replies)
        return dataclasses.replace(last, usage=total_usage(replies), metrics=metrics, cached=cached)


def _correction(error: SDKError) -> list[Message]:
    """The turns that show a model its invalid reply, or none if asking again is no remedy.

    A reply that was cut is not shown: told to be shorter, a model would leave out data.
    """
    reply, found = error.partial, faults(error.__cause__) if isinstance(error, OutputError) else ""
    if not found or reply is None or reply.finish_reason in ("length", "cancelled"):
        return []
    told = f"That is not valid: {found}\nCorrect it, and give the whole of it again."
    results: list[Message] = [
        {"role": "tool", "tool_call_id": call.id, "name": call.name, "content": f"Not run. {told}"}
        for call in reply.tool_calls
    ]
    return [past_message(reply), *(results or [{"role": "user", "content": told}])]


def faults(error: BaseException | None) -> str:
    """A validation error as a model reads it. Any other error gives "": it may hold a secret."""
    import pydantic  # Late, to keep `import sdk` quick.

    text = str(error) if isinstance(error, InvalidValueError | msgspec.DecodeError) else ""
    if isinstance(error, pydantic.ValidationError):
        found = [(".".join(map(str, each["loc"])), each["msg"]) for each in error.errors()]
        text = "; ".join(f"{place}: {fault}" if place else fault for place, fault in found)
    return well_formed(text[:_LONGEST_FAULTS])


def past_message(reply: Reply[object]) -> Message:
    """Servers and templates refuse a history whose arguments are no JSON object."""
    calls = [
        dataclasses.replace(call, raw_arguments=json.dumps({INVALID_JSON: call.raw_arguments}))
        if call.arguments is None
        else call
        for call in reply.tool_calls
    ]
    return dataclasses.replace(reply, tool_calls=calls).message


def total_usage(replies: Sequence[Reply[object]]) -> Usage:
    columns = zip(*(dataclasses.astuple(reply.usage) for reply in replies), strict=True)
    return Usage(*(None if None in counts else sum(counts) for counts in columns))


def described(request: Request, typed: Request) -> Request:
    """The output of `typed` is described in the last user's message, which any template takes."""
    if not request.describe_output:
        return request
    schema = json.dumps(typed.output_schema, ensure_ascii=False)
    form = f"JSON that follows this schema:\n{schema}"
    if typed.output_regex is not None:
        form = f"text that matches this regular expression:\n{typed.output_regex}"
    text = f"Give your final answer as {form}"
    assert isinstance(request.prompt, list)
    turns = list(request.prompt)
    index = max((i for i, turn in enumerate(turns) if turn.role == "user"), default=None)
    if index is None:
        turns.append(Turn("user", text))
    elif isinstance(content := turns[index].content, str):
        turns[index] = msgspec.structs.replace(turns[index], content=f"{content}\n\n{text}")
    else:
        parts = [*content, {"type": "text", "text": text}]
        turns[index] = msgspec.structs.replace(turns[index], content=parts)
    return msgspec.structs.replace(request, prompt=turns, describe_output=False)

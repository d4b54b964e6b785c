"""`Model.run`: ask the model, run the calls that it makes, and ask again until it answers."""

import asyncio
import contextlib
import copy
import dataclasses
import functools
import inspect
import logging
import reprlib
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from typing import Any, Protocol, cast

import msgspec

from sdk._core.arguments import chat_request, check_messages
from sdk._core.attempts import Retries, described, past_message, total_usage
from sdk._core.awaiting import event_loop
from sdk._core.call import Call
from sdk._core.client import EngineClient
from sdk._core.output_type import output_type
from sdk._core.telemetry import conventions, spans
from sdk._core.tool_functions import ToolFunction, called
from sdk._core.tool_results import Content, result_content
from sdk._display.steps import live_steps
from sdk._display.terminal import in_notebook
from sdk._types.checking import check_options, check_value, plain_data
from sdk._types.errors import (
    InvalidRequestError,
    OutputError,
    ScriptError,
    SDKError,
    StepLimitError,
    ToolError,
)
from sdk._types.events import ToolCall, new_call
from sdk._types.messages import Message
from sdk._types.options import Count, OnToolError, RunOptions
from sdk._types.prompt import with_messages
from sdk._types.reply import Reply, typed_reply
from sdk._types.request import Turn
from sdk._types.run_result import RunResult
from sdk._types.surrogates import well_formed

_OWN_OPTIONS = ("approve", "on_step", "on_tool_error")


class _Invoke(Protocol):
    """Call one of the user's functions, and wait for its value."""

    def __call__(self, function: Callable[[], object], *, may_block: bool) -> Awaitable[object]: ...


class ToolLoop:
    """Checks its arguments at once. The two forms differ only in how they wait."""

    def __init__(
        self,
        client: EngineClient,
        prompt: object,
        tools: object,
        output: object,
        max_steps: object,
        options: Mapping[str, object],
    ) -> None:
        if not isinstance(tools, Sequence) or isinstance(tools, str):
            raise InvalidRequestError(f"tools must be a list, not {reprlib.repr(tools)}")
        if options.get("prefill"):
            raise InvalidRequestError("prefill would keep the model from calling; use chat()")
        if options.get("tool_choice") == "none":
            raise InvalidRequestError('tool_choice="none" leaves nothing to run; use chat()')
        check_options({name: None for name in options if name != "tool_choice"}, RunOptions)
        if options.get("retries") and output is None:
            raise InvalidRequestError("retries needs output= in run(), which reports wrong calls")
        self._approve, self._on_step = _callback(options, "approve"), _callback(options, "on_step")
        on_error = options.get("on_tool_error")
        self._raises = on_error is not None and (
            check_value("on_tool_error", on_error, OnToolError) == "raise"
        )
        self._client = client
        self._max_steps = check_value("max_steps", max_steps, Count)
        functions = [ToolFunction(tool, f"tools[{index}]") for index, tool in enumerate(tools)]
        self._functions = {function.tool.name: function for function in functions}
        self._output = typed = None if output is None else output_type(output)

        given = {name: value for name, value in options.items() if name not in _OWN_OPTIONS}
        given["tools"] = [function.tool for function in functions]
        self._next = chat_request(prompt, given | {"retries": None, "describe_output": None})
        self._answer_only = chat_request(prompt, given | {"tool_choice": "none"}, typed)
        # No grammar joins calls to a regex.
        is_joint = client.backend.joins_tools_and_output and (not typed or typed.regex is None)
        step = self._answer_only if is_joint or not functions else self._next
        self._step = msgspec.structs.replace(step, tool_choice="auto")
        if not self._next.forced_tools:
            self._next = self._step

        self._messages = _history(prompt, options.get("system"))
        self._pending = _unanswered(check_messages(self._messages))
        self._reported = len(self._messages)
        if _is_cut(prompt):
            while self._pending:
                self._send(self._pending.pop(0), "Error: not run, since the turn was cut short")
        self._replies: list[Reply[object]] = []
        self._steps = self._requests = self._calls = 0
        self._retries = Retries(self._answer_only.retries)
        self._answer: Reply[Any] | None = None

    def run(self) -> RunResult[Any]:
        async def invoke(function: Callable[[], object], *, may_block: bool) -> object:
            return waiter()(value) if inspect.isawaitable(value := function()) else value

        async def receive(call: Call[Any]) -> Reply[Any]:
            return call.result()

        with contextlib.ExitStack() as stack:
            waiter = functools.cache(lambda: stack.enter_context(event_loop()))
            # Neither function suspends, so the loop runs to its end with no event loop.
            with contextlib.suppress(StopIteration):
                self._loop(invoke, receive).send(None)
        return self._result()

    async def arun(self) -> RunResult[Any]:
        async def invoke(function: Callable[[], object], *, may_block: bool) -> object:
            value = await asyncio.to_thread(function) if may_block else function()
            return await value if inspect.isawaitable(value) else value

        await self._loop(invoke, Call.aresult)
        return self._result()

    def _result(self) -> RunResult[Any]:
        assert self._answer is not None
        usage = total_usage(self._replies)
        return RunResult(reply=self._answer, messages=self._messages, usage=usage)

    async def _loop(
        self, invoke: _Invoke, receive: Callable[[Call[Any]], Awaitable[Reply[Any]]]
    ) -> None:
        is_shown = self._on_step is None and in_notebook()
        watching = live_steps() if is_shown else contextlib.nullcontext(self._on_step)
        with self._running(), watching as on_step:
            while self._answer is None:
                failure = None
                if self._pending:
                    failure = await self._execute(self._pending.pop(0), invoke)
                else:
                    try:
                        reply = await receive(self._ask())
                    except OutputError as error:
                        self._retry(error)
                    else:
                        self._take(reply)
                if on_step is not None:
                    for message in copy.deepcopy(self._messages[self._reported :]):
                        await invoke(functools.partial(on_step, message), may_block=False)
                self._reported = len(self._messages)
                if failure is not None:
                    raise failure

    @contextlib.contextmanager
    def _running(self) -> Iterator[None]:
        whole = msgspec.structs.replace(self._answer_only, tool_choice="auto")
        with spans.start(conventions.Invocation, self._client.backend, whole) as span:
            try:
                yield
            except SDKError as error:
                error.messages = self._messages
                raise
            finally:
                # A request that failed has spent tokens that are not known here.
                spent = [reply for reply in self._replies if not reply.cached]
                usage = total_usage(spent if len(self._replies) == self._requests else [])
                span.note(
                    conventions.InvocationResult(self._answer, usage, self._requests, self._calls)
                )

    def _ask(self) -> Call[Any]:
        if self._steps == self._max_steps:
            raise StepLimitError(
                f"the model was still calling tools after max_steps={self._max_steps}; its last "
                f"result was {_text(self._messages[-1]['content'])[:200]!r}. Raise max_steps, or "
                "give this error's .messages to run() to go on"
            )
        request = msgspec.structs.replace(
            self._retries.attempt(self._next),
            prompt=check_messages(self._messages),
            describe_output=self._answer_only.describe_output,
        )
        request = described(request, self._answer_only)
        validate = self._output.validate if self._output and request.has_output_type else None
        self._requests += 1
        return self._client.generate(request, "reply", validate, checks_calls=False)

    def _take(self, reply: Reply[Any]) -> None:
        """Add a reply to the history."""
        self._replies.append(reply)
        if reply.tool_calls and reply.finish_reason == "length":
            error = OutputError(
                "the length limit cut the model's calls short, so none was run (they are in "
                ".partial); raise max_tokens"
            )
            error.partial = reply
            raise error
        if not reply.tool_calls and self._output and not self._next.has_output_type:
            try:
                reply = typed_reply(reply, self._output.validate)
            except OutputError:  # It has done with tools, so the same step can now be constrained.
                self._next = self._answer_only
                return
        self._steps, self._next = self._steps + 1, self._step
        self._answer = None if reply.tool_calls else reply
        self._messages.append(past_message(reply))
        self._pending = list(reply.tool_calls)

    def _retry(self, error: OutputError) -> None:
        """Add an invalid answer and its faults to the history, or raise."""
        self._replies += [error.partial] if error.partial else []
        if not (turns := self._retries.use(error)):
            raise error
        self._messages += turns
        self._next = self._step

    async def _execute(self, call: ToolCall, invoke: _Invoke) -> SDKError | None:
        """Add a call's result to the history. Gives the error that is then to end the run."""
        self._calls += 1
        if (function := self._functions.get(call.name)) is None:
            known = ", ".join(self._functions) or "none"
            self._send(call, f"Error: there is no tool {call.name!r}; the tools are: {known}")
            return None
        with spans.start(conventions.ToolExecution, function.tool, call) as span:
            stage = "validation"
            try:
                bound = function.bind(call)
                stage = "approval"
                await self._seek_approval(call, invoke)
                stage = "function"
                value = await invoke(bound, may_block=not function.is_async)
            except Exception as error:
                is_refusal = stage != "function" and isinstance(error, ToolError)
                if stage == "approval" and not is_refusal:
                    raise
                span.end(error)
                goes_on = is_refusal or not self._raises
                told = _told(error, call.name, logs=goes_on)
                self._send(call, f"Error: {told}")
                if goes_on:
                    return None
                # Its message is one that a model may read, since this run may be another's tool.
                failure = ToolError(f"the tool {call.name} failed: {told}")
                failure.__cause__ = error
                return failure
            try:
                content = result_content(value, call.name)
            except InvalidRequestError:  # A run that goes on from here must not call it again.
                self._send(call, "The tool ran, but its result has no JSON form")
                raise
            span.note(_text(content))
        self._send(call, content)
        return None

    async def _seek_approval(self, call: ToolCall, invoke: _Invoke) -> None:
        if self._approve is not None:
            ask = functools.partial(called, functools.partial(self._approve, copy.deepcopy(call)))
            answer = await invoke(ask, may_block=not inspect.iscoroutinefunction(self._approve))
            # Not its truth, which would take a typed "no" for consent.
            if not check_value("what approve returns", answer, bool):
                raise ToolError("the user refused this call, so it was not run")

    def _send(self, call: ToolCall, content: Content) -> None:
        self._messages.append(
            {"role": "tool", "tool_call_id": call.id, "name": call.name, "content": content}
        )


def _callback(options: Mapping[str, object], name: str) -> Callable[..., object] | None:
    if (given := options.get(name)) is None or callable(given):
        return given
    raise InvalidRequestError(f"{name} must be a function, not {reprlib.repr(given)}")


def _told(error: Exception, tool: str, *, logs: bool) -> str:
    """What the model reads of an error. Most messages may hold a secret, so they are logged."""
    errors: list[BaseException] = [error]
    for each in errors:  # A task group or the tool itself may have wrapped a test's failure.
        if isinstance(each, ScriptError):
            raise each
        inner = each.exceptions if isinstance(each, BaseExceptionGroup) else ()
        errors += [e for e in (*inner, each.__cause__, each.__context__) if e and e not in errors]
    if isinstance(error, ToolError):
        return well_formed(str(error))
    if logs:
        logging.getLogger("sdk").warning(
            "The tool %s failed. The model is told only the error's type; raise sdk.ToolError to "
            "give it a message.",
            tool,
            exc_info=error,
        )
    return type(error).__name__


def _text(content: Any) -> str:
    if isinstance(content, str):
        return content
    return "\n".join(part.get("text", "[image]") for part in content)


def _unanswered(turns: list[Turn]) -> list[ToolCall]:
    """The calls at the end of a conversation that have no result yet.

    Empty arguments are not taken for `{}`, since the call may have been cut before them.
    """
    calls: list[ToolCall] = []
    for turn in turns:
        if turn.role != "tool":
            calls = [
                dataclasses.replace(new_call(call.name, call.arguments), id=call.id)
                for call in turn.tool_calls
            ]
        elif answered := [call for call in calls if turn.tool_call_id in (call.id, None)]:
            calls.remove(next((call for call in answered if call.name == turn.name), answered[0]))
    return calls


def _is_cut(prompt: Any) -> bool:
    """Whether its last turn, but for results, is a `Reply` that the length limit cut."""
    for turn in [] if isinstance(prompt, str) else reversed(prompt):
        if isinstance(turn, Reply) or turn["role"] != "tool":
            return isinstance(turn, Reply) and turn.finish_reason == "length"
    return False


def _history(prompt: object, system: object) -> list[Message]:
    given = with_messages(prompt)
    turns = given if isinstance(given, list) else [{"role": "user", "content": prompt}]
    first = [] if system is None else [{"role": "system", "content": system}]
    # They have been checked.
    return cast(list[Message], [plain_data(turn, "a message") for turn in (*first, *turns)])

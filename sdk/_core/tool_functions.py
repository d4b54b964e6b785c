"""The functions that a model may call, and their arguments from JSON."""

import functools
import inspect
import json
import re
import reprlib
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from typing import Any

import msgspec
import pydantic

from sdk._core.tools import describe_function
from sdk._types.errors import InvalidRequestError, ToolError
from sdk._types.events import JSON_STRING, ToolCall

_STRING = re.compile(JSON_STRING, re.DOTALL)


class ToolFunction:
    def __init__(self, function: object, where: str) -> None:
        if isinstance(function, Mapping) or not callable(function):
            raise InvalidRequestError(
                f"{where} must be a function for run() to call, not {reprlib.repr(function)}; "
                "chat() takes a schema, and leaves the call to you"
            )
        self._function = function
        self.tool, self._validate, self._parameters = describe_function(function, where)
        self.is_async = inspect.iscoroutinefunction(function)

    def bind(self, call: ToolCall) -> Callable[[], object]:
        """The function with the call's arguments, each of its annotated type."""
        named = self._arguments(call)
        in_order = [p for p in self._parameters if p.kind is p.POSITIONAL_ONLY]
        placed = [named.pop(p.name, p.default) for p in in_order]
        return functools.partial(_call, functools.partial(self._function, *placed, **named))

    def _arguments(self, call: ToolCall) -> dict[str, Any]:
        if call.arguments is None:
            raise ToolError(
                f"the arguments of {call.name} are not a JSON object: {call.raw_arguments[:200]}"
            )
        # pydantic would drop them, and a misspelt option would look as if it had been honoured.
        names = msgspec.convert(self.tool.parameters["properties"], dict[str, object])
        if unknown := [name for name in call.arguments if name not in names]:
            raise ToolError(
                f"{call.name} has no argument {unknown[0]!r}; it takes {', '.join(names) or 'none'}"
            )
        # The text keeps a `Decimal`'s digits. Models write raw line breaks in its strings.
        text = _STRING.sub(lambda s: json.dumps(json.loads(s[0], strict=False)), call.raw_arguments)
        try:
            return self._validate(text)
        except (pydantic.ValidationError, msgspec.ValidationError) as error:
            raise ToolError(
                f"the arguments of {call.name} are not valid: {_faults(error)}"
            ) from error


def _call(function: Callable[[], object]) -> object:
    """An iterator's work is part of the call, so its errors are the function's."""
    try:
        value = function()
    except StopIteration as error:  # A future cannot carry it, and would never resolve.
        raise RuntimeError("the tool raised StopIteration") from error
    if inspect.isasyncgen(value):
        return _items(value)
    return list(value) if isinstance(value, Iterator) else value


async def _items(items: AsyncIterator[object]) -> list[object]:
    return [item async for item in items]


def _faults(error: Exception) -> str:
    if not isinstance(error, pydantic.ValidationError):
        return str(error)
    return "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())

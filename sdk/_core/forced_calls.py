"""Hold calls to their tools' schemas: the integers of any, and all of one that is enforced."""

import contextlib
import dataclasses

from sdk._schemas.errors import InvalidValueError, NotMultipleError
from sdk._types.errors import OutputError
from sdk._types.events import Event, ToolCall, parse_object
from sdk._types.reply import Reply
from sdk._types.request import ToolSpec


def with_integers(event: Event, tools: list[ToolSpec]) -> Event:
    """A call's `1e6` becomes `1000000` where its tool takes an integer."""
    if not isinstance(event, ToolCall) or event.arguments is None:
        return event
    from sdk._schemas.exact_numbers import keep_exact  # Late, to keep `import sdk` quick.

    for tool in (tool for tool in tools if tool.name == event.name):
        with contextlib.suppress(ValueError, TypeError, AttributeError):  # A schema with faults.
            raw = keep_exact(event.raw_arguments, tool.parameters)
            if repr(arguments := parse_object(raw)) != repr(event.arguments):
                return dataclasses.replace(event, arguments=arguments, raw_arguments=raw)
    return event


def check_forced_calls(reply: Reply[None], tools: list[ToolSpec]) -> None:
    """A grammar may be looser than a schema, and a server may have had none."""
    by_name = {tool.name: tool for tool in tools}
    calls = reply.tool_calls
    if reply.finish_reason == "length" and calls and calls[-1].arguments is None:
        calls = calls[:-1]  # The reply itself says that this one is not whole.
    faults = (f"the call to {c.name} is not valid: {f}" for c in calls if (f := _fault(c, by_name)))
    if (fault := next(faults, None)) is not None:
        error = OutputError(f"{fault} (the call is in .partial)")
        error.partial = reply
        raise error from InvalidValueError(fault)


def _fault(call: ToolCall, tools: dict[str, ToolSpec]) -> str | None:
    from sdk._schemas.validation import checker  # Late, to keep `import sdk` quick.

    if call.name not in tools:
        return "no such tool was offered"
    if call.arguments is None:
        return "its arguments are not a JSON object"
    tool, fault = tools[call.name], None
    # Each of a function's two schemas refuses a few values that its types take.
    for schema in filter(None, (tool.exact_parameters, tool.parameters)):
        try:
            checker(schema, lenient=True)(call.arguments)
        except NotMultipleError as error:  # Only the first has a `Decimal`'s places.
            return str(error)
        except ValueError as error:
            fault = str(error)
        else:
            return None
    return fault

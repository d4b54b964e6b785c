"""Hold the calls that `tool_choice` enforces to their tools' schemas."""

from sdk._types.errors import InvalidRequestError, OutputError
from sdk._types.events import ToolCall
from sdk._types.reply import Reply
from sdk._types.request import Tool


def check_forced_calls(reply: Reply[None], tools: list[Tool]) -> None:
    """A grammar may be looser than a schema, and a server may have had none."""
    by_name = {tool.name: tool for tool in tools}
    calls = reply.tool_calls
    if reply.finish_reason == "length" and calls and calls[-1].arguments is None:
        calls = calls[:-1]  # The reply itself says that this one is not whole.
    faults = (f"the call to {c.name} is not valid: {f}" for c in calls if (f := _fault(c, by_name)))
    if (fault := next(faults, None)) is not None:
        error = OutputError(f"{fault} (the call is in .partial)")
        error.partial = reply
        raise error


def _fault(call: ToolCall, tools: dict[str, Tool]) -> str | None:
    from sdk._schemas.validation import checker  # Late, to keep `import sdk` quick.

    if call.name not in tools:
        return "no such tool was offered"
    if call.arguments is None:
        return "its arguments are not a JSON object"
    try:
        checker(tools[call.name].parameters)(call.arguments)
    except InvalidRequestError:  # A server's own dialect, which only that server can check.
        return None
    except ValueError as error:
        return str(error)
    return None

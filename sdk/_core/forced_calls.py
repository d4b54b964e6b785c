"""Hold the calls that `tool_choice` enforces to their tools' schemas."""

from sdk._types.errors import OutputError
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
    tool, fault = tools[call.name], None
    # Each of a function's two schemas refuses a few values that its types take.
    for schema in filter(None, (tool.exact_parameters, tool.parameters)):
        try:
            checker(schema, lenient=True)(call.arguments)
        except ValueError as error:
            fault = str(error)
        else:
            return None
    return fault

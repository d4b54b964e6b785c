"""A result as the cells of a table's row: the same for pandas, files and Ray."""

from collections.abc import Iterable, Sequence

from sdk._types.request import Request
from sdk._types.rows import Failure, Result

COUNTS = ("prompt_tokens", "completion_tokens", "cached_tokens")


def result_columns(*requests: Request) -> list[str]:
    """The columns that a job of such requests fills."""
    return [
        "text",
        *(["parsed"] if any(r.output_schema is not None for r in requests) else []),
        *(["tool_calls"] if any(r.tools for r in requests) else []),
        *(["logprobs"] if any(r.logprobs is not None for r in requests) else []),
        "reasoning",
        "finish_reason",
        *COUNTS,
        "error",
    ]


def cells(result: Result[object], columns: Sequence[str]) -> list[object]:
    """A failure keeps the text and the usage that it got to."""
    reply: Result[object] | None = result
    values: dict[str, object] = {}
    if isinstance(result, Failure):
        reply, values["error"] = result.error.partial, str(result)
    if reply is not None and not isinstance(reply, Failure):
        values |= {name: getattr(reply.usage, name) for name in COUNTS}
        values |= {name: getattr(reply, name) for name in columns if hasattr(reply, name)}
    return [values.get(name) for name in columns]


def beside(taken: Iterable[str], names: Sequence[str]) -> dict[str, str]:
    """A heading for each name, with `output_` in front if it is taken."""
    used = {name.strip().casefold() for name in taken}  # Databases ignore case.
    headings = {name: name for name in names}
    for name in names:
        while headings[name] in used:
            headings[name] = f"output_{headings[name]}"
    return headings

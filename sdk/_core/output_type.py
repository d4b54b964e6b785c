"""What `output=` asks for: a JSON schema, and the validation of an answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Generic, TypeVar, cast

import msgspec
import typing_extensions

from sdk._types.checking import check_nesting
from sdk._types.errors import InvalidRequestError, OutputError
from sdk._types.reply import Reply

_T = TypeVar("_T")


@dataclass(frozen=True)
class OutputType(Generic[_T]):
    schema: dict[str, object]
    validate: Callable[[str], _T]
    """Parses JSON text, or raises `ValueError`."""
    exact_schema: dict[str, object] | None = None
    """For a grammar, where the type says more than `schema` does."""


def output_type(form: "typing_extensions.TypeForm[_T] | OutputType[_T]") -> OutputType[_T]:
    if isinstance(form, OutputType):  # Made once for many calls, or from a schema alone.
        return form
    if isinstance(form, Mapping | str):
        raise InvalidRequestError(
            f"output must be a type, such as a pydantic model or a dataclass, not {form!r}"
        )
    return adapt(form, "output")


def typed_reply(reply: Reply[None], validate: Callable[[str], _T]) -> Reply[_T]:
    """The same reply with its `.parsed`, or `OutputError`."""
    try:
        if reply.finish_reason == "length":
            raise ValueError("it was cut short by the length limit; raise max_tokens")
        if reply.finish_reason == "cancelled":
            raise ValueError("the stream was closed before its end")
        if reply.tool_calls:  # Such a call is typed as `Reply[T | None]`.
            return cast(Reply[_T], reply)
        parsed = validate(reply.text)
    except ValueError as cause:
        error = OutputError(f"the output is not valid (its text is in .partial): {cause}")
        error.partial = reply
        raise error from cause
    # `replace` is typed as if no field could change its type.
    return replace(cast(Reply[_T], reply), parsed=parsed)


def schema_type(schema: dict[str, object]) -> OutputType[object]:
    """For output that a JSON schema alone describes. A `$ref` is never fetched."""
    from sdk._schemas.validation import checker  # Late, to keep `import sdk` quick.

    check_nesting(schema, "the schema")
    check = checker(schema)

    def validate(text: str) -> object:
        try:
            value = msgspec.json.decode(text)
        except RecursionError:
            raise ValueError("it is nested too deeply to be read") from None
        check(value)
        return value

    return OutputType(schema, validate)


def adapt(
    form: "typing_extensions.TypeForm[_T]", what: str, *, as_released: bool = False
) -> OutputType[_T]:
    from sdk._schemas.types import describe  # Late, to keep `import sdk` quick.

    try:
        described = describe(form, as_released=as_released)
    except Exception as error:  # pydantic raises many kinds, and runs the type's own hooks.
        reason = str(error).partition("\n")[0]
        raise InvalidRequestError(f"{what} has no JSON schema: {reason}") from error
    check_nesting(described.schema, f"the schema of {what}")
    return OutputType(described.schema, described.validate, described.exact_schema)

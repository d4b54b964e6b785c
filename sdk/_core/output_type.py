"""A call's `output=`, held to a request's limits."""

import contextlib
import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from typing_extensions import TypeForm

from sdk._schemas import outputs
from sdk._schemas.outputs import OutputType as OutputType
from sdk._types.checking import check_nesting, check_text, plain_data
from sdk._types.errors import InvalidRequestError

_T = TypeVar("_T")


def output_type(form: object) -> OutputType[Any]:
    """The overloads of each call say what type it gives."""
    if isinstance(form, OutputType):  # Made once for many calls.
        return form
    if isinstance(form, re.Pattern):
        check_text(form.pattern, "output's pattern")
    elif isinstance(form, Mapping):
        form = plain_data(form, "the schema")
    with _refusing():
        typed = outputs.of_form(form)
    check_nesting(typed.schema, "the schema of output")
    return typed


def schema_type(schema: dict[str, object]) -> OutputType[object]:
    check_nesting(schema, "the schema")
    with _refusing():
        return outputs.of_schema(schema)


def adapt(form: TypeForm[_T], what: str) -> OutputType[_T]:
    with _refusing():
        typed = outputs.of_type(form, what)
    check_nesting(typed.schema, f"the schema of {what}")
    return typed


@contextlib.contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise InvalidRequestError(str(error)) from error.__cause__

"""JSON schemas for users' types and functions, and validation against those types."""

import functools
import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, NotRequired, TypeVar

import msgspec
import typing_extensions

from sdk._types.checking import plain_data
from sdk._types.errors import InvalidRequestError
from sdk._types.request import Tool

_T = TypeVar("_T")

_TOOL_NAME = re.compile(r"[A-Za-z0-9_.-]{1,64}")


@dataclass(frozen=True)
class OutputType(Generic[_T]):
    schema: dict[str, object]
    validate: Callable[[str], _T]
    """Parses JSON text, or raises `ValueError`."""


def output_type(form: "typing_extensions.TypeForm[_T] | OutputType[_T]") -> OutputType[_T]:
    if isinstance(form, OutputType):  # Made once for many calls, or from a schema alone.
        return form
    if isinstance(form, Mapping | str):
        raise InvalidRequestError(
            f"output must be a type, such as a pydantic model or a dataclass, not {form!r}"
        )
    return _adapt(form, "output")


def schema_type(schema: dict[str, object]) -> OutputType[object]:
    """For output that a JSON schema alone describes. A `$ref` is never fetched."""
    from sdk._schemas.validation import checker  # Late, to keep `import sdk` quick.

    check = checker(schema)

    def validate(text: str) -> object:
        try:
            value = msgspec.json.decode(text)
        except RecursionError:
            raise ValueError("it is nested too deeply to be read") from None
        check(value)
        return value

    return OutputType(schema, validate)


def _adapt(form: "typing_extensions.TypeForm[_T]", what: str) -> OutputType[_T]:
    import pydantic

    try:
        try:
            adapter: pydantic.TypeAdapter[_T] = pydantic.TypeAdapter(form)
            return OutputType(adapter.json_schema(), adapter.validate_json)
        except pydantic.PydanticUserError as error:
            # Before Python 3.12, pydantic refuses the standard library's `TypedDict`.
            if error.code != "typed-dict-version":
                raise
            return OutputType(msgspec.json.schema(form), msgspec.json.Decoder(form).decode)
    except (TypeError, NameError, RuntimeError) as error:
        reason = str(error).partition("\n")[0]
        raise InvalidRequestError(f"{what} has no JSON schema: {reason}") from error


def describe_tool(given: object, where: str) -> Tool:
    if isinstance(given, Mapping):
        tool = _from_dict(given, where)
    elif callable(given):
        tool = _from_function(given, where)
    else:
        raise InvalidRequestError(f"{where} must be a function or a dict, not {given!r}")
    if not _TOOL_NAME.fullmatch(tool.name):
        raise InvalidRequestError(
            f"{where} is called {tool.name!r}; a tool's name is 1 to 64 of A-Z a-z 0-9 _ . -"
        )
    return tool


def _from_dict(given: Mapping[str, object], where: str) -> Tool:
    if given.get("type", "function") != "function":
        raise InvalidRequestError(f"{where} has the type {given['type']!r}; only functions work")
    fields = plain_data(given.get("function", given), where)
    if isinstance(fields, dict):
        fields = {name: value for name, value in fields.items() if value is not None}
    try:
        return msgspec.convert(fields, Tool)
    except msgspec.ValidationError as error:
        raise InvalidRequestError(f"{where} is not in OpenAI's shape: {error}") from None


def _from_function(function: Callable[..., object], where: str) -> Tool:
    import docstring_parser

    named = function.func if isinstance(function, functools.partial) else function
    name = getattr(named, "__name__", type(named).__name__)
    try:
        parameters = inspect.signature(function, eval_str=True).parameters.values()
    except (NameError, TypeError, ValueError) as error:
        raise InvalidRequestError(f"the signature of {where} cannot be read: {error}") from error

    fields = {}
    for parameter in parameters:
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            raise InvalidRequestError(f"{name} takes {parameter}; a tool's arguments need names")
        if parameter.annotation is parameter.empty:
            raise InvalidRequestError(f"{name}'s parameter {parameter.name!r} needs a type")
        required = parameter.default is parameter.empty
        hint = parameter.annotation
        fields[parameter.name] = hint if required else NotRequired[hint]
    # The functional form, with fields that are known only at run time.
    arguments = typing_extensions.TypedDict("arguments", fields)  # type: ignore[misc]
    schema = _inline_root(_adapt(arguments, f"the tool {name}").schema)

    documentation = docstring_parser.parse(inspect.getdoc(named) or "")
    notes = {entry.arg_name: entry.description for entry in documentation.params}
    properties = msgspec.convert(schema.get("properties", {}), dict[str, dict[str, object]])
    for key, field in properties.items():
        field.pop("title", None)  # It only repeats the name, at a cost in tokens.
        if notes.get(key):
            field.setdefault("description", notes[key])
    schema.pop("title", None)
    description = (documentation.description or "").strip()
    return Tool(name, description, {**schema, "properties": properties})


def _inline_root(schema: dict[str, object]) -> dict[str, object]:
    """msgspec gives the root as a reference, where templates look for its properties."""
    definitions = schema.get("$defs")
    if "$ref" not in schema or not isinstance(definitions, dict):
        return schema
    root: dict[str, object] = definitions.pop(str(schema["$ref"]).rpartition("/")[2])
    return {**root, "$defs": definitions} if definitions else root

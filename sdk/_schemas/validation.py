"""Check a value against a JSON schema. A `$ref` is never fetched."""

import contextlib
import contextvars
import datetime
import functools
import ipaddress
import json
import re
import time
import uuid
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import Any, TypeAlias

import jsonschema
import pydantic
import pydantic_core
import referencing.exceptions
import referencing.jsonschema
import regex
from jsonschema.protocols import Validator

from sdk._schemas.errors import InvalidValueError, NotMultipleError
from sdk._schemas.formats import NUMERAL, QUOTED
from sdk._schemas.patterns import in_ascii

# A schema that names no draft is read by the newest that it is valid in.
_DRAFTS: tuple[Any, ...] = (
    jsonschema.Draft202012Validator,
    jsonschema.Draft7Validator,
    jsonschema.Draft4Validator,
)
# Read as pydantic reads them, so that a time needs no zone.
_FORMATS: dict[str, type] = {
    "date": datetime.date,
    "time": datetime.time,
    "date-time": datetime.datetime,
    "uuid": uuid.UUID,
    "ipv4": ipaddress.IPv4Address,
    "ipv6": ipaddress.IPv6Address,
}
_LONGEST_REASON = 400
_SECONDS = 5
"""For one value. Nested `$ref`s, and patterns that look around, can take exponential time."""
_deadline = contextvars.ContextVar[float]("deadline")

_Error: TypeAlias = jsonschema.ValidationError


def checker(schema: Mapping[str, object], *, lenient: bool = False) -> Callable[[object], None]:
    """A function that raises `ValueError` for a value that `schema` refuses.

    A schema with faults is refused, unless `lenient`: then its keywords that work are applied.
    """
    return _checker(json.dumps(schema), lenient)


@functools.lru_cache(maxsize=128)
def _checker(text: str, lenient: bool) -> Callable[[object], None]:
    schema = json.loads(text)
    try:
        kind = _extended(_draft_of(schema))
    except ValueError:
        if not lenient:
            raise
        kind = _lenient(_extended(_DRAFTS[0]))
    schema.pop("$schema", None)  # A `$ref` to the root would bring the stock validator back.
    validator = kind(schema, registry=referencing.Registry(), format_checker=_format_checker())

    def check(value: Any) -> None:
        _deadline.set(time.monotonic() + _SECONDS)
        try:
            error = next(validator.iter_errors(value), None)
        except TimeoutError:
            raise InvalidValueError(f"it cannot be checked within {_SECONDS} seconds") from None
        except (referencing.exceptions.Unresolvable, RecursionError, regex.error) as cause:
            raise InvalidValueError(f"it cannot be checked: {cause}") from None
        if error is not None:
            steps = [each for each in (error, *error.context) if each.validator == "multipleOf"]
            error = jsonschema.exceptions.best_match(steps or error.context) or error
            failure = NotMultipleError if steps else InvalidValueError
            raise failure(f"{error.json_path}: {error.message}"[:_LONGEST_REASON])

    return check


def check_references(schema: dict[str, Any]) -> None:
    """Raise `ValueError` unless it is a schema in which every `$ref` leads to a part of itself."""
    dialect = referencing.jsonschema.specification_with(_draft_of(schema).META_SCHEMA["$schema"])
    root = dialect.create_resource(schema)
    parts = [(root, referencing.Registry[Any]().resolver_with_root(root))]
    for part, resolver in parts:
        if isinstance(part.contents, Mapping) and "$ref" in part.contents:
            target = str(part.contents["$ref"])
            try:
                resolver.lookup(target)
            except referencing.exceptions.Unresolvable:
                raise ValueError(
                    f"the $ref {target!r} leads out of the schema, and is never fetched; use $defs"
                ) from None
        parts += [(inner, resolver.in_subresource(inner)) for inner in part.subresources()]


def _draft_of(schema: dict[str, Any]) -> type[Validator]:
    faults = []
    has_draft = isinstance(schema.get("$schema"), str)
    named = [jsonschema.validators.validator_for(schema, _DRAFTS[0])] if has_draft else []
    for draft in (*named, *_DRAFTS):
        # Not `check_schema`, which refuses the patterns that only Python's `re` cannot read.
        if (fault := next(draft(draft.META_SCHEMA).iter_errors(schema), None)) is None:
            found: type[Validator] = draft
            return found
        faults.append(f"{fault.json_path}: {fault.message}"[:_LONGEST_REASON])
    raise ValueError(f"not a JSON schema: {faults[0]}")


@functools.cache
def _extended(draft: type[Validator]) -> type[Validator]:
    stock: Any = draft.VALIDATORS

    def type_(validator: Any, names: Any, value: Any, schema: Any) -> Iterator[_Error]:
        if not (_is_quoted(value, schema) or (value is None and schema.get("nullable") is True)):
            yield from stock["type"](validator, names, value, schema)

    def others(validator: Any, rule: Any, value: Any, schema: Any) -> Iterator[_Error]:
        if isinstance(value, dict) and (patterns := schema.get("patternProperties")):
            value = {k: v for k, v in value.items() if not any(searcher(p)(k) for p in patterns)}
            schema = {"properties": schema.get("properties", {})}
        yield from stock["additionalProperties"](validator, rule, value, schema)

    keywords = {
        "type": type_,
        "additionalProperties": others,
        "multipleOf": _multiple_of,
        "pattern": _pattern,
        "patternProperties": _pattern_properties,
        "propertyNames": _property_names,
    }
    checks = {name: keywords.get(name, check) for name, check in stock.items()}
    return _with(draft, {name: functools.partial(_in_time, c) for name, c in checks.items()})


def _in_time(check: Any, *arguments: Any) -> Any:
    if time.monotonic() > _deadline.get():
        raise TimeoutError
    return check(*arguments)


@functools.cache
def _lenient(draft: type[Validator]) -> type[Validator]:
    def guarded(check: Any, *arguments: Any) -> Iterator[_Error]:
        with contextlib.suppress(TypeError, AttributeError, jsonschema.exceptions.UnknownType):
            if arguments[1] is not None or check is draft.VALIDATORS["const"]:
                yield from check(*arguments) or ()

    return _with(draft, {k: functools.partial(guarded, v) for k, v in draft.VALIDATORS.items()})


def _with(draft: type[Validator], keywords: Mapping[str, object]) -> type[Validator]:
    extended: type[Validator] = jsonschema.validators.extend(draft, keywords)  # type: ignore[no-untyped-call]
    return extended


def _pattern_properties(validator: Any, rules: Any, value: Any, schema: Any) -> Iterator[_Error]:
    for key in value if isinstance(value, dict) else ():
        for pattern in (pattern for pattern in rules if searcher(pattern)(key)):
            yield from validator.descend(value[key], rules[pattern], path=key)


def _property_names(validator: Any, rule: Any, value: Any, schema: Any) -> Iterator[_Error]:
    """pydantic gives the type of a dict's keys here, and JSON puts any key in quotes."""
    for key in value if isinstance(value, dict) else ():
        errors = list(validator.descend(key, rule))
        with contextlib.suppress(ValueError):
            is_of_other_type = any(error.validator in ("type", "anyOf") for error in errors)
            if is_of_other_type and isinstance(unquoted := json.loads(key), int | float):
                errors = list(validator.descend(unquoted, rule))
        yield from errors


def _is_quoted(value: object, schema: Mapping[str, object]) -> bool:
    return bool(schema.get(QUOTED) and isinstance(value, str) and re.fullmatch(NUMERAL, value))


def _multiple_of(
    validator: Validator, step: float, value: Any, schema: Mapping[str, object]
) -> Iterator[jsonschema.ValidationError]:
    """In decimal, as it was written: in binary, 0.07 is no multiple of 0.01."""
    value = float(value) if _is_quoted(value, schema) else value
    if validator.is_type(value, "number") and Fraction(repr(value)) % Fraction(repr(step)):
        yield jsonschema.ValidationError(f"{value!r} is not a multiple of {step}")


def _pattern(
    validator: Validator, pattern: str, value: object, schema: object
) -> Iterator[jsonschema.ValidationError]:
    if isinstance(value, str) and not searcher(pattern)(value):
        yield jsonschema.ValidationError(f"{value!r} does not match {pattern!r}")


@functools.lru_cache(maxsize=512)
def searcher(pattern: str) -> Callable[[str], object]:
    """pydantic's engine knows `\\p{L}` and takes linear time. It has no look-around."""
    pattern = in_ascii(pattern, "d")  # As JSON Schema has it.
    try:
        schema = pydantic_core.core_schema.str_schema(pattern=pattern)
        return pydantic_core.SchemaValidator(schema).isinstance_python
    except pydantic_core.SchemaError:
        return functools.partial(regex.compile(pattern).search, timeout=_SECONDS)


@functools.cache
def _format_checker() -> jsonschema.FormatChecker:
    formats = jsonschema.FormatChecker(formats=())
    for name, kind in _FORMATS.items():
        formats.checks(name, raises=ValueError)(
            functools.partial(_is_a, pydantic.TypeAdapter(kind))
        )
    return formats


def _is_a(adapter: pydantic.TypeAdapter[object], value: object) -> bool:
    if isinstance(value, str):
        adapter.validate_strings(value)
    return True

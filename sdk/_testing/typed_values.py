"""A script's typed value, as the JSON that a model would write for it."""

import dataclasses
from collections.abc import Iterator, Mapping, Set

import msgspec
import pydantic
import pydantic_core


def as_json(value: object) -> str:
    """Spaced as chat templates write it. Raises `ValueError` for what JSON cannot hold."""
    for part in _parts(value, stop_at_models=True):
        if hasattr(part, "get_secret_value") or not _reads_back(part):
            raise ValueError(
                f"a {type(part).__name__} is not read back as it is written, as with a secret, an "
                "excluded field or a serialization alias; give a dict in its place"
            )
    return msgspec.json.format(_written(value).decode(), indent=0)


def _written(value: object) -> bytes:
    return pydantic_core.to_json(
        value, by_alias=True, round_trip=True, fallback=msgspec.to_builtins
    )


def _reads_back(value: object) -> bool:
    if (validator := getattr(type(value), "__pydantic_validator__", None)) is None:
        return True
    try:
        again = validator.validate_json(_written(value))
    except pydantic.ValidationError:
        return False
    return list(_parts(again)) == list(_parts(value))


def _parts(value: object, *, stop_at_models: bool = False) -> Iterator[object]:
    """The values at the ends of its fields and items, in their order."""
    inner: list[object]
    if stop_at_models and hasattr(value, "__pydantic_validator__"):
        inner = []
        yield value
    elif isinstance(value, pydantic.BaseModel):
        inner = [field for _, field in value]
    elif dataclasses.is_dataclass(value) and not isinstance(value, type):
        inner = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif isinstance(value, Mapping):
        inner = list(value.values())
    elif isinstance(value, list | tuple) or (isinstance(value, Set) and stop_at_models):
        inner = list(value)
    else:
        yield value
        return
    for each in inner:
        yield from _parts(each, stop_at_models=stop_at_models)

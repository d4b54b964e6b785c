"""A cell's value as JSON, as text, and as text that no spreadsheet will run."""

import json
import math
import re
from decimal import Decimal

import msgspec

# Spreadsheets skip white space before these, and some take the full-width forms too.
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?([eE][+-]?\d+)?", re.ASCII)


def _foreign(value: object) -> object:
    if dump := getattr(value, "model_dump", None):  # pydantic's models.
        return dump(mode="json")
    return value.isoformat() if hasattr(value, "isoformat") else str(value)


_encode = msgspec.json.Encoder(enc_hook=_foreign, decimal_format="number").encode


def as_json(value: object) -> bytes:
    """`NaN` and `Infinity` are written as Python's `json` writes them, where msgspec has `null`."""
    if b"null" not in (text := _encode(value)):
        return text
    root = [msgspec.to_builtins(value, builtin_types=[Decimal], str_keys=True, enc_hook=_foreign)]
    pending = [(root, 0)]  # Not recursive: a value may be as deep as the parser could read.
    while pending:
        parent, key = pending.pop()
        item = parent[key]
        if isinstance(item, float) and not math.isfinite(item):
            parent[key] = msgspec.Raw(json.dumps(item))
        elif isinstance(item, dict | list | tuple):
            parent[key] = dict(item) if isinstance(item, dict) else list(item)
            keys = item if isinstance(item, dict) else range(len(item))
            pending += [(parent[key], inner) for inner in keys]
    return _encode(root[0])


def as_text(value: object) -> str:
    """A string is itself, a date is ISO 8601, a missing value is empty, and the rest is JSON."""
    if value is None or isinstance(value, str):
        return value or ""
    text = as_json(value).decode()
    return str(json.loads(text)) if text.startswith('"') else text


def defused(value: object) -> str:
    text = as_text(value)
    is_number = isinstance(value, float) or _NUMBER.fullmatch(text)
    return f"'{text}" if _FORMULA.match(text) and not is_number else text

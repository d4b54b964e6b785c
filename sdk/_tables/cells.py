"""A cell's value as JSON, as text, and as text that no spreadsheet will run."""

import json
import re

import msgspec

# Spreadsheets skip white space before these, and some take the full-width forms too.
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?([eE][+-]?\d+)?", re.ASCII)


def _foreign(value: object) -> object:
    if dump := getattr(value, "model_dump", None):  # pydantic's models.
        return dump(mode="json")
    return value.isoformat() if hasattr(value, "isoformat") else str(value)


as_json = msgspec.json.Encoder(enc_hook=_foreign, decimal_format="number").encode


def as_text(value: object) -> str:
    """A string is itself, a date is ISO 8601, a missing value is empty, and the rest is JSON."""
    if value is None or isinstance(value, str):
        return value or ""
    text = as_json(value).decode()
    return str(json.loads(text)) if text.startswith('"') else text


def defused(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text

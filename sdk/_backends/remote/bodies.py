"""Read JSON bodies, and turn the many shapes of a server's error body into one error. No I/O."""

import json
import re
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

import msgspec

from sdk._backends.remote.redaction import unescape_html
from sdk._types.errors import (
    ContextLengthError,
    EngineCrashError,
    InvalidRequestError,
    OutputError,
    SDKError,
    ServerError,
)
from sdk._types.measure import read_count
from sdk._types.surrogates import well_formed_json

VALUE_LIMIT = 2**22
"""Parsing holds the GIL, so this bounds how long one document can stall every thread."""

Redact: TypeAlias = Callable[[str], str]

_T = TypeVar("_T")

_LONGEST_MESSAGE = 400
_LONGEST_READ = 2**16
_LONGEST_PARSE = 2**20
_TOO_LONG = re.compile(
    r"context_length_exceeded|exceed_context_size|maximum (context|model|prompt) length"
    r"|reduce the length of the messages|tokens \+ `max_new_tokens` must be"
    r"|(exceeds?|longer than|larger than) .{0,30}context (size|length|window)"
    r"|(prompt|input) is too long|prompt has \d+ tokens, but"
    r"|(greater|more) than the context length|loaded with (a )?context length of only"
    r"|n_keep\b.{0,20}>= ?n_ctx|input token count .{0,20}exceeds",
    re.IGNORECASE,
)
_FROM_THE_MODEL = {
    kind.__name__: kind
    for kind in (SDKError, InvalidRequestError, ContextLengthError, OutputError, EngineCrashError)
}
"""`sdk serve` names the error that its model raised."""
_TITLE = re.compile(r"<(?:title|h1)\b[^<>]*>([^<]+)", re.IGNORECASE)


@dataclass(frozen=True)
class HttpResponse:
    status: int
    headers: Mapping[str, str]
    pieces: AsyncIterator[bytes]
    """Inflated, each of a bounded size, and together within the limit."""
    sent_at: float


def check_size(text: str) -> None:
    if len(text) > VALUE_LIMIT and sum(map(text.count, ",[{")) > VALUE_LIMIT:
        raise ServerError(
            f"the server sent a document of more than {VALUE_LIMIT:,} JSON values, the limit", 200
        )


def parse_json(text: str, *, keep_surrogates: bool = False) -> object:
    """The value, or `None` if it is not JSON. Python's servers write NaN, which `json` takes."""
    text = text.removeprefix("\ufeff")
    try:
        return json.loads(text if keep_surrogates else well_formed_json(text), strict=False)
    except (ValueError, RecursionError):
        return None


def decode(text: str, shape: type[_T], redact: Redact, *, keep_surrogates: bool = False) -> _T:
    """Read a body or an event that came with status 200, and may yet be an error."""
    check_size(text)
    value = parse_json(text, keep_surrogates=keep_surrogates)
    if isinstance(value, dict) and (value.get("error") or value.get("object") == "error"):
        raise error_from(200, text, redact)
    try:
        return msgspec.convert(value, shape)
    except UnicodeError:  # One is in a field's name, which only happens when they were kept.
        return decode(text, shape, redact)
    except msgspec.ValidationError as error:
        fault = "is not JSON" if value is None else f"has the wrong shape ({error})"
        raise ServerError(f"the server's answer {fault}: {summary(text, redact)}", 200) from None


def error_from(status: int, text: str, redact: Redact) -> SDKError:
    """The error for a body that reports one."""
    value = parse_json(text[:_LONGEST_PARSE])
    detail = value.get("error", value) if isinstance(value, dict) else None
    fields = detail if isinstance(detail, dict) else {}
    code = read_count(lambda: fields.get("code"))
    if status == 200 and code is not None and 400 <= code < 600:
        status = code
    said = summary(text, redact)
    if isinstance(kind := fields.get("sdk"), str) and kind in _FROM_THE_MODEL:
        return _FROM_THE_MODEL[kind](said)
    evidence = f"{summary(text, str)} {fields.get('code')} {fields.get('type')}"
    if status not in (401, 403, 429) and _TOO_LONG.search(evidence):
        return ContextLengthError(f"the prompt is too long for the server: {said}")
    if status == 200:
        return ServerError(f"the server reported an error: {said}", 200, code="reported_with_200")
    advice = "; check api_key= or SDK_API_KEY" if status == 401 else ""
    return ServerError(f"the server answered {status}: {said}{advice}", status)


def summary(text: str, redact: Redact) -> str:
    message = _message_in(parse_json(text[:_LONGEST_PARSE])) or text
    # Hidden before each cut, since half a key would not be recognised.
    message = redact(message[: 2 * _LONGEST_READ])[:_LONGEST_READ]
    if message.lstrip().startswith("<"):
        title = _TITLE.search(message)
        message = unescape_html(title[1] if title else re.sub(r"<[^<>]*>", " ", message))
    line = " ".join("".join(c if c.isprintable() else " " for c in redact(message)).split())
    if len(line) > _LONGEST_MESSAGE:
        return line[:_LONGEST_MESSAGE] + "..."
    return line or "(no message)"


def _message_in(value: object, depth: int = 4) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list) and depth:
        return "; ".join(filter(None, (_message_in(item, depth - 1) for item in value)))
    if isinstance(value, dict) and depth:
        for key in ("message", "error", "detail", "msg"):
            if message := _message_in(value.get(key), depth - 1):
                where = value.get("loc")  # FastAPI's list of faults.
                return f"{where[-1]}: {message}" if where and isinstance(where, list) else message
    return ""

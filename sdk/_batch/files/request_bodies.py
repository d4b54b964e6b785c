"""The body of an OpenAI request, as a request of the SDK's. No field is dropped unsaid."""

import json
import reprlib
from collections.abc import Mapping
from typing import get_args

from sdk._batch.files.prompts import with_system
from sdk._batch.job import cached_schema_type
from sdk._core.arguments import chat_request, completion_request
from sdk._openai.request_body import read_response_format
from sdk._openai.request_options import LABELS, OPTIONS, given_fields
from sdk._types.errors import InvalidRequestError
from sdk._types.options import SAMPLING, ReasoningEffort, Shift, value_type
from sdk._types.request import Request

# A row has room for one answer, to its own prompt, so these are taken at their defaults only.
_FIXED = {"n": 1, "best_of": 1, "echo": False, "stream": False, "modalities": ["text"]}
_NEVER = ("functions", "function_call", "stream_options", "audio", "prompt_logprobs")
# Without an effect on the answer, so that a local engine loses nothing by them.
_NEUTRAL = {"store": False, "parallel_tool_calls": True}
_ADJUSTMENTS = (*(n for n in SAMPLING if value_type(n) == Shift), "logit_bias", "min_tokens")


class UnsupportedField(InvalidRequestError):
    """A field that cannot be honoured. It stops the job, where a wrong value fails one row."""


def request_from(
    body: Mapping[str, object],
    defaults: Mapping[str, object],
    system: str | None,
    *,
    raw: bool,
    is_local: bool,
) -> Request:
    fields = given_fields(body, raw=raw)
    prompt = fields.pop("prompt" if raw else "messages", None)
    if prompt is None:
        raise InvalidRequestError(f"the body has no {'prompt' if raw else 'messages'}")
    schema = read_response_format(fields.pop("response_format", {"type": "text"}))
    output = None if schema is None else cached_schema_type(json.dumps(schema))
    own = [n for n in OPTIONS if n in fields and (is_local or not _is_servers(n, fields[n]))]
    options = {OPTIONS[name]: fields.pop(name) for name in own}
    options = {**defaults, **options, "extra_body": _for_the_server(fields, is_local)}
    if not raw:
        return chat_request(with_system(system, prompt), options, output)
    if system is not None or schema is not None:
        what = "response_format" if system is None else "--system"
        raise UnsupportedField(f"/v1/completions continues plain text, so it cannot take {what}")
    if isinstance(prompt, list) and len(prompt) == 1:
        (prompt,) = prompt
    return completion_request(prompt, options)


def _is_servers(name: str, value: object) -> bool:
    """Whether it is a value that servers take, though the SDK's option of that name does not."""
    if name in _ADJUSTMENTS:  # A server gets these as they stand, and judges them itself.
        return True
    if name == "reasoning_effort":
        return isinstance(value, str) and value not in get_args(ReasoningEffort)
    return type(value) is int and ((name == "seed" and value < 0) or (name, value) == ("top_p", 0))


def _for_the_server(fields: dict[str, object], is_local: bool) -> dict[str, object]:
    """The fields that the SDK has no option for."""
    for name, value in fields.items():
        if name in _NEVER or _FIXED.get(name, value) != value:
            remedy = "remove it"
        elif is_local and name not in (*_FIXED, *LABELS) and _NEUTRAL.get(name) != value:
            remedy = "remove it, or give --url for a server that takes it"
        else:
            continue
        raise UnsupportedField(
            f"the body's {name}={reprlib.repr(value)} cannot be honoured; {remedy}"
        )
    return {} if is_local else {name: fields[name] for name in fields if name not in _FIXED}

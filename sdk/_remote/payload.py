"""The JSON that asks a server for a request. No I/O."""

import re

import msgspec

from sdk._remote.listing import Served
from sdk._types.errors import ContextLengthError, InvalidRequestError, SDKError, ServerError
from sdk._types.request import Request, Tool, Turn

DEFAULT_MAX_TOKENS = 4096

_SAMPLING = ("max_tokens", "temperature", "top_p", "top_k", "min_p", "repetition_penalty", "seed")


def check(request: Request) -> None:
    if request.extra_body.get("n") not in (None, 1):
        raise InvalidRequestError("a reply holds one answer, so extra_body cannot set n; use batch")


def route(request: Request) -> str:
    return "/completions" if isinstance(request.prompt, str) else "/chat/completions"


def sampling(request: Request) -> dict[str, object]:
    """Only what is set, since strict servers refuse fields that they don't know."""
    fields = {name: value for name in _SAMPLING if (value := getattr(request, name)) is not None}
    return fields | ({"ignore_eos": True} if request.ignore_eos else {})


def build(request: Request, served: Served, *, default_length: bool) -> dict[str, object]:
    """Stop strings are never sent: even the servers that cut them well match them in reasoning.

    `default_length` fills an unset `max_tokens`, which to many servers means 16.
    """
    stream_options = {"include_usage": True}
    body: dict[str, object] = {"model": served.name, "stream": True, **sampling(request)}
    if default_length:
        body["max_tokens"] = DEFAULT_MAX_TOKENS
    if isinstance(request.prompt, str):
        body["prompt"] = request.prompt
        if request.logprobs is not None:
            body["logprobs"] = request.logprobs
    else:
        body["messages"] = [message(turn) for turn in request.prompt]
        body |= _chat_fields(request)

    if served.software == "vllm":
        body["return_token_ids"] = True
        stream_options["continuous_usage_stats"] = True  # A stop string ends the stream early.
        body.setdefault("max_tokens", None)
        if request.forced_tools:  # Without this, it enforces the call but not its arguments.
            body["tools"] = [_strict(tool) for tool in request.tools]
    elif served.software == "llamacpp":
        if "repetition_penalty" in body:
            body["repeat_penalty"] = body.pop("repetition_penalty")
            body["repeat_last_n"] = -1  # The whole context.
        if request.tools and request.tool_choice not in ("auto", "none", "required"):
            # It takes no name as a choice, but this means the same.
            body["tools"] = [t.as_openai() for t in request.tools if t.name == request.tool_choice]
            body["tool_choice"] = "required"

    if request.extra_body.get("stream") is not False:
        body["stream_options"] = stream_options
    return body | request.extra_body


def leaves_length_unset(request: Request) -> bool:
    named = {"max_tokens", "max_completion_tokens"} & request.extra_body.keys()
    return request.max_tokens is None and not named


def objects_to_default_length(error: SDKError) -> bool:
    """Some servers refuse a `max_tokens` that the context has no room for, or the field itself."""
    refused = isinstance(error, ServerError) and error.status in (400, 422)
    blamed = re.search(rf"max_(new_)?tokens|\b{DEFAULT_MAX_TOKENS} (in the|output)", str(error))
    return (refused or isinstance(error, ContextLengthError)) and blamed is not None


def message(turn: Turn) -> dict[str, object]:
    optional = {
        # Servers read one name or the other.
        "reasoning": turn.reasoning,
        "reasoning_content": turn.reasoning,
        "tool_calls": [
            {"id": c.id, "type": "function", "function": {"name": c.name, "arguments": c.arguments}}
            for c in turn.tool_calls
        ],
        "tool_call_id": turn.tool_call_id,
        "name": turn.name,
    }
    return {"role": turn.role, "content": turn.content} | {k: v for k, v in optional.items() if v}


def _strict(tool: Tool) -> dict[str, object]:
    function = msgspec.convert(tool.as_openai()["function"], dict[str, object])
    return {"type": "function", "function": {**function, "strict": True}}


def _chat_fields(request: Request) -> dict[str, object]:
    fields: dict[str, object] = {}
    if request.logprobs is not None:
        fields |= {"logprobs": True, "top_logprobs": request.logprobs}
    if request.reasoning_effort is not None:
        fields["reasoning_effort"] = request.reasoning_effort
    if request.template_args:
        fields["chat_template_kwargs"] = request.template_args
    if request.tools:
        fields["tools"] = [tool.as_openai() for tool in request.tools]
        fields["tool_choice"] = (
            request.tool_choice
            if request.tool_choice in ("auto", "none", "required")
            else {"type": "function", "function": {"name": request.tool_choice}}
        )
    if request.output_schema is not None:
        schema = {"name": "output", "schema": request.output_schema}
        fields["response_format"] = {"type": "json_schema", "json_schema": schema}
    return fields

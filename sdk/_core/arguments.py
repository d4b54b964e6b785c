"""Check a call's arguments, and make the request."""

import itertools
import os
import reprlib
import typing
from collections import Counter
from collections.abc import Mapping, Sequence

import msgspec

from sdk._core.output_type import OutputType
from sdk._core.tools import describe_tool
from sdk._openai.request_body import read_calls
from sdk._types import limits
from sdk._types.checking import check_options, check_text, check_value, plain_data, suggest
from sdk._types.errors import InvalidRequestError
from sdk._types.messages import Message, Role
from sdk._types.options import SAMPLING, AnswerOptions, CallOptions, ChatOptions
from sdk._types.reply import Reply
from sdk._types.request import PastCall, Request, ToolSpec, Turn

_Samples = typing.Annotated[
    int,
    msgspec.Meta(
        ge=1, le=limits.SAMPLES, description=f"a whole number from 1 to {limits.SAMPLES:,}"
    ),
]
_ROLES = typing.get_args(Role)
_TOOL_OPTIONS = ("tools", "tool_choice")
_CHAT_OPTIONS = (*ChatOptions.__annotations__, "output")
CHAT_ONLY = (
    *(name for name in _CHAT_OPTIONS if name not in CallOptions.__annotations__),
    "reasoning_effort",
    "template_args",
)
_KEYS = (*Message.__annotations__, "reasoning_content", "refusal")
# What clients and frameworks keep on a message for themselves. No model is shown any of it.
_LABELS = (
    *("id", "type", "status", "metadata", "timestamp", "created_at", "createdAt", "annotations"),
    *("cache_control", "prompt_cache_breakpoint", "provider_specific_fields"),
)
# Keys that repeat another, in a form of one client's own.
_COPIES = {
    "parsed": ("content",),
    "reasoning_details": ("reasoning", "reasoning_content"),
    "thinking_blocks": ("reasoning", "reasoning_content"),
}
SEEDS = 2**63
_groups = itertools.count()


def chat_request(
    prompt: object,
    options: Mapping[str, object],
    output: OutputType[object] | None = None,
) -> Request:
    for name in options:
        if name not in _CHAT_OPTIONS:
            raise InvalidRequestError(f"unknown option {name!r}; {suggest(name, _CHAT_OPTIONS)}")
    common = {name: value for name, value in options.items() if name not in _TOOL_OPTIONS}
    checked = check_options(common, AnswerOptions)
    system = checked.pop("system", None)
    request = _request(with_system(system, check_messages(prompt)), checked)
    tools = check_tools(options.get("tools"))
    choice = _tool_choice(options.get("tool_choice"), tools)
    is_enforced = output is not None or choice not in ("auto", "none")
    if output is not None and output.regex is not None and tools and choice != "none":
        raise InvalidRequestError("a regex as output= cannot be told from a call; give one of them")
    if output is not None and choice not in ("auto", "none"):
        raise InvalidRequestError(
            f'tool_choice={choice!r} forces a call, so there is no output=; use "auto" or "none"'
        )
    if request.retries and not is_enforced:
        raise InvalidRequestError(
            "retries needs output= or a forced call to validate; for a server's failures, give it "
            "to connect()"
        )
    if request.describe_output and output is None:
        raise InvalidRequestError("describe_output has nothing to describe; give output=")
    if request.prefill and is_enforced:
        raise InvalidRequestError("prefill cannot be honoured: a grammar begins this answer")
    if request.prefill and request.thinking:
        raise InvalidRequestError("prefill begins the answer, so no reasoning can come before it")
    if (request.ignore_eos or request.min_tokens) and is_enforced:
        name = "ignore_eos" if request.ignore_eos else "min_tokens"
        raise InvalidRequestError(f"{name} cannot be honoured: a grammar ends this answer")
    return msgspec.structs.replace(
        request,
        tools=tools,
        tool_choice=choice,
        output_schema=output.schema if output else None,
        exact_output_schema=output.exact_schema if output else None,
        output_regex=output.regex if output else None,
    )


def sample_requests(request: Request, n: object) -> list[Request]:
    count = check_value("n", n, _Samples)
    request = msgspec.structs.replace(request, shares_prompt=True)
    return [reseeded(request, index) for index in range(count)]


def reseeded(request: Request, offset: int) -> Request:
    if request.seed is None:
        return request
    return msgspec.structs.replace(request, seed=(request.seed + offset) % SEEDS)


def grouped(requests: list[Request]) -> list[Request]:
    """The requests of one call, marked so that they take turns with those of other calls."""
    group = next(_groups) if len(requests) > 1 else None
    return [msgspec.structs.replace(request, group=group) for request in requests]


def with_system(system: object, turns: list[Turn]) -> list[Turn]:
    if system is None:
        return turns
    if turns[0].role in ("system", "developer"):
        raise InvalidRequestError(
            "the conversation already has a system message; leave out system="
        )
    return [Turn("system", check_text(system, "system")), *turns]


def check_tools(given: object) -> list[ToolSpec]:
    if given is None:
        return []
    if not isinstance(given, Sequence) or isinstance(given, str):
        raise InvalidRequestError(f"tools must be a list, not {reprlib.repr(given)}")
    tools = [describe_tool(tool, f"tools[{index}]") for index, tool in enumerate(given)]
    for name, count in Counter(tool.name for tool in tools).items():
        if count > 1:
            raise InvalidRequestError(f"{count} tools are called {name!r}; give each its own name")
    return tools


def _tool_choice(given: object, tools: list[ToolSpec]) -> str:
    choices = ["auto", "none", *(["required"] if tools else []), *(tool.name for tool in tools)]
    if given is not None and given not in choices:
        remedy = suggest(given, choices) if tools else "it needs tools="
        raise InvalidRequestError(f"tool_choice cannot be {given!r}; {remedy}")
    return "auto" if given is None else str(given)


def completion_request(prompt: object, options: Mapping[str, object]) -> Request:
    text = check_text(prompt, "prompt")
    if not text:
        raise InvalidRequestError("prompt is empty; give some text to continue")
    for name in CHAT_ONLY:
        if options.get(name) is not None:
            raise InvalidRequestError(f"complete() uses no chat template, so {name} needs chat()")
    return _request(text, check_options(options, CallOptions))


def _request(prompt: str | list[Turn], checked: dict[str, object]) -> Request:
    if isinstance(stop := checked.get("stop"), str):
        checked["stop"] = [stop]
    elif isinstance(stop, Sequence) and len(stop) > limits.STOP_STRINGS:
        raise InvalidRequestError(
            f"stop has {len(stop):,} strings; the limit is {limits.STOP_STRINGS:,}"
        )
    sampling = {name: checked[name] for name in SAMPLING if name in checked}
    request = msgspec.convert({**checked, "sampling": sampling, "prompt": ""}, Request)
    if request.min_tokens and request.min_tokens > (request.max_tokens or request.min_tokens):
        raise InvalidRequestError(
            f"min_tokens={request.min_tokens} is more than max_tokens={request.max_tokens}"
        )
    return msgspec.structs.replace(request, prompt=prompt)


def check_messages(prompt: object) -> list[Turn]:
    if isinstance(prompt, str):
        turns = [Turn("user", check_text(prompt, "prompt"))]
    elif isinstance(prompt, Sequence) and not isinstance(prompt, bytes | bytearray):
        if len(prompt) > limits.MESSAGES:
            raise InvalidRequestError(
                f"the conversation has {len(prompt):,} messages; the limit is {limits.MESSAGES:,}"
            )
        turns, size = [], 0
        for index, message in enumerate(prompt):
            turns.append(_turn(message, f"messages[{index}]"))
            if (size := size + _characters(turns[-1])) > limits.REQUEST_CHARACTERS:
                raise InvalidRequestError(
                    f"the conversation has {size:,} characters by messages[{index}]; "
                    f"the limit is {limits.REQUEST_CHARACTERS:,}"
                )
    else:
        raise InvalidRequestError(
            f"prompt must be a string or a list of messages, not {reprlib.repr(prompt)}"
        )
    if not any(turn.content or turn.tool_calls for turn in turns):
        raise InvalidRequestError("prompt is empty; give some text, or a message that has some")
    return turns


def _characters(value: object) -> int:
    if isinstance(value, str):
        return len(value)
    if isinstance(value, Turn):
        return _characters([value.content, value.reasoning, value.name, *value.tool_calls])
    if isinstance(value, PastCall):
        return _characters([value.name, value.arguments, value.extra_content])
    if isinstance(value, dict | list):
        return sum(map(_characters, value.values() if isinstance(value, dict) else value))
    return 0


def _turn(given: object, where: str) -> Turn:
    given = given.message if isinstance(given, Reply) else given
    if not isinstance(given, Mapping):
        raise InvalidRequestError(
            f"{where} must be a dict with a role and content, not {reprlib.repr(given)}"
        )
    # Other clients dump messages with every field that they know, most of them empty.
    message = {key: value for key, value in given.items() if value not in (None, [])}
    if message.get("type") == "image_url":
        raise InvalidRequestError(
            f"{where} is an image, not a message; "
            'give [{"role": "user", "content": [image, text]}]'
        )
    for key in message:
        if not (key in _KEYS or key in _LABELS or message.keys() & _COPIES.get(key, ())):
            raise InvalidRequestError(f"{where} has the unknown key {key!r}; {suggest(key, _KEYS)}")
    role = message.get("role")
    if role not in _ROLES:
        raise InvalidRequestError(f"{where} has the role {role!r}; {suggest(role, _ROLES)}")
    if "content" not in message and role != "assistant":
        raise InvalidRequestError(f"{where} has no content")

    def text(key: str) -> str | None:
        return check_text(message[key], f"{where}[{key!r}]") if key in message else None

    calls = f"{where}['tool_calls']"
    content = _content(message.get("content", ""), f"{where}['content']")
    if refusal := text("refusal"):  # It is what the assistant said.
        parts = content if isinstance(content, list) else [content] if content else []
        content = _content([*parts, refusal], f"{where}['content']")
    return Turn(
        role=msgspec.convert(str(role), Role),
        content=content,
        reasoning=text("reasoning") or text("reasoning_content") or "",
        tool_calls=read_calls(plain_data(message.get("tool_calls", []), calls), calls),
        tool_call_id=text("tool_call_id"),
        name=text("name"),
    )


def _content(given: object, where: str) -> str | list[dict[str, object]]:
    for part in given if isinstance(given, list | tuple) else [given]:
        if isinstance(part, bytes | os.PathLike) or hasattr(part, "getbands"):
            raise InvalidRequestError(
                f"{where} cannot hold {reprlib.repr(part)}; for an image, give it to sdk.image()"
            )
    content = plain_data(given, where)
    if isinstance(content, str):
        return content
    if isinstance(content, list):
        content = list(map(_part, content))
    if not isinstance(content, list) or not all(
        isinstance(part, dict) and "type" in part for part in content
    ):
        raise InvalidRequestError(
            f"{where} must be a string, or a list of strings and of parts that have a 'type', "
            f"not {reprlib.repr(given)}"
        )
    texts = [
        check_text(p.get("text"), f"a text in {where}") for p in content if p["type"] == "text"
    ]
    return "\n".join(texts) if len(texts) == len(content) else content


def _part(given: object) -> object:
    if isinstance(given, dict) and given.get("type") == "refusal":
        return {"type": "text", "text": given.get("refusal")}
    return {"type": "text", "text": given} if isinstance(given, str) else given

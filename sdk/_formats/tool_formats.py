"""How each family of chat templates takes tools, and the fallback for those that don't."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from sdk._formats.tool_calls import HERMES, LLAMA, MISTRAL, CallSyntax
from sdk._types.request import PastCall, Tool, Turn, tool_names

_SAYS_NOTHING = {"type", "title", "description", "$schema"}


class Builder(Protocol):
    """Writes the Lark expressions of a grammar, for one tokenizer."""

    def literal(self, text: str, /) -> str: ...

    def json(self, schema: dict[str, object], /) -> str: ...

    def one_of(self, expressions: Iterable[str], /) -> str: ...


@dataclass(frozen=True)
class ToolFormat:
    syntax: CallSyntax
    grammar: Callable[[Builder, list[Tool], bool], str]
    """Calls to these tools: several if the flag is set and the format has that, else one."""
    adapt: Callable[[list[Turn]], list[Turn]] = list
    """Meets the template's demands on the history."""


def native_format(template: str, variables: frozenset[str]) -> ToolFormat | None:
    """The format that a template teaches its model, if it is one that the SDK can parse."""
    if "tools" not in variables or "tool_calls" not in template:
        return None
    if "[TOOL_CALLS]" in template:
        grammar = _mistral_named if "[ARGS]" in template else _mistral_list
        return ToolFormat(MISTRAL, grammar, _with_nine_character_ids)
    # Qwen3-Coder and GLM have the same tags around XML.
    if "<tool_call>" in template and not re.search("<function=|<arg_key>", template):
        return ToolFormat(HERMES, _hermes)
    if "<|start_header_id|>" in template and "parameters" in template:
        return ToolFormat(LLAMA, _llama, _one_call_a_turn)
    return None


def _json_call(build: Builder, tools: list[Tool], key: str = "arguments") -> str:
    def call(tool: Tool) -> str:
        head = build.literal(f'{{"name": "{tool.name}", "{key}": ')
        return f'{head} {arguments(build, tool)} "}}"'

    return build.one_of(map(call, tools))


def arguments(build: Builder, tool: Tool) -> str:
    schema = {"type": "object", **(tool.exact_parameters or tool.parameters)}
    if all(keyword in _SAYS_NOTHING or value in ({}, []) for keyword, value in schema.items()):
        schema.setdefault("additionalProperties", False)  # Anywhere else, this would be any object.
    return build.json(schema)


def _hermes(build: Builder, tools: list[Tool], several: bool) -> str:
    opener, closer = map(build.literal, HERMES.markers)
    call = rf'{opener} "\n" {_json_call(build, tools)} "\n" {closer}'
    return rf'{call} ("\n" {call})*' if several else call


def _llama(build: Builder, tools: list[Tool], several: bool) -> str:
    return f"{build.literal(LLAMA.opener)}? {_json_call(build, tools, 'parameters')}"


def _mistral_list(build: Builder, tools: list[Tool], several: bool) -> str:
    call = _json_call(build, tools)
    more = f'(", " {call})*' if several else ""
    return f'{build.literal(MISTRAL.opener)} " "? "[" {call} {more} "]"'


def _mistral_named(build: Builder, tools: list[Tool], several: bool) -> str:
    call = build.one_of(
        f"{build.literal(tool.name)} {build.literal('[ARGS]')} {arguments(build, tool)}"
        for tool in tools
    )
    return f"({build.literal(MISTRAL.opener)} {call}){'+' if several else ''}"


def _with_nine_character_ids(turns: list[Turn]) -> list[Turn]:
    def fit(id_: str) -> str:
        fits = len(id_) == 9 and id_.isalnum()
        return id_ if fits else hashlib.sha256(id_.encode()).hexdigest()[:9]

    return [
        replace(
            turn,
            tool_calls=[replace(call, id=fit(call.id)) for call in turn.tool_calls],
            tool_call_id=fit(turn.tool_call_id or "") if turn.role == "tool" else None,
        )
        for turn in turns
    ]


def _one_call_a_turn(turns: list[Turn]) -> list[Turn]:
    """Llama 3's template refuses several calls in a turn, and drops the text beside one."""
    split = []
    for turn in turns:
        if turn.content or not turn.tool_calls:
            split.append(replace(turn, tool_calls=[]))
        split += [Turn("assistant", tool_calls=[call]) for call in turn.tool_calls]
    return split


# One call only: a model that was never taught the format doesn't know when to stop.
FALLBACK = ToolFormat(HERMES, lambda build, tools, several: _hermes(build, tools, False))

_INSTRUCTIONS = """You can call these tools:
{tools}

To call one, write:
<tool_call>
{{"name": "NAME", "arguments": {{...}}}}
</tool_call>
Its result will come back inside <tool_response> tags."""


def as_plain_turns(turns: list[Turn], tools: list[Tool], *, has_system_role: bool) -> list[Turn]:
    """Write schemas, calls and results into the text of ordinary turns."""
    names = tool_names(turns)
    plain: list[Turn] = []
    for index, turn in enumerate(turns):
        if turn.role == "tool":
            result = _tagged("tool_response", {"name": names[index], "content": turn.content})
            turn = Turn("user", result)
        elif turn.tool_calls:
            text = _joined(turn.content, *map(_call_text, turn.tool_calls), separator="\n")
            turn = replace(turn, content=text, tool_calls=[])
        # Many templates insist that the user and the assistant take turns.
        if index and turns[index - 1].role == "tool" and turn.role == "user":
            turn = replace(turn, content=_joined(plain.pop().content, turn.content, separator="\n"))
        plain.append(turn)
    if not tools:
        return plain

    listing = "\n".join(_json(tool.shown) for tool in tools)
    instructions = _INSTRUCTIONS.format(tools=listing)
    first = plain[0]
    if first.role in ("system", "developer"):
        return [replace(first, content=_joined(first.content, instructions)), *plain[1:]]
    if has_system_role:
        return [Turn("system", instructions), *plain]
    return [replace(first, content=_joined(instructions, first.content)), *plain[1:]]


def _call_text(call: PastCall) -> str:
    return _tagged("tool_call", {"name": call.name, "arguments": call.parsed_arguments()})


def _tagged(tag: str, value: object) -> str:
    return f"<{tag}>\n{_json(value)}\n</{tag}>"


def _json(value: object) -> str:
    # A tool's result must not be able to close its own tag.
    return json.dumps(value, ensure_ascii=False).replace("</tool_", r"<\/tool_")


def _joined(*parts: object, separator: str = "\n\n") -> str:
    return separator.join(str(part) for part in parts if part)

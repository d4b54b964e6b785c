"""All that a chat template tells of its model. A format of calls must pass a round trip."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from sdk._formats.answer import AnswerParser
from sdk._formats.conventions import Conventions
from sdk._formats.derived.calls import UnknownCallFormat, find_calls
from sdk._formats.derived.probes import NAMES, TEXT, THOUGHT, Prober, probe_tools
from sdk._formats.derived.reasoning import ThinkingSwitch, find_reasoning, find_switch
from sdk._formats.derived.wrapper import find_wrapper
from sdk._formats.description import TAG, AnswerFormat, ReasoningTags
from sdk._types.events import TextDelta, ToolCall
from sdk._types.request import PastCall, Turn

_STRINGS: dict[str, object] = {"type": "array", "items": {"type": "string"}}
_HARD: dict[str, tuple[dict[str, object], object]] = {
    "code": ({"type": "string"}, "if a < b:\n  print(\"é, 'x'\", c['\\d']) # {"),
    "count": ({"type": "integer"}, -3),
    "digits": ({"type": "string"}, "12345"),
    "flag": ({"type": "boolean"}, False),
    "names": (_STRINGS, ["a, b", "7"]),
    "range": ({"type": "object", "additionalProperties": {"type": "number"}}, {"to": 0.5}),
}


@dataclass(frozen=True)
class TemplateProfile:
    answer: AnswerFormat
    reasons: bool
    switch: ThinkingSwitch | None
    conventions: Conventions
    reads_reasoning: bool
    """It has a use for a message's reasoning field."""
    close_is_header: bool
    """An ordinary prompt ends with what closes the reasoning, and the model may yet reason."""
    lists_tools: bool
    """Some templates write calls, and leave it to the caller to say what the tools are."""


def derive(
    prober: Prober, source: str, variables: Collection[str], declared: ReasoningTags | None = None
) -> TemplateProfile:
    """`declared` is the reasoning of the checkpoint's own `response_template`."""
    prober = _accepted(prober)
    switch = find_switch(prober, source, variables)
    prober = replace(prober, arguments={switch.variable: switch.on} if switch else {})
    reasoning = find_reasoning(prober, source)
    if declared and not (reasoning and reasoning.close.startswith(declared.close)):
        reasoning = declared
    answer = _with_text(AnswerFormat(reasoning or ReasoningTags()), prober)
    if not answer.text_close:
        answer = replace(answer, wrapper=find_wrapper(prober, source, reasoning))
    conventions = plain = prober.conventions
    ways = [plain, replace(plain, ids="named"), replace(plain, arguments_as_text=True)]
    # A template that prints a dict in Python's spelling inside JSON was written for JSON text.
    if re.search(r'":\s*\{\'a\': 1\}', prober.turn(calls=[(NAMES[0], '{"a": 1}')]) or ""):
        ways.reverse()
    for each in ways:
        if found := _with_calls(answer, replace(prober, conventions=each)):
            answer, conventions = found, _demands(found, replace(prober, conventions=each))
            break
    with_tools = replace(prober, tools=probe_tools({}), conventions=conventions)
    turns = prober.turn(TEXT, THOUGHT), with_tools.turn("", THOUGHT, [(NAMES[0], "{}")])
    prompt = (prober.prompt() or "").rstrip()
    return TemplateProfile(
        answer=answer,
        reasons=bool(reasoning or switch),
        switch=switch,
        conventions=conventions,
        reads_reasoning=any(THOUGHT in (turn or "") for turn in turns),
        close_is_header=prompt.endswith(answer.reasoning.close)
        and any(turn and turn.startswith(prompt) and THOUGHT in turn for turn in turns),
        lists_tools=NAMES[0] in (with_tools.whole_prompt() or ""),
    )


def _accepted(prober: Prober) -> Prober:
    """With whatever it takes for the template to show a user's words, and an answer."""
    as_parts = replace(prober, conventions=Conventions(content_as_parts=True))
    tools_only = replace(prober, tools=probe_tools({}))
    prober = next((p for p in (prober, as_parts, tools_only) if p.prompt() is not None), prober)
    if prober.turn(TEXT) is None and prober.turn(TEXT, THOUGHT) is not None:
        return replace(prober, conventions=replace(prober.conventions, always_has_reasoning=True))
    return prober


def _with_text(answer: AnswerFormat, prober: Prober) -> AnswerFormat:
    with_tools = replace(prober, tools=probe_tools({}))
    offered = with_tools.turn(TEXT), with_tools.turn(TEXT, calls=[(NAMES[0], "{}")])
    turns = [turn or "" for turn in (prober.turn(TEXT), prober.turn(TEXT, THOUGHT), *offered)]
    close, prompt = answer.reasoning.close, (prober.prompt() or "").strip()
    befores = [turn.partition(TEXT)[0] for turn in turns if TEXT in turn]
    opens = [
        prober.opening(before, close).strip()
        for before in befores
        if NAMES[0] not in before and (close in before or before.strip().startswith(prompt))
    ]
    # Punctuation alone, such as `[`, could be the start of the answer itself.
    opens = [each for each in opens if each != answer.reasoning.open and re.search(r"\w", each)]
    text_close = prober.to_stop(turns[0].partition(TEXT)[2]).strip()
    return replace(
        answer,
        text_opens=tuple(dict.fromkeys(opens)),
        opens_need_tools=not any(each in turn for each in opens for turn in turns[:2]),
        text_close=text_close if TAG.match(text_close) else "",
    )


def _with_calls(answer: AnswerFormat, prober: Prober) -> AnswerFormat | None:
    try:
        candidates = find_calls(prober, answer.reasoning.close)
    except UnknownCallFormat:
        return None
    prober = replace(prober, tools=probe_tools({key: pair[0] for key, pair in _HARD.items()}))
    for calls in candidates:
        hard = {key: value for key, (_, value) in _HARD.items()}
        if calls.pairs and calls.pairs.is_python and calls.pairs.escapes:
            # Python says how to write the others, whatever the template does to them.
            hard = {key: hard[key] for key in ("count", "digits", "flag")}
        turns: list[list[dict[str, object]]]
        turns = [[hard], [{}]] if calls.next is None else [[hard, {}], [{}, hard]]
        if all(_round_trips(replace(answer, calls=calls), prober, turn) for turn in turns):
            return replace(answer, calls=calls)
    return None


def _round_trips(answer: AnswerFormat, prober: Prober, arguments: list[dict[str, object]]) -> bool:
    expected = list(zip(NAMES, arguments, strict=False))
    turn = (
        prober.turn(
            calls=[(name, json.dumps(values, ensure_ascii=False)) for name, values in expected]
        )
        or ""
    )
    before, name, rest = turn.partition(NAMES[0])
    generated = prober.to_stop(prober.opening(before, answer.reasoning.close) + name + rest)
    parser = AnswerParser(answer, prober.tools)
    events = parser.feed(generated) + parser.finish()
    calls = [(event.name, event.arguments) for event in events if isinstance(event, ToolCall)]
    has_text = any(isinstance(event, TextDelta) and event.text.strip() for event in events)
    # As JSON, since `0 == False`.
    return (
        json.dumps(calls, sort_keys=True) == json.dumps(expected, sort_keys=True) and not has_text
    )


def _demands(answer: AnswerFormat, prober: Prober) -> Conventions:
    assert answer.calls is not None
    conventions = replace(prober.conventions, one_call_a_turn=answer.calls.next is None)
    turns = [Turn("user", "a"), Turn("assistant", tool_calls=[PastCall("a_1", NAMES[0], "{}")])]
    if prober.render(turns, probe_tools({}), {}, conventions, is_prompt=False) is None:
        return replace(conventions, ids="nine characters")
    return conventions

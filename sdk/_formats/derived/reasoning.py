"""A template's reasoning delimiters, and the variable that switches reasoning on and off."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from sdk._formats.derived.probes import NAMES, TEXT, THOUGHT, Prober, probe_tools
from sdk._formats.description import TAG, ReasoningTags, common_start, lexemes

_ABOUT_REASONING = "think|thought|reason"
_SETTINGS: list[tuple[object, object]] = [
    ("enabled", "disabled"),
    ("thinking", "chat"),
    ("on", "off"),
    *(("high", off) for off in ("none", "no_think", "off")),
]


@dataclass(frozen=True)
class ThinkingSwitch:
    variable: str
    on: object
    off: object


def find_switch(prober: Prober, source: str, variables: Collection[str]) -> ThinkingSwitch | None:
    """It is the one that changes a first prompt: the others are about earlier turns."""
    names = [name for name in variables if re.search(_ABOUT_REASONING, name)]
    # The shortest name is the plainest: `thinking` comes before `thinking_budget`.
    for name in sorted(names, key=lambda name: (name != "enable_thinking", len(name), name)):
        for on, off in _settings(name, source):
            prompts = [replace(prober, arguments={name: v}).whole_prompt() for v in (on, off)]
            if None not in prompts and prompts[0] != prompts[1]:
                return ThinkingSwitch(name, on, off)
    return None


def _settings(name: str, source: str) -> Iterator[tuple[object, object]]:
    if "budget" in name:
        yield -1, 0
    elif re.search("mode|effort|strength|level|option|type", name):
        yield from (pair for pair in _SETTINGS if re.search(f"[\"']{pair[1]}[\"']", source))
    elif re.match("(disable|skip|no)_", name):
        yield False, True
    elif re.fullmatch(f"(enable_|use_|with_)?({_ABOUT_REASONING})(ing)?(_enabled|_on)?", name):
        yield True, False


def find_reasoning(prober: Prober, source: str) -> ReasoningTags | None:
    """`prober` has reasoning switched on."""
    with_tools = replace(prober, tools=probe_tools({}))
    before_call = with_tools.turn(thought=THOUGHT, calls=[(NAMES[0], "{}")]) or ""
    before_text = prober.turn(TEXT, THOUGHT) or ""
    for each, turn in ((prober, before_text), (with_tools, before_call)):
        if THOUGHT in turn:
            close = _close(prober, before_text, before_call)
            opening = _open(turn.partition(THOUGHT)[0], each.prompt() or "", close)
            if opening and close:
                space = re.search(rf"{THOUGHT}(\s*){re.escape(close)}(\s*)", turn)
                return ReasoningTags(opening, close, (space[1], space[2]) if space else ("", ""))
    # It drops reasoning from every turn, but still names the tags.
    for tag in re.finditer(rf"([<\[])/([\w:|]*(?:{_ABOUT_REASONING})\w*[>\]])", source, re.I):
        if tag[0] == ReasoningTags.close or tag[1] + tag[2] in source:
            return ReasoningTags(tag[1] + tag[2], tag[0])
    return ReasoningTags() if ReasoningTags.open in source else None


def _close(prober: Prober, before_text: str, before_call: str) -> str:
    to_text = before_text.partition(THOUGHT)[2].partition(TEXT)[0].strip()
    to_call = before_call.partition(THOUGHT)[2].partition(NAMES[0])[0].strip()
    tag = TAG.search(to_text or to_call)
    if tag is None or not to_text:
        return to_text or (to_call[: tag.end()] if tag else "")
    plain = (prober.turn(TEXT) or "").partition(TEXT)[0]
    text_open = plain[len(common_start(plain, prober.prompt() or "")) :].strip()
    if tag[0] not in text_open and to_text.endswith(text_open):
        return to_text[: len(to_text) - len(text_open)].strip() or to_text
    return common_start(to_text, to_call).strip() or to_text[: tag.end()]


def _open(before: str, prompt: str, close: str) -> str:
    shared = common_start(before, prompt)
    written, asked = before[len(shared) :].strip(), prompt[len(shared) :].strip()
    if written and not asked:
        return written
    if asked and not written and close not in asked:
        return asked
    # The prompt opens the block. Take enough of its end to tell it from a closed one.
    opening = ""
    for lexeme in reversed(lexemes(before.rstrip())):
        opening = lexeme + opening
        if TAG.fullmatch(lexeme) and opening not in close:
            return opening
    return ""

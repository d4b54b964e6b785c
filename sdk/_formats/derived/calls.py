"""A template's tool calls, as phrases."""

import json
import re
from dataclasses import replace

from sdk._formats.derived.probes import IDS, NAMES, TEXT, Prober, probe_tools
from sdk._formats.description import (
    KEY,
    CallFormat,
    JsonType,
    KeyValueFormat,
    Slot,
    common_start,
    lexemes,
)

_KEYS, _STRING = ("qzka", "qzkb"), "qzvalue"
# A value of each kind, and a pattern for the ways to spell it.
_VALUES: dict[JsonType, tuple[object, str]] = {
    "string": (_STRING, _STRING),
    "number": (7531, "7531"),
    "boolean": (True, "[Tt]rue"),
    "null": (None, "null|None"),
    "array": ([7531], r"\[\s*7531\s*\]"),
    "object": ({"qzkc": 7531}, r"\{[^{}]*7531\s*\}"),
}
_NUMBERS = json.dumps(dict.fromkeys(_KEYS, 7531))
_AS_JSON = re.compile(r'\{\s*"qzka"\s*:\s*7531\s*,\s*"qzkb"\s*:\s*7531\s*\}')
_AS_PYTHON = re.compile(rf"""{NAMES[0]}\(qzka=["']?7531["']?,? ?qzkb=["']?7531["']?\)""")


class UnknownCallFormat(Exception):
    """The template writes no calls, or in a way that no description fits."""


def find_calls(prober: Prober, reasoning_close: str) -> list[CallFormat]:
    """The descriptions that may fit, to be tried in order."""
    prober = replace(prober, tools=probe_tools({key: {"type": "number"} for key in _KEYS}))
    one = _turn(prober, [_NUMBERS])
    start, arguments_at, arguments_end = _locate(one, 0)
    is_json = one[arguments_at] == "{"
    after = prober.to_stop(one[arguments_end:])
    head, first_key = _head(one[start:arguments_at], is_json)
    calls = CallFormat(
        first=prober.opening(one[:start], reasoning_close),
        after_text="",
        head=head,
        pairs=None,
        close=after,
        next=None,
        end="",
    )
    two = prober.turn(calls=[(name, _NUMBERS) for name in NAMES]) or ""
    if NAMES[1] in two:
        calls = _with_second_call(calls, prober, two)

    with_text = prober.turn(TEXT, calls=[(NAMES[0], _NUMBERS)]) or ""
    lead = with_text.partition(TEXT)[2] if NAMES[0] in with_text.partition(TEXT)[2] else ""
    follows_text = bool(lead)
    lead = lead[: _locate(lead, 0)[0]] if lead else calls.first
    if isinstance(calls.head[0], Slot) and calls.head[0] is Slot.INDEX:
        lead = lead.rpartition(str(calls.first_index))[0]
    calls = replace(calls, after_text=lead if lead.strip() else calls.first)
    if not _AS_PYTHON.search(one):
        return [calls if is_json else _with_pairs(calls, prober, first_key)]
    return _as_python(calls if follows_text else replace(calls, after_text=""), prober)


def _as_python(calls: CallFormat, prober: Prober) -> list[CallFormat]:
    """Templates write the values carelessly, and their models write Python all the same."""
    written = _turn(prober, [json.dumps({_KEYS[0]: _STRING + "\\"})])
    pairs = KeyValueFormat(
        first_key="(",
        next_key=", ",
        around=dict.fromkeys(_VALUES, ("=", "")),
        close_empty="()",
        quote='"',
        escapes=True,
        is_python=True,
        bare_strings=f"={_STRING}" in written,
    )
    rest = calls.close.partition(")")[2]
    following = None if calls.next is None else rest + calls.next
    calls = replace(calls, pairs=pairs, close=")", next=following, end=rest + calls.end)
    # One that quotes only its strings, and escapes nothing in them, shows its model's dialect.
    raw = re.search(rf"""=(["']){_STRING}\\\1""", written)
    return (
        [replace(calls, pairs=replace(pairs, quote=raw[1], escapes=False)), calls]
        if raw
        else [calls]
    )


def _turn(prober: Prober, arguments: list[str]) -> str:
    return prober.turn(calls=list(zip(NAMES, arguments, strict=False))) or ""


def _locate(turn: str, number: int, start: int = 0) -> tuple[int, int, int]:
    """Where a call's first name or id begins, where its arguments begin, and where they end."""
    label = re.compile(f"{NAMES[number]}|{IDS[number]}").search(turn, start)
    first_key = label and turn.find(_KEYS[0], label.end())
    last = first_key and re.compile(f"{_KEYS[1]}.*?7531", re.DOTALL).search(turn, first_key)
    if not (label and first_key and last) or NAMES[number] not in turn[label.start() : first_key]:
        raise UnknownCallFormat
    as_json = _AS_JSON.search(turn, label.end(), last.end() + 64)
    return label.start(), *(as_json.span() if as_json else (first_key, last.end()))


def _head(text: str, is_json: bool) -> tuple[tuple[str | Slot, ...], str]:
    """The parts up to the arguments. For pairs, the last phrase belongs to the first key."""
    slots = {NAMES[0]: Slot.NAME, IDS[0]: Slot.ID}
    parts = re.split(f"({NAMES[0]}|{IDS[0]})", text)
    first_key = "" if is_json else parts.pop()
    return tuple(slots.get(part, part) for part in parts if part), first_key


def _with_second_call(calls: CallFormat, prober: Prober, two: str) -> CallFormat:
    start, arguments_at, first_end = _locate(two, 0)
    second, second_arguments, second_end = _locate(two, 1, first_end)
    between, after = two[first_end:second], two[second_end:]
    if prober.to_stop(between) != between.rstrip():  # The model would stop after one.
        return calls
    # A number that differs between the two calls is their index.
    first = calls.first
    one, other = (
        re.findall(r"(?<!\w)\d+(?!\w)", text)[-1:]
        for text in (two[start:arguments_at], two[second:second_arguments])
    )
    if one == other:
        one, other = (re.findall(r"(?<!\w)\d+(?!\w)", text)[-1:] for text in (first, between))
        if one and other and one != other:
            first, _, to_name = first.rpartition(one[0])
            between = between.rpartition(other[0])[0]
            head = (Slot.INDEX, to_name, *calls.head)
            calls = replace(calls, first=first, head=head, first_index=int(one[0]))
    elif one:
        text = two[start:arguments_at]
        before, _, rest = text.rpartition(one[0])
        tail = (rest,) if calls.pairs is None and two[arguments_at] == "{" else ()
        head = (*_head(before, True)[0], Slot.INDEX, *tail)
        calls = replace(calls, head=head, first_index=int(one[0]))
    # An id that follows the arguments is optional, and no part of a call's meaning.
    between, after = (
        re.sub(rf',\s*"id":\s*"({"|".join(IDS)})"', "", text) for text in (between, after)
    )
    after = prober.to_stop(after)
    close = common_start(between, after).rstrip()
    return replace(calls, close=close, next=between[len(close) :], end=after[len(close) :])


def _with_pairs(calls: CallFormat, prober: Prober, first_key: str) -> CallFormat:
    spelt = {kind: found for kind in _VALUES if (found := _around(prober, kind))}
    if not spelt.keys() >= {"string", "number"}:
        raise UnknownCallFormat
    if calls.head[-1] is Slot.INDEX:
        first_key = first_key.rpartition(str(calls.first_index))[2]
    (to_number, number_to_key), to_string = spelt["number"], spelt["string"][0]
    close = calls.close.replace(_KEYS[1], KEY)
    closer = common_start(number_to_key, close).rstrip()
    while closer and not closer.endswith((">", "]")):  # What follows belongs to the next tag.
        closer = "".join(lexemes(closer)[:-1]).rstrip()
    if KEY in closer:
        closer = closer[: closer.index(">", closer.index(KEY)) + 1]
    elif calls.close.count(closer) == 1 and number_to_key[len(closer) :].strip() == "":
        raise UnknownCallFormat
    quote = "" if closer else to_string.removeprefix(to_number)
    if not (closer or quote):
        raise UnknownCallFormat
    calls = replace(calls, close=close[len(closer) :])

    empty = _turn(prober, ["{}"]).rpartition(NAMES[0])[2]
    if calls.head[-1] is Slot.INDEX:
        empty = empty.partition(str(calls.first_index))[2]
    escaped = _turn(prober, [json.dumps({_KEYS[0]: "a\\b<\n"})])
    listed = _turn(prober, [json.dumps({_KEYS[0]: [7531]})]).partition(_KEYS[0])[2]
    item = None if "array" in spelt else re.search(r"(\w+)\W*7531", listed)
    pairs = KeyValueFormat(
        first_key=first_key,
        next_key=number_to_key[len(closer) :],
        around={
            kind: (to_number if quote else spelt.get(kind, spelt["number"])[0], closer)
            for kind in _VALUES
        },
        close_empty=prober.to_stop(empty).removesuffix(calls.end),
        quote=quote,
        escapes="a\\\\b" in escaped,
        item=item[1] if item else None,
        cdata="<![CDATA[" in escaped,
    )
    return replace(calls, pairs=pairs)


def _around(prober: Prober, kind: JsonType) -> tuple[str, str] | None:
    """From a key to a value of this kind, and from that to the next key."""
    value, spelling = _VALUES[kind]
    tools = probe_tools({_KEYS[0]: {"type": kind}, _KEYS[1]: {"type": "number"}})
    turn = _turn(replace(prober, tools=tools), [json.dumps({_KEYS[0]: value, _KEYS[1]: 1})])
    after = f"(?:(?!{spelling}).)*?"  # In `type="null">null`, the value is the second.
    found = re.search(f"{_KEYS[0]}(.*?)(?:{spelling})({after}){_KEYS[1]}", turn, re.DOTALL)
    return (found[1], found[2].replace(_KEYS[0], KEY)) if found else None

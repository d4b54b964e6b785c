"""Write an answer as its model would: what surrounds its reasoning and text, and its calls."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sdk._formats.description import KEY, AnswerFormat, CallFormat, KeyValueFormat, Slot
from sdk._formats.values import kind_of
from sdk._types.events import ToolCall


class AnswerParts(NamedTuple):
    reasoning: str = ""
    text: str = ""
    calls: Sequence[ToolCall] = ()


class Markup(NamedTuple):
    """An answer is `before_reasoning reasoning before_text text after_text *calls`."""

    before_reasoning: str = ""
    before_text: str = ""
    after_text: str = ""
    calls: Sequence[str] = ()
    stop: str = ""
    """Its stop token, if that is not the usual one."""


def markup_of(parts: AnswerParts, form: AnswerFormat, *, opened: bool) -> Markup:
    """`opened` says that the prompt ends inside the reasoning."""
    tags = form.reasoning
    opening = tags.open + tags.padding[0] if parts.reasoning and not opened else ""
    closing = (
        tags.padded_close if parts.reasoning else tags.close + tags.padding[1] if opened else ""
    )
    if parts.text and form.text_opens:
        closing += form.text_opens[-1 if parts.calls else 0]
    if not parts.calls or form.calls is None:
        return Markup(opening, closing, form.text_close if parts.text else "")
    calls = form.calls
    first = (parts.text and calls.after_text) or calls.first.lstrip()
    written = [
        (first if number == 0 else calls.next or calls.end + calls.first)
        + _call(calls, call, number)
        for number, call in enumerate(parts.calls)
    ]
    written[-1] += calls.end
    return Markup(opening, closing, "", written)


def _call(calls: CallFormat, call: ToolCall, number: int) -> str:
    slots = {Slot.NAME: call.name, Slot.ID: call.id, Slot.INDEX: str(calls.first_index + number)}
    head = "".join(slots[part] if isinstance(part, Slot) else part for part in calls.head)
    if (pairs := calls.pairs) is None or call.arguments is None:
        return head + call.raw_arguments + calls.close
    if not call.arguments:
        return head + pairs.close_empty
    members = (_pair(pairs, key, value) for key, value in call.arguments.items())
    return head + pairs.first_key + pairs.next_key.join(members) + calls.close


def _pair(pairs: KeyValueFormat, key: str, value: object) -> str:
    opener, closer = pairs.around[kind_of(value)]
    is_bare = isinstance(value, str) and not (pairs.escapes and pairs.quote == '"')
    text = (
        f"{pairs.quote}{value}{pairs.quote}" if is_bare else json.dumps(value, ensure_ascii=False)
    )
    return key + opener + text + closer.replace(KEY, key)

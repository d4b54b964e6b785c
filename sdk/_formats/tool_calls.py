"""Find tool calls in an answer's text, where each is a JSON object with a name and arguments."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from sdk._formats.scanner import Scanner
from sdk._types.events import JSON_STRING, Event, TextDelta, ToolCall, new_call, parse_object


@dataclass(frozen=True)
class CallSyntax:
    opener: str
    closer: str | None = None
    may_be_unmarked: bool = False
    """An answer that begins with the JSON of a call is one."""

    @property
    def markers(self) -> list[str]:
        return [self.opener, *filter(None, [self.closer])]


LLAMA = CallSyntax("<|python_tag|>", may_be_unmarked=True)


class _Block:
    """The text of one call, which ends where its JSON does."""

    def __init__(self, *, marked: bool) -> None:
        self.marked = marked
        self.head = ""
        """What comes before the JSON."""
        self.json: list[str] = []
        self.in_string = False
        self.is_whole = False
        self._depth = 0
        self._escaped = False

    def feed(self, text: str) -> str:
        """Take what belongs to this call, and return the rest."""
        for at, character in enumerate(text):
            if not self.json and character not in "{[":
                self.head += character
                continue
            self.json.append(character)
            if self.in_string:
                self.in_string = self._escaped or character != '"'
                self._escaped = not self._escaped and character == "\\"
            else:
                self.in_string = character == '"'
                self._depth += (character in "{[") - (character in "}]")
                if self._depth == 0:
                    self.is_whole = True
                    return text[at + 1 :]
        return ""


class CallParser:
    """No marker reaches the text, and no text is lost: what is not a call stays text."""

    def __init__(self, syntax: CallSyntax, tools: Collection[str]) -> None:
        self._syntax = syntax
        self._tools = tools
        self._scanner = Scanner(syntax.markers)
        self._block: _Block | None = None
        self._space = ""
        """Held until it is known to come before text, and not before a call."""
        self._has_text = self._has_call = self._follows_call = False
        self._events: list[Event] = []

    def feed(self, text: str) -> list[Event]:
        while text:
            before, marker, text = self._scanner.feed(text)
            self._take(before)
            if marker is not None:
                self._mark(marker)
        return self._drain()

    def finish(self) -> list[Event]:
        self._take(self._scanner.flush())
        self._close()
        if self._space and not self._follows_call:
            self._events.append(TextDelta(self._space))
        return self._drain()

    def _take(self, text: str) -> None:
        while text:
            if self._block is not None:
                text = self._block.feed(text)
                if self._block.is_whole:
                    self._close()
                continue
            if self._syntax.may_be_unmarked and not self._has_text:
                if self._follows_call:
                    text = text.lstrip("; \t\n")
                if text.lstrip().startswith(("{", "[")):
                    self._block = _Block(marked=False)
                    continue
            self._say(text)
            return

    def _mark(self, marker: str) -> None:
        if self._block is not None and self._block.in_string:
            self._block.feed(marker)
        else:
            self._close()
            if marker == self._syntax.opener:
                self._block = _Block(marked=True)

    def _close(self) -> None:
        block, self._block = self._block, None
        if block is None:
            return
        json = "".join(block.json)
        if not block.is_whole and self._syntax.closer:  # A string that never ended has hidden it.
            json = json.rstrip().removesuffix(self._syntax.closer).rstrip()
        calls = _read_calls(json)
        if not block.marked and not all(call.name in self._tools for call in calls):
            calls = []
        if calls and block.head.strip():
            self._say(block.head)
        if calls:
            self._events += calls
            self._has_call = self._follows_call = True
        else:
            self._say(block.head + json)

    def _say(self, text: str) -> None:
        text = self._space + text
        if self._has_call and not self._has_text:
            text = text.lstrip()
        said = text.rstrip()
        self._space = text[len(said) :]
        if said:
            self._events.append(TextDelta(said))
            self._has_text, self._follows_call = True, False

    def _drain(self) -> list[Event]:
        events, self._events = self._events, []
        return events


_ARGUMENT_KEYS = ("arguments", "parameters", "args")
_NAME = re.compile(r'"name"\s*:\s*"([^"\\]+)"')
_ARGUMENTS = re.compile(rf'"(?:{"|".join(_ARGUMENT_KEYS)})"\s*:\s*')
_PUNCTUATION = re.compile(rf"{JSON_STRING}|[\[\]{{}},:]", re.DOTALL)


def _read_calls(json: str) -> list[ToolCall]:
    """The envelope is only split, so that `new_call` alone judges the arguments."""
    envelopes = _split(json) if json.startswith("[") else [json]
    calls = [call for envelope in envelopes if (call := _read_call(envelope))]
    if calls and len(calls) == len(envelopes):
        return calls
    # Broken or cut short. With a name, it is still a call, whose arguments may not parse.
    name, arguments = _NAME.search(json), _ARGUMENTS.search(json)
    return [new_call(name[1], json[arguments.end() :] if arguments else json)] if name else []


def _read_call(envelope: str) -> ToolCall | None:
    parts = _split(envelope) if envelope.startswith("{") else []
    members = dict(zip(map(_string, parts[::2]), parts[1::2], strict=False))
    if len(parts) % 2 or None in members or (name := _string(members.get("name", ""))) is None:
        return None
    raw = next((members[key] for key in _ARGUMENT_KEYS if key in members), "")
    if not raw and members.keys() - {"name", "id", "type"}:
        # They may be its arguments, so `{}` would be a guess. With no braces, this is no object.
        return new_call(name, envelope[1:-1].strip())
    # Some models write the arguments as a string of JSON, as OpenAI's API does.
    unquoted = _string(raw)
    return new_call(name, raw if unquoted is None else unquoted, ended=True)


def _split(container: str) -> list[str]:
    """The texts of a list's items, or of an object's keys and values. Empty if it is broken."""
    parts, depth, start = [], 0, 1
    for token in _PUNCTUATION.finditer(container):
        depth += (token[0] in ("{", "[")) - (token[0] in ("}", "]"))
        if depth == 0 or (depth == 1 and token[0] in (",", ":")):
            parts.append(container[start : token.start()].strip())
            start = token.end()
        if depth == 0:
            return parts if all(parts) else []
    return []


def _string(json: str) -> str | None:
    value = (parse_object(f'{{"": {json}}}') or {}).get("") if json.startswith('"') else None
    return value if isinstance(value, str) else None

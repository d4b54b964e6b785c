"""Read a harmony completion, however malformed. No I/O, and nothing here raises.

The library's parser raises on faults that real models often make or, when it is not strict, drops
the answer. This one uses only the library's vocabulary.
"""

import codecs
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from sdk._types.events import Event, ReasoningDelta, TextDelta, new_call

Control: TypeAlias = Literal["start", "channel", "constrain", "message", "end", "return", "call"]

_ROLES = r"assistant|user|system|developer|tool|functions\.\S+"
# A built-in tool's result has the tool as its author.
_TOOLS = r"[\w.-]{1,80}(?=\s+to=assistant)|python\b|browser\b[\w.]*|[a-z_]+\.[a-z_]+\b"
_ROLE = re.compile(rf"\s*({_ROLES})")
_CHANNEL = re.compile(r"\s*(analysis|commentary|final)")
_RECIPIENT = re.compile(r"\s*to=([^\s{]+)")
_WORD = re.compile(r"\s*[\w.-]+")
_PART = re.compile(
    rf"\s*(?:(?P<channel>analysis|commentary|final)|to= ?(?P<recipient>[^\s{{]+)|json|code"
    rf"|(?P<role>{_ROLES}|{_TOOLS}))"
)
_HEADER_WORDS = ("assistant", "analysis", "commentary", "final", "to=", "json", "code")


@dataclass
class _Header:
    role: str = "assistant"
    channel: str | None = None
    recipient: str | None = None
    strays: list[str] = field(default_factory=list)
    """Text that is no part of a header, so is probably the message."""

    def read(self, after: Control | None, text: str, before: Control | None) -> None:
        """Take the text that came between two control tokens."""
        parts, end = [], 0
        while match := _PART.match(text, end):
            parts.append(match)
            end = match.end()
        # Whichever control tokens are missing, these words are a header if nothing else is there.
        is_all = not text[end:].strip() and before in ("channel", "constrain", "message")
        if not is_all:
            parts = parts[: _header_length(parts, before)]
        if (
            after == "start"
            and not parts
            and before == "channel"
            and _WORD.fullmatch(text.rstrip())
        ):
            self.role, text = "unknown", ""  # A tool's bare name, or a slip.
        if parts:
            for match in parts:
                self.channel = match["channel"] or self.channel
                self.recipient = match["recipient"] or self.recipient
                if after not in ("channel", "constrain") and match is parts[0]:
                    self.role = match["role"] or self.role
            text, after = text[parts[-1].end() :], None
        pattern = {"start": _ROLE, "channel": _CHANNEL, "constrain": _WORD}.get(after or "")
        if pattern and (match := pattern.match(text)):
            text = text[match.end() :]
            if after == "start":
                self.role = match[1]
            elif after == "channel":
                self.channel = match[1]
        if match := _RECIPIENT.match(text):
            self.recipient, text = match[1], text[match.end() :]
        if text.strip():
            self.strays.append(text.lstrip())

    @property
    def tool(self) -> str | None:
        if self.role != "assistant" or self.recipient in (None, "assistant", "user", "all"):
            return None
        return self.recipient.removeprefix("functions.")

    @property
    def kind(self) -> type[TextDelta | ReasoningDelta]:
        # A turn that the model made up for someone else is kept, but it is not the answer.
        is_own = self.role == "assistant" or (self.role, self.channel) == ("unknown", "final")
        is_aside = self.channel == "analysis" or not is_own
        return ReasoningDelta if is_aside else TextDelta


def _header_length(parts: list[re.Match[str]], before: Control | None) -> int:
    """How many of the words that text follows are a header, and not how a sentence begins."""
    for count, part in enumerate(parts, 1):
        if part["recipient"]:
            return count
    words = [part[0].strip() for part in parts]
    if words[:1] == ["assistant"] and len(parts) > 1 and parts[1]["channel"]:
        return 2
    return int(words[:1] == ["analysis"] and before == "end")


class HarmonyParser:
    """Starts after the prompt's `<|start|>assistant`. Messages of one kind are joined by "\\n"."""

    def __init__(self, controls: dict[int, Control], bytes_of: Callable[[int], bytes]) -> None:
        self._controls = controls
        self._bytes_of = bytes_of
        self._utf8 = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._header = _Header()
        self._in_body = False
        self._after: Control | None = None
        self._held: list[str] = []
        """Part of a header, or a call's arguments."""
        self._kinds_seen: set[type] = set()
        self._body_has_text = False

    @property
    def is_reasoning(self) -> bool:
        return self._in_body and not self._header.tool and self._header.kind is ReasoningDelta

    def feed(self, token: int) -> list[Event]:
        control = self._controls.get(token)
        if control is None:
            return self._text(self._utf8.decode(self._bytes_of(token)))
        if self._in_body and control in ("message", "constrain"):
            return []
        self._utf8.reset()
        events = []
        if not self._in_body:
            self._read_header(control)
        header = self._header
        goes_on = control in ("channel", "constrain") and not (header.strays and not header.tool)
        if control == "message":
            events = self._open_body()
        elif self._in_body or not goes_on:
            events = self._end_message(ended=True)
        self._after = control
        return events

    def finish(self) -> list[Event]:
        if not self._in_body:
            self._read_header(None)
            stray = "".join(self._header.strays).strip()
            if not stray or any(word.startswith(stray) for word in _HEADER_WORDS):
                return []
        return self._end_message(ended=False)

    def _read_header(self, before: Control | None) -> None:
        self._header.read(self._after, "".join(self._held), before)
        self._held = []

    def _open_body(self) -> list[Event]:
        self._in_body = True
        # One stray word before `<|message|>` is a content type, or a channel that we don't know.
        stray = " ".join(self._header.strays)
        return self._text(stray) if len(stray.split()) > 1 and not self._header.tool else []

    def _text(self, text: str) -> list[Event]:
        if not self._in_body or self._header.tool:
            self._held.append(text)
            return []
        if not text:
            return []
        kind = self._header.kind
        if kind in self._kinds_seen and not self._body_has_text:
            text = "\n" + text
        self._kinds_seen.add(kind)
        self._body_has_text = True
        return [kind(text)]

    def _end_message(self, *, ended: bool) -> list[Event]:
        events = []
        tool = self._header.tool
        if not self._in_body:  # `<|message|>` never came.
            self._in_body = True
            stray = " ".join(self._header.strays)
            events = self._text(stray.removeprefix("json").lstrip() if tool else stray)
        if tool:
            events.append(new_call(tool, "".join(self._held), ended=ended))
        self._header, self._held = _Header(), []
        self._in_body = self._body_has_text = False
        return events

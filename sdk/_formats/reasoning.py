"""Split a leading `<think>` block from the answer."""

from typing import Literal

from sdk._formats.scanner import Scanner
from sdk._types.events import Event, ReasoningDelta, TextDelta

OPEN, CLOSE = "<think>", "</think>"


class ThinkSplitter:
    """Only a block at the very start is reasoning: later, the tags are part of the answer.

    The white space on both sides of each tag is dropped.
    """

    def __init__(self, *, opened: bool = False) -> None:
        """`opened` says that the prompt ends inside the block."""
        self._state: Literal["start", "thinking", "closed", "answer"] = "start"
        self._opened = opened
        self._scanner = Scanner([CLOSE])
        self._held = ""
        self._has_thought = False

    def feed(self, text: str) -> list[Event]:
        if self._state == "answer":
            return [TextDelta(text)] if text else []
        events: list[Event] = []
        if self._state == "start":
            text = self._look_for_opening(text)
        if self._state == "thinking":
            thought, closed, text = self._scanner.feed(text)
            events += self._think(thought)
            if closed:
                self._state, self._held = "closed", ""
        if self._state == "closed" and (text := text.lstrip()):
            self._state = "answer"
        if text:
            events.append(TextDelta(text))
        return events

    def finish(self) -> list[Event]:
        if self._state == "thinking":
            return self._think(self._scanner.flush())
        held, self._held = self._held, ""
        if self._opened:
            return self._think(held)
        return [TextDelta(held)] if held else []

    def _look_for_opening(self, text: str) -> str:
        text, self._held = self._held + text, ""
        head = text.lstrip()
        if head.startswith(OPEN):
            self._state = "thinking"
            return head.removeprefix(OPEN)
        if OPEN.startswith(head):
            self._held = text
            return ""
        self._state = "thinking" if self._opened else "answer"
        return text

    def _think(self, text: str) -> list[Event]:
        text = self._held + text if self._has_thought else text.lstrip()
        thought = text.rstrip()
        self._held = text[len(thought) :]
        if not thought:
            return []
        self._has_thought = True
        return [ReasoningDelta(thought)]

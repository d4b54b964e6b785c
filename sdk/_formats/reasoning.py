"""Tell a model's reasoning from its answer, for local engines and servers alike."""

from typing import Literal

from sdk._formats.description import ReasoningTags
from sdk._formats.scanner import Scanner
from sdk._types.events import Event, ReasoningDelta, TextDelta

_THINK = ReasoningTags()


class ReasoningSplitter:
    """Only a block at the very start is reasoning: later, the tags are part of the answer.

    The white space around the reasoning is dropped. The work for a piece does not grow with what
    is held back.
    """

    def __init__(
        self, tags: ReasoningTags = _THINK, *, opened: bool = False, has_tags: bool = True
    ) -> None:
        """`opened` says that the prompt ends inside the block. Raw text has no tags."""
        self._state: Literal["start", "thinking", "closed", "answer"] = "start"
        self._opened = opened
        self._has_tags = has_tags
        self._scanner = Scanner([tags.close])
        self._open, self._close = tags.open, tags.close
        self._leading_space: list[str] = []
        self._partial_tag = ""
        self._trailing_space: list[str] = []
        self._has_thought = False

    @property
    def is_reasoning(self) -> bool:
        return self._state == "thinking" or (self._state == "start" and self._opened)

    @property
    def is_past_reasoning(self) -> bool:
        """From now on, text passes as it is."""
        return self._state == "answer"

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
                self._state = "closed"
        if self._state == "closed" and (text := text.lstrip()):
            self._state = "answer"
        if text:
            events.append(TextDelta(text))
        return events

    def feed_reasoning(self, text: str) -> list[Event]:
        """Take reasoning that a server has set apart, and so cut out of the text."""
        events = self._think(text)
        if events and self._state == "start" and not self._partial_tag:
            self._state = "closed"
        return events

    def finish(self) -> list[Event]:
        if self._state == "thinking":
            return self._think(self._scanner.flush())
        held = self._release() if self._state == "start" else ""
        if self._opened:
            return self._think(held)
        return [TextDelta(held)] if held else []

    def _look_for_opening(self, text: str) -> str:
        if not text:
            return ""
        if self._has_tags:
            text = self._partial_tag + text
            head = text.lstrip()
            if head.startswith(self._open):
                self._state = "thinking"
                return head.removeprefix(self._open)
            if head.startswith(self._close):  # How some models say that they will not reason.
                self._state = "closed"
                return head.removeprefix(self._close)
            if self._open.startswith(head) or self._close.startswith(head):
                self._leading_space.append(text[: len(text) - len(head)])
                self._partial_tag = head
                return ""
            self._partial_tag = ""
        self._state = "thinking" if self._opened else "answer"
        return self._release() + text

    def _release(self) -> str:
        held = "".join(self._leading_space) + self._partial_tag
        self._leading_space, self._partial_tag = [], ""
        return held

    def _think(self, text: str) -> list[Event]:
        if not (thought := text.rstrip()):
            self._trailing_space.append(text)
            return []
        whole = "".join([*self._trailing_space, thought]) if self._has_thought else thought.lstrip()
        self._trailing_space, self._has_thought = [text[len(thought) :]], True
        return [ReasoningDelta(whole)]

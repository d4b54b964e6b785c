"""Turn a server's reasoning and content into the events that a local model gives. No I/O."""

from collections.abc import Sequence

from sdk._text.reasoning import ThinkSplitter
from sdk._text.stops import StopFilter
from sdk._types.events import Event, ReasoningDelta, TextDelta


class Content:
    def __init__(self, stops: Sequence[str], *, is_chat: bool) -> None:
        self._splitter = ThinkSplitter() if is_chat else None
        self._stops = StopFilter(stops)
        self._has_thought = self._has_text = False
        self._space = ""
        self._broken = ""

    @property
    def stopped(self) -> bool:
        return self._stops.stopped

    def think(self, text: str) -> list[Event]:
        """Servers leave the white space that stood around the tags, which we drop."""
        text = self._space + text if self._has_thought else text.lstrip()
        thought = text.rstrip()
        self._space = text[len(thought) :]
        self._has_thought |= bool(thought)
        return [ReasoningDelta(thought)] if thought else []

    def say(self, text: str) -> list[Event]:
        if self._has_thought and not self._has_text:
            text, self._splitter = text.lstrip(), None
        self._has_text |= bool(text)
        # A server writes a character that the length limit cut as U+FFFD.
        text = self._broken + text
        whole = text.rstrip("\ufffd")
        self._broken = text[len(whole) :]
        return self._pass(whole)

    def finish(self, *, cut_short: bool) -> list[Event]:
        events = [] if cut_short else self._pass(self._broken)
        self._broken = ""
        if self._splitter is not None:
            events += self._stops.feed(self._splitter.finish())
        return events + self._stops.flush()

    def _pass(self, text: str) -> list[Event]:
        if not text:
            return []
        return self._stops.feed(self._splitter.feed(text) if self._splitter else [TextDelta(text)])

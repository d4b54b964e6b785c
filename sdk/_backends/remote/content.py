"""Turn a server's reasoning and content into the events that a local model gives. No I/O."""

from collections.abc import Sequence

from sdk._formats.reasoning import ReasoningSplitter
from sdk._formats.stops import StopFilter
from sdk._types.events import Event
from sdk._types.surrogates import SurrogateJoiner


class Content:
    def __init__(self, stops: Sequence[str], *, is_chat: bool) -> None:
        self._splitter = ReasoningSplitter(has_tags=is_chat)
        self._stops = StopFilter(stops)
        self._thought_joiner, self._text_joiner = SurrogateJoiner(), SurrogateJoiner()
        self._broken = 0
        """A server writes a character that the length limit cut as U+FFFD, so these are held."""

    @property
    def stopped(self) -> bool:
        return self._stops.stopped

    def think(self, text: str) -> list[Event]:
        return self._splitter.feed_reasoning(self._thought_joiner.feed(text)) if text else []

    def say(self, text: str) -> list[Event]:
        if not text:
            return []
        half = self._thought_joiner.flush()
        thought = self._splitter.feed_reasoning(half) if half else []
        return thought + self._say(self._text_joiner.feed(text))

    def finish(self, *, cut_short: bool) -> list[Event]:
        events = []
        if not cut_short:
            events += self._splitter.feed_reasoning(self._thought_joiner.flush())
            events += self._say(self._text_joiner.flush())
            events += self._stops.feed(self._splitter.feed("\ufffd" * self._broken))
        self._broken = 0
        return events + self._stops.feed(self._splitter.finish()) + self._stops.flush()

    def _say(self, text: str) -> list[Event]:
        whole = text.rstrip("\ufffd")
        held, self._broken = self._broken, len(text) - len(whole)
        if not whole:
            self._broken += held
            return []
        return self._stops.feed(self._splitter.feed("\ufffd" * held + whole))

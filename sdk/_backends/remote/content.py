"""Turn a server's reasoning and content into the events that a local model gives. No I/O."""

from collections.abc import Sequence

from sdk._formats.reasoning import ThinkSplitter
from sdk._formats.stops import StopFilter
from sdk._types.events import Event, ReasoningDelta, TextDelta
from sdk._types.surrogates import SurrogateJoiner


class Content:
    def __init__(self, stops: Sequence[str], *, is_chat: bool) -> None:
        self._splitter = ThinkSplitter() if is_chat else None
        self._stops = StopFilter(stops)
        self._has_thought = self._has_text = False
        self._has_passed_text = False
        self._thought_joiner, self._text_joiner = SurrogateJoiner(), SurrogateJoiner()
        # What is held back is kept so that the work for a piece does not grow with it.
        self._thought_space: list[str] = []
        self._text_space: list[str] = []
        self._broken = 0

    @property
    def stopped(self) -> bool:
        return self._stops.stopped

    def think(self, text: str) -> list[Event]:
        return self._think(self._thought_joiner.feed(text))

    def say(self, text: str) -> list[Event]:
        if not text:
            return []
        half = self._thought_joiner.flush()
        return (self._think(half) if half else []) + self._say(self._text_joiner.feed(text))

    def finish(self, *, cut_short: bool) -> list[Event]:
        events = []
        if not cut_short:
            events += self._think(self._thought_joiner.flush())
            events += self._say(self._text_joiner.flush())
            events += self._pass("\ufffd" * self._broken)
        self._broken = 0
        if self._splitter is not None:
            space, self._text_space = "".join(self._text_space), []
            events += self._stops.feed(self._splitter.feed(space) + self._splitter.finish())
        return events + self._stops.flush()

    def _think(self, text: str) -> list[Event]:
        """Servers leave the white space that stood around the tags, which we drop."""
        if not text:
            return []
        if not (thought := text.rstrip()):
            self._thought_space.append(text)
            return []
        whole = "".join([*self._thought_space, thought]) if self._has_thought else thought.lstrip()
        self._thought_space, self._has_thought = [text[len(thought) :]], True
        return [ReasoningDelta(whole)]

    def _say(self, text: str) -> list[Event]:
        if self._has_thought and not self._has_text:
            text, self._splitter = text.lstrip(), None
        self._has_text |= bool(text)
        # A server writes a character that the length limit cut as U+FFFD.
        whole = text.rstrip("\ufffd")
        held, self._broken = self._broken, len(text) - len(whole)
        if not whole:
            self._broken += held
            return []
        return self._pass("\ufffd" * held + whole)

    def _pass(self, text: str) -> list[Event]:
        if not text:
            return []
        if self._splitter is None or self._has_passed_text:
            return self._stops.feed([TextDelta(text)])
        self._text_space.append(text)
        if text.isspace():  # The splitter would hold it too, and scan it again for every piece.
            return []
        events, self._text_space = self._splitter.feed("".join(self._text_space)), []
        self._has_passed_text = any(isinstance(event, TextDelta) for event in events)
        return self._stops.feed(events)

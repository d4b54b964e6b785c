"""Cut an answer at its first stop string."""

from collections.abc import Sequence

from sdk._formats.scanner import Scanner
from sdk._types.events import Event, TextDelta, ToolCall


class StopFilter:
    """Filters events. Stop strings are matched in the answer alone, never in the reasoning."""

    def __init__(self, stops: Sequence[str]) -> None:
        self._scanner = Scanner(stops)
        self._has_stops = bool(stops)
        self.stopped = False

    def feed(self, events: list[Event]) -> list[Event]:
        if not self._has_stops:
            return events
        passed: list[Event] = []
        for event in events:
            if self.stopped:
                break
            if isinstance(event, TextDelta):
                text, stop, _ = self._scanner.feed(event.text)
                self.stopped = stop is not None
                if text:
                    passed.append(TextDelta(text))
            else:
                if isinstance(event, ToolCall):
                    passed += self.flush()
                passed.append(event)
        return passed

    def flush(self) -> list[Event]:
        """Release text that looked like the start of a stop string, and was not."""
        held = self._scanner.flush()
        return [TextDelta(held)] if held else []

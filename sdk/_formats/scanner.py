"""Find markers, such as stop strings, in text that arrives in pieces."""

from collections.abc import Sequence


class Scanner:
    """Passes text through, holding back only what may turn out to begin a marker.

    The marker that ends first wins, and of those the longest, so the result does not depend on
    where the text was cut. The work for a piece does not grow with the text before it.
    """

    def __init__(self, markers: Sequence[str]) -> None:
        self._markers = markers
        self._held = ""

    def feed(self, piece: str) -> tuple[str, str | None, str]:
        """Return the text that is safe to pass on, the marker if one came, and what follows it."""
        text = self._held + piece
        hits = [(at + len(m), at) for m in self._markers if (at := text.find(m)) >= 0]
        if hits:
            end, start = min(hits)
            self._held = ""
            return text[:start], text[start:end], text[end:]
        safe = min((_partial_start(text, m) for m in self._markers), default=len(text))
        self._held = text[safe:]
        return text[:safe], None, ""

    def flush(self) -> str:
        """Return what was held back: no more text is coming."""
        held, self._held = self._held, ""
        return held


def _partial_start(text: str, marker: str) -> int:
    """Where the longest end of `text` that begins `marker` starts, else the length of `text`."""
    at = text.find(marker[0], max(0, len(text) - len(marker) + 1))
    while at >= 0 and not marker.startswith(text[at:]):
        at = text.find(marker[0], at + 1)
    return at if at >= 0 else len(text)

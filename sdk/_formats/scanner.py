"""Find markers, such as stop strings, in text that arrives in pieces."""

import bisect
import operator
import re
from collections.abc import Iterable


class _State:
    """The text ends with `depth` characters that begin the markers from `low` to `high`."""

    __slots__ = ("depth", "fallback", "high", "low", "matched", "next")

    def __init__(self, low: int, high: int, depth: int, fallback: "_State | None") -> None:
        self.low, self.high, self.depth = low, high, depth
        self.fallback = fallback
        """The state of the next longest end of the text that begins a marker."""
        self.matched: int = fallback.matched if fallback else 0
        """The length of the longest marker that ends here."""
        self.next: dict[str, _State] = {}


class Scanner:
    """Passes text through, holding back only what may turn out to begin a marker.

    The marker that ends first wins, and of those the longest, so the result does not depend on
    where the text was cut. This is Aho and Corasick's automaton, built only where the text leads,
    so a character's cost does not grow with the markers or with the text before it.
    """

    def __init__(self, markers: Iterable[str]) -> None:
        self._markers = sorted(markers)
        self._state = self._root = _State(0, len(self._markers), 0, None)
        first = "".join(sorted({marker[0] for marker in self._markers}))
        self._find_start = re.compile(f"[{re.escape(first)}]" if first else r"\Z.").search

    def feed(self, piece: str) -> tuple[str, str | None, str]:
        """Return the text that is safe to pass on, the marker if one came, and what follows it."""
        root, state = self._root, self._state
        if state is root and not self._find_start(piece):
            return piece, None, ""
        text = self.flush() + piece
        at = state.depth
        while at < len(text):
            if state is root:
                if not (start := self._find_start(text, at)):
                    break
                at = start.start()
            state = state.next.get(text[at]) or self._follow(state, text[at])
            at += 1
            if state.matched:
                return text[: at - state.matched], text[at - state.matched : at], text[at:]
        self._state = state
        return text[: len(text) - state.depth], None, ""

    def flush(self) -> str:
        """Return what was held back: no more text is coming."""
        state, self._state = self._state, self._root
        return self._markers[state.low][: state.depth] if state.depth else ""

    def _follow(self, state: _State, character: str) -> _State:
        unknown: list[_State] = []
        link: _State | None = state
        while link is not None and character not in link.next:
            unknown.append(link)
            link = link.fallback
        target = link.next[character] if link else self._root
        for each in reversed(unknown):
            key = operator.itemgetter(slice(each.depth, each.depth + 1))
            low = bisect.bisect_left(self._markers, character, each.low, each.high, key=key)
            high = bisect.bisect_right(self._markers, character, low, each.high, key=key)
            if low < high:
                target = _State(low, high, each.depth + 1, target)
                if len(self._markers[low]) == target.depth:
                    target.matched = target.depth
            each.next[character] = target
        return target


class CallBuffer:
    """Holds back the first call's marker, the white space before it and all that follows it."""

    def __init__(self, marker: str) -> None:
        self._scanner = Scanner([marker] if marker else [])
        self._space = ""
        self._held: list[str] = []

    @property
    def has_marker(self) -> bool:
        return bool(self._held)

    def feed(self, text: str) -> str:
        """Return the text that is safe to pass on."""
        if self._held:
            self._held.append(text)
            return ""
        before, marker, rest = self._scanner.feed(text)
        self._held = [marker, rest] if marker else []
        before = self._space + before
        safe = before.rstrip()
        self._space = before[len(safe) :]
        return safe

    def release(self) -> str:
        rest = "".join([self._space, *self._held, self._scanner.flush()])
        self._space, self._held = "", []
        return rest

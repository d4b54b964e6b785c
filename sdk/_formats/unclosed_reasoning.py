"""Some models go from their reasoning straight to a tool call, and never close the reasoning."""

from sdk._formats.scanner import Scanner


class CallInReasoning:
    """Holds reasoning back from a call's marker on: only the end tells a call from a draft."""

    def __init__(self, marker: str) -> None:
        self._scanner = Scanner([marker] if marker else [])
        self._space = ""
        self._held: list[str] = []

    @property
    def may_be_a_call(self) -> bool:
        return bool(self._held)

    def feed(self, thought: str) -> str:
        """Return what is surely reasoning."""
        if self._held:
            self._held.append(thought)
            return ""
        before, marker, rest = self._scanner.feed(thought)
        self._held = [marker, rest] if marker else []
        before = self._space + before
        sure = before.rstrip()
        self._space = before[len(sure) :]
        return sure

    def release(self) -> str:
        rest = "".join([self._space, *self._held, self._scanner.flush()])
        self._space, self._held = "", []
        return rest

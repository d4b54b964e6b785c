"""Join the pieces of tool calls, however a server labels them. No I/O."""

import json
from dataclasses import dataclass, field

from sdk._openai.chunks import CallPiece, Function
from sdk._types.errors import ServerError
from sdk._types.events import ToolCall, new_call, parse_object

CALL_LIMIT = 1024


@dataclass
class _Draft:
    index: int | None
    id: str = ""
    name: str = ""
    parts: list[str] = field(default_factory=list)
    extra_content: dict[str, object] | None = None

    def is_whole(self) -> bool:
        # The last piece tells most of the time, so long arguments are not parsed for every piece.
        last = next((text for part in reversed(self.parts) if (text := part.rstrip())), "")
        return last.endswith("}") and parse_object("".join(self.parts)) is not None


class CallAssembler:
    """Pieces of parallel calls may interleave, so none is known to be whole before the end."""

    def __init__(self) -> None:
        self._drafts: list[_Draft] = []

    def feed(self, piece: CallPiece) -> int:
        """Return the number of characters that it brought."""
        function = piece.function or Function()
        draft = self._continued_by(piece, function)
        if draft is None:
            if len(self._drafts) == CALL_LIMIT:
                raise ServerError(f"the server sent more than {CALL_LIMIT:,} calls, the limit", 200)
            self._drafts.append(draft := _Draft(piece.index))
        draft.id = draft.id or piece.id or ""
        name = "" if function.name in (None, draft.name) else str(function.name)  # Some repeat it.
        draft.name += name
        if arguments := _as_text(function.arguments):
            draft.parts.append(arguments)
        if piece.extra_content:
            draft.extra_content = parse_object(_as_text(piece.extra_content))
        return len(name) + len(arguments)

    def finish(self, *, cut_short: bool) -> list[ToolCall]:
        calls = [
            new_call(
                d.name, "".join(d.parts), d.id, ended=not cut_short, extra_content=d.extra_content
            )
            for d in self._drafts
            if d.name or d.parts
        ]
        self._drafts = []
        return calls

    def _continued_by(self, piece: CallPiece, function: Function) -> _Draft | None:
        """An index may be missing or the same for all calls, and so may an id."""
        placed = [d for d in self._drafts if piece.index is None or d.index in (piece.index, None)]
        if not placed:
            return None
        last = placed[-1]
        if piece.id:
            if same := [draft for draft in placed if draft.id == piece.id]:
                last = same[-1]
            elif last.id and function.name:
                return None
        is_echo = function.name == last.name and not function.arguments
        is_labelled = piece.index is not None or piece.id
        if function.name and not (is_echo and is_labelled) and last.is_whole():
            return None
        return last


def _as_text(value: object) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    try:
        return json.dumps(value, ensure_ascii=False)
    except RecursionError:
        raise ServerError("the server sent a call that is nested too deeply", 200) from None

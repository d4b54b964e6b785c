"""Join the pieces of tool calls, however a server labels them. No I/O."""

import json
import uuid
from dataclasses import dataclass, field

from sdk._remote.bodies import parse_json
from sdk._remote.chunks import CallPiece, Function
from sdk._types.events import ToolCall


@dataclass
class _Draft:
    index: int | None
    id: str = ""
    name: str = ""
    parts: list[str] = field(default_factory=list)

    def arguments(self) -> dict[str, object] | None:
        value = parse_json("".join(self.parts))
        return value if isinstance(value, dict) else None


class CallAssembler:
    """Pieces of parallel calls may interleave, so none is known to be whole before the end."""

    def __init__(self) -> None:
        self._drafts: list[_Draft] = []

    def feed(self, piece: CallPiece) -> None:
        function = piece.function or Function()
        draft = self._continued_by(piece, function)
        if draft is None:
            self._drafts.append(draft := _Draft(piece.index))
        draft.id = draft.id or piece.id or ""
        if function.name and function.name != draft.name:  # Some repeat it in every piece.
            draft.name += function.name
        if isinstance(function.arguments, str):
            draft.parts.append(function.arguments)
        elif function.arguments is not None:
            draft.parts.append(json.dumps(function.arguments, ensure_ascii=False))

    def finish(self, *, cut_short: bool) -> list[ToolCall]:
        calls = []
        for draft in self._drafts:
            if not (draft.name or any(draft.parts)):
                continue
            if not cut_short and not "".join(draft.parts).strip():
                draft.parts = ["{}"]
            call_id = draft.id or f"call_{uuid.uuid4().hex[:24]}"
            calls.append(ToolCall(call_id, draft.name, draft.arguments(), "".join(draft.parts)))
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
        if function.name and last.arguments() is not None and not (is_echo and is_labelled):
            return None
        return last

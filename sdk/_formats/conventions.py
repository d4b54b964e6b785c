"""What a chat template demands of a conversation."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from sdk._types.request import Turn


@dataclass(frozen=True)
class Conventions:
    ids: Literal["any", "nine characters", "named"] = "any"
    """A named id is `functions.NAME:INDEX`, for a template that writes the id and not the name."""
    arguments_as_text: bool = False
    one_call_a_turn: bool = False
    content_as_parts: bool = False
    """Some multimodal templates read only a list of parts, and drop a string."""
    always_has_reasoning: bool = False
    """Every assistant's message needs the field, even if it is empty."""

    def adapt(self, turns: Sequence[Turn]) -> list[Turn]:
        adapted: list[Turn] = []
        new_ids: dict[str, str] = {}
        count = 0
        for turn in turns:
            calls = []
            for call in turn.tool_calls:
                named = f"functions.{call.name}:{count}"
                new_ids[call.id] = named if self.ids == "named" else self._fit(call.id)
                calls.append(replace(call, id=new_ids[call.id]))
                count += 1
            if turn.role == "tool" and self.ids != "any":
                given = turn.tool_call_id or ""
                turn = replace(turn, tool_call_id=new_ids.get(given) or self._fit(given))
            if self.one_call_a_turn and len(calls) > 1:
                adapted.append(replace(turn, tool_calls=calls[:1]))
                adapted += [Turn("assistant", tool_calls=[call]) for call in calls[1:]]
            else:
                adapted.append(replace(turn, tool_calls=calls))
        return adapted

    def _fit(self, id_: str) -> str:
        if self.ids != "nine characters" or (len(id_) == 9 and id_.isalnum()):
            return id_
        return hashlib.sha256(id_.encode()).hexdigest()[:9]

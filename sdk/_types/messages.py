"""Chat messages, in OpenAI's shape."""

from collections.abc import Mapping, Sequence
from typing import Literal, Required, TypeAlias, TypedDict

Role: TypeAlias = Literal["system", "developer", "user", "assistant", "tool"]


class Message(TypedDict, total=False):
    """One turn of a conversation. A plain dict of the same shape does as well."""

    role: Required[Role]
    content: str | Sequence[Mapping[str, object]] | None
    reasoning: str
    tool_calls: Sequence[Mapping[str, object]]
    tool_call_id: str
    name: str


Prompt: TypeAlias = str | Sequence[Message | Mapping[str, object]]

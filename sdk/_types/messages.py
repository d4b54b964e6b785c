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


def call_entry(
    id: str, name: str, arguments: object, extra_content: Mapping[str, object] | None = None
) -> dict[str, object]:
    """One of a message's `tool_calls`, for a reply, a server or a chat template."""
    extra = {"extra_content": extra_content} if extra_content else {}
    return {
        "id": id,
        "type": "function",
        "function": {"name": name, "arguments": arguments},
        **extra,
    }

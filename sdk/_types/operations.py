"""The work that has one result, and no stream."""

from typing import ClassVar, Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from sdk._types.request import Request

Capability: TypeAlias = Literal["complete", "chat", "count_tokens", "embed"]

_Result = TypeVar("_Result")


class Operation(Struct, Generic[_Result], frozen=True, kw_only=True, tag=True):
    """One checked call. Its type argument is what it gives."""

    needs: ClassVar[Capability]
    timeout: float | None = None


class TokenCount(Struct, frozen=True):
    tokens: int


class CountTokens(Operation[TokenCount], frozen=True):
    needs: ClassVar[Capability] = "count_tokens"
    request: Request


class Embeddings(Struct, frozen=True):
    vectors: list[list[float]]


class Embed(Operation[Embeddings], frozen=True):
    needs: ClassVar[Capability] = "embed"
    texts: list[str]
    extra_body: dict[str, object] = {}

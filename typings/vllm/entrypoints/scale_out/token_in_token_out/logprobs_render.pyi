# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from _typeshed import Incomplete  # type: ignore[attr-defined, import-not-found, import-untyped]
from numpy import dtype, ndarray
from numpy._typing._shape import _AnyShape
import asyncio
from collections.abc import Mapping, Sequence
from typing import Any
import numpy as np
from vllm.logprobs import FlatLogprobs
RENDER_BLOCK_ENTRIES: int
def _object_array(items: list[Any]) -> np.ndarray: ...
class _LeadTable:
    max_ids: int = ...
    def __init__(self, prefix: bytes, suffix: bytes) -> None: ...
    def _formatted(self, ids: np.ndarray) -> np.ndarray: ...
    def lookup(self, ids: np.ndarray) -> np.ndarray: ...
    prefix: bytes
    suffix: bytes
    _values: ndarray[_AnyShape, dtype[Any]] | None
    _filled: ndarray[tuple[int], dtype[Incomplete]]
_CONTENT_LEADS: _LeadTable
_FIRST_TOP_LEADS: _LeadTable
_NEXT_TOP_LEADS: _LeadTable
def _rank_pieces(ranks: list[int]) -> list[bytes]: ...
async def render_tokens_logprobs(
    sampled_token_ids: Sequence[int],
    container: FlatLogprobs,
    lock: asyncio.Lock | None = None,
) -> list[bytes] | None: ...
async def _render_tokens_logprobs(
    sampled_token_ids: Sequence[int],
    engine_rows: tuple[np.ndarray, np.ndarray, np.ndarray],
) -> list[bytes] | None: ...
def _dumps(content: Any) -> bytes: ...
def render_json_with_fragments(
    content: dict[str, Any],
    key: str,
    fragments: Mapping[int, list[bytes]],
) -> list[bytes]: ...

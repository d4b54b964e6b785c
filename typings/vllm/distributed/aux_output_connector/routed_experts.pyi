# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from numpy import dtype as _numpy_dtype, ndarray
from numpy._typing._shape import _AnyShape
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any
import numpy as np
from vllm.distributed.aux_output_connector.store import BackgroundBlockObjectStore, BlockObjectStore
@dataclass(slots=True)
class _RequestTail:
    slot: int
    block_start: int
    length: int = 0
class RoutedExpertsBuffer:
    def __init__(
        self,
        dtype: np.dtype[Any],
        shape_per_token: tuple[int, ...],
        block_size: int,
        max_num_seqs: int,
        max_num_batched_tokens: int,
        max_concurrent_batches: int,
    ) -> None: ...
    def _tail(self, request_id: Hashable, block_start: int) -> _RequestTail: ...
    def capture(
        self,
        request_id: Hashable,
        token_start: int,
        rows: np.ndarray,
    ) -> list[tuple[int, np.ndarray]]: ...
    def read(
        self,
        request_id: Hashable,
        token_start: int,
        token_end: int,
        pending_blocks: Sequence[tuple[int, np.ndarray]],
    ) -> np.ndarray: ...
    def retain_block(self, rows: np.ndarray) -> np.ndarray: ...
    def release_block(self, rows: np.ndarray) -> None: ...
    def discard(self, request_id: Hashable) -> None: ...
    def reset(self) -> None: ...
    dtype: _numpy_dtype[Any]
    shape_per_token: tuple[int, ...]
    block_size: int
    _rows: ndarray[_AnyShape, _numpy_dtype[Any]]
    _free_slots: list[int]
    _owned_slots: dict[int, int]
    _requests: dict[Hashable, _RequestTail]
def routed_experts_keys(block_hashes: Iterable[bytes], aux_output_namespace: str) -> list[str]: ...
def materialize_routed_experts(
    store: BackgroundBlockObjectStore | BlockObjectStore,
    aux_output_keys: list[str],
    *,
    shape_per_token: tuple[int, ...],
    dtype: np.dtype[Any],
) -> np.ndarray: ...
def publish_routed_experts(
    store: BackgroundBlockObjectStore | BlockObjectStore,
    *,
    batches: Sequence[tuple[Sequence[str], list[tuple[int, np.ndarray]]]],
    block_size: int,
    retain_keys: Sequence[str] = (),
    release_keys: Sequence[str] = (),
) -> None: ...

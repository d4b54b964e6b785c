# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import torch  # type: ignore[import-not-found, import-untyped]
TARGET_WAVES: int
BUFFER_MIN_BYTES: int
UNITS_PER_SLOT: int
def _end_bytes(t: torch.Tensor) -> int: ...
def _unit(max_blocks: int, slots: int, umax: int, footprint: int) -> int: ...
@functools.cache
def _get_kernel(rows: int, heads: int, buffered: bool) -> Any: ...
def _supported(
    q_idx: torch.Tensor,
    index_cache: torch.Tensor,
    score: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    query_len: int,
) -> bool: ...
def minimax_m3_nvfp4_index_score_decode(
    q_idx: torch.Tensor,
    index_cache: torch.Tensor,
    score: torch.Tensor,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    init_blocks: int,
    local_blocks: int,
    query_len: int,
    max_seq_len: int,
) -> None: ...
@functools.cache
def _get_kernel_cp_push(query_len: int, ch: int) -> Any: ...
CP8_CH: int
CP8_GRID: int
def minimax_m3_nvfp4_index_score_push_cp(
    iq: torch.Tensor,
    index_cache: torch.Tensor,
    dests: list[int],
    row_stride: int,
    dest_bytes: int,
    block_table: torch.Tensor,
    seq_lens: torch.Tensor,
    init_blocks: int,
    local_blocks: int,
    rank: int,
    counts: torch.Tensor,
    flags: list[int],
    iq_bufs: list[int],
    iq_rows: int,
    grid: int = 0,
    query_len: int = 4,
) -> None: ...

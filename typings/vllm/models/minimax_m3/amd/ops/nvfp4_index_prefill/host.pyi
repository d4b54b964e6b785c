# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import torch  # type: ignore[import-not-found, import-untyped]
TARGET_WORKGROUPS: int
MIN_ROUND_FILL: float
WORKGROUPS_PER_CU: int
MAX_SEGMENTS: int
SMALL_WORK: int
MID_WORK: int
SMALL_TARGET: int
PIN_SHARED: bool | None
PIN_MQ: int | None
_NVFP4_E4M3_LUT: dict[torch.device, torch.Tensor]
def nvfp4_e4m3_lut(device: torch.device) -> torch.Tensor: ...
@functools.cache
def _get_kernel(heads: int) -> Any: ...
def _kernel_shared() -> Any: ...
@functools.cache
def _get_kernel_shared(heads: int, mq: int) -> Any: ...
def _supported(q_idx: Any, index_cache: Any, score: Any, *int32_tensors: Any) -> bool: ...
def minimax_m3_nvfp4_index_score_prefill(
    q_idx: torch.Tensor,
    index_cache: torch.Tensor,
    score: torch.Tensor,
    block_table: torch.Tensor,
    cu_seqlens_q: torch.Tensor,
    seq_lens: torch.Tensor,
    init_blocks: int,
    local_blocks: int,
    max_query_len: int,
    max_seq_len: int,
) -> None: ...

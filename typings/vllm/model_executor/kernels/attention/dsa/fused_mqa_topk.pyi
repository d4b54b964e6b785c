# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from vllm.logger import _VllmLogger
import functools
import torch  # type: ignore[import-not-found, import-untyped]
logger: _VllmLogger
FUSED_MQA_TOPK_HEADS: int
FUSED_MQA_TOPK_HEAD_DIM: int
FUSED_MQA_TOPK_TOPKS: tuple[int, int, int]
FUSED_MQA_TOPK_MAX_KEYS: int
FUSED_MQA_TOPK_MAX_ROWS: int
def fused_mqa_topk_min_keys(topk: int) -> int: ...
_CANDIDATES_PER_ROW: int
_RETAINED_PER_ROW: int
_SLOTS_PER_SM: int
_BLOCK_ROWS: int
@functools.cache
def _sm_count(index: int) -> int: ...
@functools.cache
def fused_mqa_topk_available() -> bool: ...
def use_fused_mqa_topk(
    *,
    query_shape: tuple[int, ...],
    topk: int,
    fp4_cache: bool,
    full_context: bool,
    candidate_selection: bool = False,
) -> bool: ...
def fused_mqa_topk_chunk(
    max_seqlen_k: int,
    keys: int,
    topk: int,
    rows: int,
    dense_rows: int,
) -> bool: ...
def get_fused_mqa_topk_workspaces(device: torch.device, rows: int) -> list[torch.Tensor]: ...
def fused_mqa_topk_key_scales(scales: torch.Tensor) -> torch.Tensor: ...
def fused_mqa_topk_prefill(
    q: torch.Tensor,
    k: torch.Tensor,
    scales: torch.Tensor,
    weights: torch.Tensor,
    starts: torch.Tensor,
    ends: torch.Tensor,
    output: torch.Tensor,
) -> None: ...

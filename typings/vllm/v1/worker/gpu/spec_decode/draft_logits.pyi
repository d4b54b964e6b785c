# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from numpy import dtype, ndarray, signedinteger
from numpy._typing._nbit_base import _32Bit
from torch._tensor import Tensor  # type: ignore[import-not-found, import-untyped]
import numpy as np
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.v1.worker.gpu.input_batch import InputBatch
@triton.jit
def draft_logits_row(req_state_idx: Any, row_mapping_ptr: Any) -> Any: ...
@triton.jit(do_not_specialize=['num_reqs'])
def _assign_rows_kernel(
    idx_mapping_ptr: Any,
    shard_mapping_ptr: Any,
    row_mapping_ptr: Any,
    inverse_row_mapping_ptr: Any,
    num_reqs: Any,
    NUM_SHARDS: tl.constexpr,
    SHARD_IDX: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['num_logits'])
def _stale_drafts_kernel(
    stale_ptr: Any,
    expanded_idx_mapping_ptr: Any,
    expanded_local_pos_ptr: Any,
    row_mapping_ptr: Any,
    inverse_row_mapping_ptr: Any,
    num_logits: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
class DraftLogitsCache:
    def __init__(
        self,
        max_num_reqs: int,
        num_steps: int,
        vocab_size: int,
        *,
        dtype: torch.dtype,
        fill: float,
        device: torch.device | str,
        sharded: bool = False,
    ) -> None: ...
    def assign(self, idx_mapping: torch.Tensor, idx_mapping_np: np.ndarray) -> None: ...
    def owners_of(self, idx_mapping_np: np.ndarray) -> tuple[np.ndarray, torch.Tensor | None]: ...
    def stale_drafts(self, input_batch: InputBatch) -> torch.Tensor | None: ...
    row_mapping: Tensor | None
    _num_shards: int
    _shard_idx: int
    shard_mapping_np: ndarray[tuple[int], dtype[signedinteger[_32Bit]]]
    shard_mapping: Tensor
    inverse_row_mapping: Tensor
    values: Tensor

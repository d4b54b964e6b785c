# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.models.kimi_k3.nvidia.ops.recoverssm import KDARecoverSSMRecords
@triton.heuristics(_any_value)
@triton.jit
def _kda_recoverssm_verify_kernel(
    q_ptr: Any,
    k_ptr: Any,
    v_ptr: Any,
    raw_g_ptr: Any,
    raw_beta_ptr: Any,
    A_log_ptr: Any,
    dt_bias_ptr: Any,
    state_ptr: Any,
    correction_cache_ptr: Any,
    kg_cache_ptr: Any,
    out_ptr: Any,
    query_start_loc_ptr: Any,
    state_indices_ptr: Any,
    record_indices_ptr: Any,
    lower_bound: Any,
    null_block_id: Any,
    stride_q_token: Any,
    stride_k_token: Any,
    stride_v_token: Any,
    stride_g_token: Any,
    stride_beta_token: Any,
    stride_state_block: Any,
    stride_state_head: Any,
    stride_state_v: Any,
    stride_state_k: Any,
    stride_correction_row: Any,
    stride_correction_head: Any,
    stride_correction_pos: Any,
    stride_correction_dim: Any,
    stride_kg_row: Any,
    stride_kg_head: Any,
    stride_kg_pos: Any,
    stride_kg_dim: Any,
    stride_out_token: Any,
    stride_query_start_loc: Any,
    stride_state_indices: Any,
    K: tl.constexpr,
    V: tl.constexpr,
    BK: tl.constexpr,
    BV: tl.constexpr,
    SPEC_QUERY_LEN: tl.constexpr,
    USE_LOWER_BOUND: tl.constexpr,
    HAS_RECORD_INDICES: tl.constexpr,
) -> None: ...
@triton.heuristics(_any_value)
@triton.jit
def _defer_commit_kernel(
    state_indices_ptr: Any,
    commit_lens_ptr: Any,
    record_rows_ptr: Any,
    pending_ptr: Any,
    eager_ptr: Any,
    null_block_id: Any,
    stride_state_indices: Any,
    HAS_EAGER: tl.constexpr,
) -> None: ...
@triton.jit
def _prepare_flush_plan_kernel(
    state_indices_ptr: Any,
    record_rows_ptr: Any,
    pending_ptr: Any,
    commit_lens_ptr: Any,
    final_state_indices_ptr: Any,
    boundary_state_indices_ptr: Any,
    boundary_recovery_lens_ptr: Any,
    null_block_id: Any,
    stride_state_indices: Any,
    SPEC_QUERY_LEN: tl.constexpr,
) -> None: ...
def kda_recoverssm_verify(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    raw_g: torch.Tensor,
    raw_beta: torch.Tensor,
    A_log: torch.Tensor,
    dt_bias: torch.Tensor,
    lower_bound: float | None,
    checkpoint_state: torch.Tensor,
    records: KDARecoverSSMRecords,
    query_start_loc: torch.Tensor,
    state_indices: torch.Tensor,
    spec_query_len: int,
    out: torch.Tensor | None = None,
    record_indices: torch.Tensor | None = None,
) -> torch.Tensor: ...
__all__ = ['kda_recoverssm_verify']

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
_any_value: Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
from vllm.models.kimi_k3.nvidia.ops.recoverssm import KDARecoverSSMRecords
@triton.heuristics(_any_value)
@triton.jit
def _kda_recoverssm_verify_kernel(q_ptr, k_ptr, v_ptr, raw_g_ptr, raw_beta_ptr, A_log_ptr, dt_bias_ptr, state_ptr, correction_cache_ptr, kg_cache_ptr, out_ptr, query_start_loc_ptr, state_indices_ptr, record_indices_ptr, lower_bound, null_block_id, stride_q_token, stride_k_token, stride_v_token, stride_g_token, stride_beta_token, stride_state_block, stride_state_head, stride_state_v, stride_state_k, stride_correction_row, stride_correction_head, stride_correction_pos, stride_correction_dim, stride_kg_row, stride_kg_head, stride_kg_pos, stride_kg_dim, stride_out_token, stride_query_start_loc, stride_state_indices, K: tl.constexpr, V: tl.constexpr, BK: tl.constexpr, BV: tl.constexpr, SPEC_QUERY_LEN: tl.constexpr, USE_LOWER_BOUND: tl.constexpr, HAS_RECORD_INDICES: tl.constexpr): ...
@triton.heuristics(_any_value)
@triton.jit
def _defer_commit_kernel(state_indices_ptr, commit_lens_ptr, record_rows_ptr, pending_ptr, eager_ptr, null_block_id, stride_state_indices, HAS_EAGER: tl.constexpr): ...
@triton.jit
def _prepare_flush_plan_kernel(state_indices_ptr, record_rows_ptr, pending_ptr, commit_lens_ptr, final_state_indices_ptr, boundary_state_indices_ptr, boundary_recovery_lens_ptr, null_block_id, stride_state_indices, SPEC_QUERY_LEN: tl.constexpr): ...
def kda_recoverssm_verify(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, raw_g: torch.Tensor, raw_beta: torch.Tensor, A_log: torch.Tensor, dt_bias: torch.Tensor, lower_bound: float | None, checkpoint_state: torch.Tensor, records: KDARecoverSSMRecords, query_start_loc: torch.Tensor, state_indices: torch.Tensor, spec_query_len: int, out: torch.Tensor | None=None, record_indices: torch.Tensor | None=None) -> torch.Tensor: ...
__all__ = ['kda_recoverssm_verify']

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
_any_value: Any
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _kda_gate(raw_g, dt_bias, A, lower_bound, USE_LOWER_BOUND: tl.constexpr): ...
@triton.jit
def _kda_recurrent_step(state, k, v, raw_g, raw_beta, dt_bias, A, lower_bound, USE_LOWER_BOUND: tl.constexpr): ...
@triton.jit
def _kda_recoverssm_verify_kernel(q_ptr, k_ptr, v_ptr, raw_g_ptr, raw_beta_ptr, A_log_ptr, dt_bias_ptr, state_ptr, correction_cache_ptr, kg_cache_ptr, out_ptr, query_start_loc_ptr, state_indices_ptr, lower_bound, null_block_id, stride_q_token, stride_k_token, stride_v_token, stride_g_token, stride_beta_token, stride_state_block, stride_state_head, stride_state_v, stride_state_k, stride_correction_row, stride_correction_head, stride_correction_pos, stride_correction_dim, stride_kg_row, stride_kg_head, stride_kg_pos, stride_kg_dim, stride_out_token, stride_query_start_loc, stride_state_indices, K: tl.constexpr, V: tl.constexpr, BK: tl.constexpr, BV: tl.constexpr, SPEC_QUERY_LEN: tl.constexpr, USE_LOWER_BOUND: tl.constexpr): ...
@triton.heuristics(_any_value)
@triton.jit
def _prepare_commit_plan_kernel(num_accepted_ptr, request_indices_ptr, state_indices_ptr, query_start_loc_ptr, block_table_ptr, num_computed_ptr, commit_lens_ptr, final_state_indices_ptr, boundary_state_indices_ptr, boundary_recovery_lens_ptr, null_block_id, mamba_block_size, block_table_width, stride_num_accepted, stride_request_indices, stride_state_indices, stride_query_start_loc, stride_block_table_row, stride_block_table_col, stride_num_computed, SPEC_QUERY_LEN: tl.constexpr, HAS_REQUEST_INDICES: tl.constexpr, ALIGN_MODE: tl.constexpr): ...
@triton.jit
def _compact_conv_state_kernel(conv_state_ref_ptr, conv_state_base_addrs_ptr, conv_state_block_strides_ptr, conv_state_dim_strides_ptr, conv_state_token_strides_ptr, state_indices_ptr, commit_lens_ptr, final_state_indices_ptr, boundary_state_indices_ptr, boundary_recovery_lens_ptr, null_block_id, conv_dim, conv_history_len, stride_state_indices, BLOCK_D: tl.constexpr, BLOCK_HISTORY: tl.constexpr, ALIGN_MODE: tl.constexpr): ...
@triton.jit
def _commit_kda_state_kernel(state_ref_ptr, state_base_addrs_ptr, state_block_strides_ptr, correction_cache_ref_ptr, correction_cache_base_addrs_ptr, correction_cache_block_strides_ptr, kg_cache_ref_ptr, kg_cache_base_addrs_ptr, kg_cache_block_strides_ptr, A_log_ptr, dt_bias_ptr, state_indices_ptr, commit_lens_ptr, final_state_indices_ptr, boundary_state_indices_ptr, boundary_recovery_lens_ptr, lower_bound, null_block_id, stride_state_head, stride_state_v, stride_state_k, stride_correction_cache_head, stride_correction_cache_pos, stride_correction_cache_dim, stride_kg_cache_head, stride_kg_cache_pos, stride_kg_cache_dim, stride_A_layer, stride_A_head, stride_dt_bias_layer, stride_dt_bias_head, stride_dt_bias_dim, stride_state_indices, K: tl.constexpr, V: tl.constexpr, BK: tl.constexpr, BV: tl.constexpr, NUM_HEADS: tl.constexpr, USE_LOWER_BOUND: tl.constexpr, ALIGN_MODE: tl.constexpr): ...
@dataclass(frozen=True, slots=True)
class KDARecoverSSMRecords:
    correction: torch.Tensor
    key_gate: torch.Tensor
    @classmethod
    def allocate(cls, max_num_reqs: int, num_heads: int, spec_query_len: int, head_dim: int, dtype: torch.dtype, device: torch.device) -> KDARecoverSSMRecords: ...
def kda_recoverssm_verify(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, raw_g: torch.Tensor, raw_beta: torch.Tensor, A_log: torch.Tensor, dt_bias: torch.Tensor, lower_bound: float | None, checkpoint_state: torch.Tensor, records: KDARecoverSSMRecords, query_start_loc: torch.Tensor, state_indices: torch.Tensor, spec_query_len: int, out: torch.Tensor | None=None) -> torch.Tensor: ...
@dataclass
class KDARecoverSSMCommitContext:
    conv_states: tuple[torch.Tensor, ...]
    conv_state_base_addrs: torch.Tensor
    conv_state_block_strides: torch.Tensor
    conv_state_dim_strides: torch.Tensor
    conv_state_token_strides: torch.Tensor
    conv_history_len: int
    checkpoints: tuple[torch.Tensor, ...]
    state_base_addrs: torch.Tensor
    state_block_strides: torch.Tensor
    correction_caches: tuple[torch.Tensor, ...]
    correction_cache_base_addrs: torch.Tensor
    correction_cache_block_strides: torch.Tensor
    kg_caches: tuple[torch.Tensor, ...]
    kg_cache_base_addrs: torch.Tensor
    kg_cache_block_strides: torch.Tensor
    commit_lens: torch.Tensor
    final_state_indices: torch.Tensor
    boundary_state_indices: torch.Tensor
    boundary_recovery_lens: torch.Tensor
    A_log: torch.Tensor
    dt_bias: torch.Tensor
    lower_bound: float | None
    spec_query_len: int
    backend: Literal['cute', 'triton'] = 'triton'
    @classmethod
    def create(cls, layers: Sequence[Any], *, spec_query_len: int, max_num_reqs: int, backend: Literal['cute', 'triton']='triton') -> KDARecoverSSMCommitContext: ...
    def commit(self, num_accepted_tokens: torch.Tensor, state_indices: torch.Tensor, query_start_loc: torch.Tensor, request_indices: torch.Tensor | None=None, block_table: torch.Tensor | None=None, num_computed_tokens: torch.Tensor | None=None, mamba_block_size: int | None=None) -> None: ...
__all__ = ['KDARecoverSSMCommitContext', 'kda_recoverssm_verify']

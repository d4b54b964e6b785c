# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
_any_value: Any
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _kda_gate(
    raw_g: Any,
    dt_bias: Any,
    A: Any,
    lower_bound: Any,
    USE_LOWER_BOUND: tl.constexpr,
) -> Any: ...
@triton.jit
def _kda_recurrent_step(
    state: Any,
    k: Any,
    v: Any,
    raw_g: Any,
    raw_beta: Any,
    dt_bias: Any,
    A: Any,
    lower_bound: Any,
    USE_LOWER_BOUND: tl.constexpr,
) -> tuple[Any, Any]: ...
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
) -> None: ...
@triton.heuristics(_any_value)
@triton.jit
def _prepare_commit_plan_kernel(
    num_accepted_ptr: Any,
    request_indices_ptr: Any,
    state_indices_ptr: Any,
    query_start_loc_ptr: Any,
    block_table_ptr: Any,
    num_computed_ptr: Any,
    commit_lens_ptr: Any,
    final_state_indices_ptr: Any,
    boundary_state_indices_ptr: Any,
    boundary_recovery_lens_ptr: Any,
    null_block_id: Any,
    mamba_block_size: Any,
    block_table_width: Any,
    stride_num_accepted: Any,
    stride_request_indices: Any,
    stride_state_indices: Any,
    stride_query_start_loc: Any,
    stride_block_table_row: Any,
    stride_block_table_col: Any,
    stride_num_computed: Any,
    SPEC_QUERY_LEN: tl.constexpr,
    HAS_REQUEST_INDICES: tl.constexpr,
    ALIGN_MODE: tl.constexpr,
) -> None: ...
@triton.jit
def _compact_conv_state_kernel(
    conv_state_ref_ptr: Any,
    conv_state_base_addrs_ptr: Any,
    conv_state_block_strides_ptr: Any,
    conv_state_dim_strides_ptr: Any,
    conv_state_token_strides_ptr: Any,
    state_indices_ptr: Any,
    commit_lens_ptr: Any,
    final_state_indices_ptr: Any,
    boundary_state_indices_ptr: Any,
    boundary_recovery_lens_ptr: Any,
    null_block_id: Any,
    conv_dim: Any,
    conv_history_len: Any,
    stride_state_indices: Any,
    BLOCK_D: tl.constexpr,
    BLOCK_HISTORY: tl.constexpr,
    ALIGN_MODE: tl.constexpr,
) -> None: ...
@triton.jit
def _commit_kda_state_kernel(
    state_ref_ptr: Any,
    state_base_addrs_ptr: Any,
    state_block_strides_ptr: Any,
    correction_cache_ref_ptr: Any,
    correction_cache_base_addrs_ptr: Any,
    correction_cache_block_strides_ptr: Any,
    kg_cache_ref_ptr: Any,
    kg_cache_base_addrs_ptr: Any,
    kg_cache_block_strides_ptr: Any,
    A_log_ptr: Any,
    dt_bias_ptr: Any,
    state_indices_ptr: Any,
    commit_lens_ptr: Any,
    final_state_indices_ptr: Any,
    boundary_state_indices_ptr: Any,
    boundary_recovery_lens_ptr: Any,
    lower_bound: Any,
    null_block_id: Any,
    stride_state_head: Any,
    stride_state_v: Any,
    stride_state_k: Any,
    stride_correction_cache_head: Any,
    stride_correction_cache_pos: Any,
    stride_correction_cache_dim: Any,
    stride_kg_cache_head: Any,
    stride_kg_cache_pos: Any,
    stride_kg_cache_dim: Any,
    stride_A_layer: Any,
    stride_A_head: Any,
    stride_dt_bias_layer: Any,
    stride_dt_bias_head: Any,
    stride_dt_bias_dim: Any,
    stride_state_indices: Any,
    K: tl.constexpr,
    V: tl.constexpr,
    BK: tl.constexpr,
    BV: tl.constexpr,
    NUM_HEADS: tl.constexpr,
    USE_LOWER_BOUND: tl.constexpr,
    ALIGN_MODE: tl.constexpr,
) -> None: ...
@dataclass(frozen=True, slots=True)
class KDARecoverSSMRecords:
    correction: torch.Tensor
    key_gate: torch.Tensor
    @classmethod
    def allocate(
        cls,
        max_num_reqs: int,
        num_heads: int,
        spec_query_len: int,
        head_dim: int,
        dtype: torch.dtype,
        device: torch.device,
    ) -> KDARecoverSSMRecords: ...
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
) -> torch.Tensor: ...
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
    def create(
        cls,
        layers: Sequence[Any],
        *,
        spec_query_len: int,
        max_num_reqs: int,
        backend: Literal['cute', 'triton'] = 'triton',
    ) -> KDARecoverSSMCommitContext: ...
    def commit(
        self,
        num_accepted_tokens: torch.Tensor,
        state_indices: torch.Tensor,
        query_start_loc: torch.Tensor,
        request_indices: torch.Tensor | None = None,
        block_table: torch.Tensor | None = None,
        num_computed_tokens: torch.Tensor | None = None,
        mamba_block_size: int | None = None,
    ) -> None: ...
__all__ = ['KDARecoverSSMCommitContext', 'kda_recoverssm_verify']

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.config import VllmConfig
from vllm.triton_utils import tl, triton
from vllm.v1.attention.backend import CommonAttentionMetadata
from vllm.v1.kv_cache_interface import MambaSpec
def compute_mamba_prefill_checkpoints(
    seq_lens: list[int],
    query_lens: list[int],
    hash_block_size: int,
    mamba_block_size: int,
    checkpoint_alignment: int | None,
    cache_hit_alignment_tokens: int,
    num_hash_lookahead_tokens: int,
) -> tuple[list[int], list[int]]: ...
def _gather_checkpoint_state_indices(
    block_table: torch.Tensor,
    request_rows: torch.Tensor,
    block_cols: torch.Tensor,
) -> torch.Tensor: ...
@dataclass
class MambaPrefillCheckpointMetadata:
    checkpoint_offsets: torch.Tensor
    state_indices: torch.Tensor
    offsets: list[int] | None = None
    query_lens: list[int] | None = None
    request_rows: torch.Tensor | None = None
    block_cols: torch.Tensor | None = None
    def regather_state_indices(
        self,
        block_table: torch.Tensor,
    ) -> MambaPrefillCheckpointMetadata: ...
class MambaPrefillCheckpointBuilder:
    def __init__(
        self,
        vllm_config: VllmConfig,
        kv_cache_spec: MambaSpec,
        checkpoint_alignment: int | None,
    ) -> None: ...
    def build(
        self,
        m: CommonAttentionMetadata,
        request_rows: list[int],
    ) -> MambaPrefillCheckpointMetadata | None: ...
    vllm_config: VllmConfig
    kv_cache_spec: MambaSpec
    checkpoint_alignment: int | None
@dataclass(frozen=True)
class MambaPrefillCheckpointExporter:
    state_len: int | None = None
    def export(
        self,
        checkpoint: MambaPrefillCheckpointMetadata,
        *,
        raw_qkv: torch.Tensor,
        conv_state: torch.Tensor,
        cu_seqlens: torch.Tensor,
        recurrent_checkpoint: torch.Tensor | None = None,
        recurrent_state: torch.Tensor | None = None,
        recurrent_rows: torch.Tensor | None = None,
        token_indices: torch.Tensor | None = None,
    ) -> None: ...
@triton.jit
def store_cache_checkpoints_kernel(
    x_ptr: Any,
    conv_state_ptr: Any,
    recurrent_checkpoint_ptr: Any,
    recurrent_state_ptr: Any,
    query_start_loc_ptr: Any,
    checkpoint_offsets_ptr: Any,
    checkpoint_state_indices_ptr: Any,
    recurrent_rows_ptr: Any,
    token_indices_ptr: Any,
    x_stride_0: Any,
    x_stride_1: Any,
    state_stride_0: Any,
    state_stride_1: Any,
    state_stride_2: Any,
    checkpoint_stride_0: Any,
    recurrent_state_stride_0: Any,
    checkpoint_offset_stride: Any,
    STATE_LEN: tl.constexpr,
    WIDTH: tl.constexpr,
    RECURRENT_ROW_SIZE: tl.constexpr,
    NULL_STATE_IDX: tl.constexpr,
    HAS_RECURRENT: tl.constexpr,
    HAS_RECURRENT_ROWS: tl.constexpr,
    HAS_TOKEN_MAP: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...

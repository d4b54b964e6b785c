# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from functools import cache
import torch  # type: ignore[import-not-found, import-untyped]
CHUNK_SIZE: int
HEAD_DIM: int
KDA_CHECKPOINT_ALIGNMENT: int
_BLOCKS_P1: int
_BLOCKS_P2: int
_MIN_LEN: int
_DEEP_LEN: int
_MAX_GROUPS: int
def _hip_checkpoint_state_indices(state_indices: torch.Tensor) -> torch.Tensor: ...
@cache
def is_fused_kda_chunk_supported() -> bool: ...
def can_use_fused_kda_chunk(
    head_k_dim: int,
    head_v_dim: int,
    dtype: torch.dtype,
    chunk_size: int,
) -> bool: ...
def fused_kda_prologue(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    raw_g: torch.Tensor,
    raw_beta: torch.Tensor,
    A_log: torch.Tensor,
    dt_bias: torch.Tensor,
    scale: float,
    lower_bound: float,
    cu_seqlens: torch.Tensor,
    conv_weight: torch.Tensor | None = None,
    conv_state: torch.Tensor | None = None,
    conv_state_indices: torch.Tensor | None = None,
    conv_has_initial_state: torch.Tensor | None = None,
    chunk_indices: torch.Tensor | None = None,
) -> dict[str, torch.Tensor]: ...
@cache
def _num_cus(device: int) -> int: ...
@cache
def _chunk_groups(chunks_per_seq: int, num_seqs: int, num_heads: int) -> int: ...
def _kda_group_workspace(groups: int, nh: int, device: torch.device) -> torch.Tensor | None: ...
def fused_kda_chunk(
    qg: torch.Tensor,
    w: torch.Tensor,
    u: torch.Tensor,
    kg_t: torch.Tensor,
    aqk: torch.Tensor,
    decay: torch.Tensor,
    out: torch.Tensor,
    scale: float,
    cu_seqlens: torch.Tensor,
    initial_state: torch.Tensor | None,
    output_final_state: bool,
    chunk_offsets: torch.Tensor | None = None,
    checkpoint_state: torch.Tensor | None = None,
    checkpoint_offsets: torch.Tensor | None = None,
    checkpoint_state_indices: torch.Tensor | None = None,
    state_cache: torch.Tensor | None = None,
    state_indices: torch.Tensor | None = None,
    has_initial_state: torch.Tensor | None = None,
) -> tuple[torch.Tensor, torch.Tensor | None]: ...

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from functools import lru_cache
import torch  # type: ignore[import-not-found, import-untyped]
FLASHINFER_SSD_HEAD_DIM: int
FLASHINFER_SSD_STATE_SIZE: int
@lru_cache(maxsize=16)
def get_ssd_runner(
    device_index: int,
    stream_id: int,
    nheads: int,
    ngroups: int,
    state_dtype: torch.dtype,
    has_initial_states: bool,
) -> Any: ...
def mamba_chunk_scan_flashinfer(
    x: torch.Tensor,
    dt: torch.Tensor,
    A: torch.Tensor,
    B: torch.Tensor,
    C: torch.Tensor,
    D: torch.Tensor,
    dt_bias: torch.Tensor,
    cu_seqlens: torch.Tensor,
    out: torch.Tensor,
    ssm_state: torch.Tensor,
    state_indices: torch.Tensor,
    has_initial_states: torch.Tensor | None,
) -> None: ...

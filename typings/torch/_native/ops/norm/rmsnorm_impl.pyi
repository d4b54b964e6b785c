# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch
def _is_supported(input: torch.Tensor) -> bool: ...
_SMEM_RESERVED_BYTES: int
_MAX_CLUSTER_N: int
_TILE_ROUND_ELEMS: int
_BWD_SMEM_STAGES: int
def _smem_budget_bytes(device: torch.device) -> int: ...
def _row_tile_elems(n: int) -> int: ...
def _fwd_fits_smem(input: torch.Tensor, n: int) -> bool: ...
def _bwd_fits_smem(input: torch.Tensor, grad_out: torch.Tensor, n: int) -> bool: ...
_MISALIGNED_MIN_NUMEL: int
def _misaligned_clone_unprofitable(t: torch.Tensor, n: int) -> bool: ...
def _n_yields_valid_cp_size(n: int, dtype: torch.dtype) -> bool: ...
def _shape_is_valid(
    input: torch.Tensor,
    normalized_shape: list[int],
    weight: torch.Tensor | None,
) -> bool: ...
def _fused_rms_norm_cond(
    input: torch.Tensor,
    normalized_shape: list[int],
    weight: torch.Tensor | None,
    eps: float | None,
) -> bool: ...
def _fused_rms_norm_impl(
    input: torch.Tensor,
    normalized_shape: list[int],
    weight: torch.Tensor | None,
    eps: float | None,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _fused_rms_norm_backward_cond(
    grad_out: torch.Tensor,
    input: torch.Tensor,
    normalized_shape: list[int],
    rstd: torch.Tensor,
    weight: torch.Tensor | None,
    output_mask: list[bool],
) -> bool: ...
def _fused_rms_norm_backward_impl(
    grad_out: torch.Tensor,
    input: torch.Tensor,
    normalized_shape: list[int],
    rstd: torch.Tensor,
    weight: torch.Tensor | None,
    output_mask: list[bool],
) -> tuple[torch.Tensor | None, torch.Tensor | None]: ...
def register_rmsnorm_overrides() -> None: ...

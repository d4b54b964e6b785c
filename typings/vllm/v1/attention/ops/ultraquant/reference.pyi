# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
_MIDPOINTS_CACHE: dict[tuple[torch.device, torch.dtype], torch.Tensor]
_SORTED_TO_BITS_CACHE: dict[torch.device, torch.Tensor]
def _get_midpoints(device: torch.device, dtype: torch.dtype) -> torch.Tensor: ...
def _get_sorted_to_bits(device: torch.device) -> torch.Tensor: ...
_HADAMARD_CACHE: dict[tuple[int, torch.device, torch.dtype], torch.Tensor]
def hadamard_matrix(dim: int, device: torch.device, dtype: torch.dtype = ...) -> torch.Tensor: ...
def _snap_to_sorted_idx(x_norm: torch.Tensor, *, dtype: torch.dtype = ...) -> torch.Tensor: ...
def _pack_nibbles_last_dim(codes: torch.Tensor) -> torch.Tensor: ...
def _unpack_nibbles_last_dim(packed: torch.Tensor, out_dim: int) -> torch.Tensor: ...
def _ue8m0_snap_tensor(s_raw: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]: ...
@dataclass(slots=True)
class UltraQuantEncoded:
    codes_packed: torch.Tensor
    scale_bytes: torch.Tensor
    @property
    def scales_fp32(self) -> torch.Tensor: ...
def ultraquant_encode(
    x: torch.Tensor,
    *,
    rotate: bool = True,
    constant_c: float | None = None,
) -> UltraQuantEncoded: ...
def ultraquant_dequant(encoded: UltraQuantEncoded, head_dim: int) -> torch.Tensor: ...
def ultraquant_encode_decode(
    x: torch.Tensor,
    *,
    rotate: bool = True,
    constant_c: float | None = None,
) -> torch.Tensor: ...
def reference_ultraquant_attention(
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    *,
    scale: float,
    sinks: torch.Tensor | None = None,
    constant_c: float | None = None,
) -> torch.Tensor: ...

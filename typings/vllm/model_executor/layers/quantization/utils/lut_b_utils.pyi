# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch  # type: ignore[import-not-found, import-untyped]
LUT_B_BLOCK_N: int
LUT_B_BLOCK_K: int
LUT_B_SCALE_BLOCK_K: int
LUT_B_CODEBOOK_SIZE: int
LUT_B_PACKED_TILE_BYTES: int
LUT_B_LLOYD_ITERATIONS: int
LUT_B_SCALE_ROUNDS: int
LUT_B_SCALE_ROUND_ITERATIONS: int
LUT_B_MAX_TILES_PER_CHUNK: int
_E4M3_MAX: float
_UE8M0_BIAS: int
_FP32_TINY: float
def pack_lut_b_indices(indices: torch.Tensor) -> torch.Tensor: ...
def unpack_lut_b_indices(packed: torch.Tensor) -> torch.Tensor: ...
def _snap_to_e4m3(values: torch.Tensor) -> torch.Tensor: ...
def _assign(values: torch.Tensor, centers: torch.Tensor) -> torch.Tensor: ...
def _normalize_centers(centers: torch.Tensor, preserve_zero: torch.Tensor) -> torch.Tensor: ...
def _init_farthest(values: torch.Tensor) -> torch.Tensor: ...
def _init_quantile(values: torch.Tensor) -> torch.Tensor: ...
def _init_uniform(values: torch.Tensor) -> torch.Tensor: ...
def _lloyd(
    values: torch.Tensor,
    weights: torch.Tensor,
    centers: torch.Tensor,
    preserve_zero: torch.Tensor,
    num_iterations: int,
) -> torch.Tensor: ...
def _fit_tiles(
    values: torch.Tensor,
    weights: torch.Tensor,
    num_iterations: int,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
def _ue8m0_exponent(amax: torch.Tensor) -> torch.Tensor: ...
def _rescale(
    blocks: torch.Tensor,
    exponent: torch.Tensor,
    tile_exponent: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _block_errors(
    blocks: torch.Tensor,
    exponent: torch.Tensor,
    tile_exponent: torch.Tensor,
    centers: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def _refine_scales(
    blocks: torch.Tensor,
    exponent: torch.Tensor,
    tile_exponent: torch.Tensor,
    centers: torch.Tensor,
    num_rounds: int,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
@torch.no_grad()
def quantize_lut_b(
    weight: torch.Tensor,
    *,
    num_iterations: int = ...,
    num_scale_rounds: int = ...,
    max_tiles_per_chunk: int = ...,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
def _check_scale_shape(scales: torch.Tensor, num_experts: int, n: int, k: int) -> None: ...
def dequantize_lut_b(
    packed: torch.Tensor,
    codebooks: torch.Tensor,
    scales: torch.Tensor,
    out_dtype: torch.dtype = ...,
) -> torch.Tensor: ...
LUT_B_SM107_TILE_N: int
LUT_B_SM107_TILE_K: int
def lut_b_to_sm107_tiles(
    packed: torch.Tensor,
    codebooks: torch.Tensor,
    scales: torch.Tensor,
) -> torch.Tensor: ...

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_HW_UNPACK: constexpr
_GROUP: constexpr
_F32_MANT_BITS: constexpr
@triton.jit
def _apply_e8m0_scale(values: Any, encoded_scales: Any) -> Any: ...
_ASM_P01: constexpr
_ASM_P23: constexpr
_ASM_P45: constexpr
_ASM_P67: constexpr
@triton.jit
def _cvt_pair(packed_i32: Any, ASM: tl.constexpr) -> Any: ...
@triton.jit
def _split_pair(pair: Any) -> tuple[Any, Any]: ...
@triton.jit
def unpack_mxfp4_tile_hw(
    packed_i32: Any,
    encoded_scales: Any,
    BLOCK_K: tl.constexpr,
    LATENT: tl.constexpr,
    GROUP: tl.constexpr,
) -> Any: ...
@triton.jit
def unpack_mxfp4_tile(
    packed: Any,
    encoded_scales: Any,
    BLOCK_K: tl.constexpr,
    LATENT: tl.constexpr,
    GROUP: tl.constexpr,
) -> Any: ...
@triton.jit
def load_mxfp4_rows(
    cache_ptr: Any,
    slots: Any,
    valid: Any,
    row_pitch: Any,
    BLOCK_K: tl.constexpr,
    LATENT: tl.constexpr,
) -> Any: ...
@triton.jit
def _load_mxfp4_rows(
    cache_ptr: Any,
    slots: Any,
    valid: Any,
    row_pitch: Any,
    BLOCK_K: tl.constexpr,
    LATENT: tl.constexpr,
    HW_UNPACK: tl.constexpr,
) -> Any: ...

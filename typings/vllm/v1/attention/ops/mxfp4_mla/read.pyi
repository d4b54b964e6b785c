# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from vllm.triton_utils import tl, triton
_HW_UNPACK: Any
_GROUP: Any
_F32_MANT_BITS: Any
@triton.jit
def _apply_e8m0_scale(values, encoded_scales): ...
_ASM_P01: Any
_ASM_P23: Any
_ASM_P45: Any
_ASM_P67: Any
@triton.jit
def _cvt_pair(packed_i32, ASM: tl.constexpr): ...
@triton.jit
def _split_pair(pair): ...
@triton.jit
def unpack_mxfp4_tile_hw(packed_i32, encoded_scales, BLOCK_K: tl.constexpr, LATENT: tl.constexpr, GROUP: tl.constexpr): ...
@triton.jit
def unpack_mxfp4_tile(packed, encoded_scales, BLOCK_K: tl.constexpr, LATENT: tl.constexpr, GROUP: tl.constexpr): ...
@triton.jit
def load_mxfp4_rows(cache_ptr, slots, valid, row_pitch, BLOCK_K: tl.constexpr, LATENT: tl.constexpr): ...
@triton.jit
def _load_mxfp4_rows(cache_ptr, slots, valid, row_pitch, BLOCK_K: tl.constexpr, LATENT: tl.constexpr, HW_UNPACK: tl.constexpr): ...

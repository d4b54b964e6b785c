# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_E2M1_VALUES: tuple[float, float, float, float, float, float, float, float]
_E2M1_MAX: constexpr
@triton.jit
def _ceil_pow2_exponent(v: Any) -> Any: ...
@triton.jit
def _quantize_e2m1(normalized: Any) -> Any: ...
@triton.jit
def _mxfp4_mla_store_kernel(
    kv_ptr: Any,
    slot_mapping_ptr: Any,
    cache_ptr: Any,
    kv_stride_token: Any,
    num_slots: Any,
    block_size: Any,
    block_stride_rows: Any,
    LATENT: tl.constexpr,
    GROUP: tl.constexpr,
    NUM_GROUPS: tl.constexpr,
    HALF_GROUP: tl.constexpr,
    ROW_BYTES: tl.constexpr,
    SCALE_OFFSET: tl.constexpr,
) -> None: ...
def store_mxfp4_mla(
    kv_c_normed: torch.Tensor,
    slot_mapping: torch.Tensor,
    cache: torch.Tensor,
    group: int = ...,
) -> None: ...
_M0: constexpr
_M1: constexpr
_M2: constexpr
_M3: constexpr
_M4: constexpr
_M5: constexpr
_M6: constexpr

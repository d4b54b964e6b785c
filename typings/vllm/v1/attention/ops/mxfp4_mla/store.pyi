# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_E2M1_VALUES: tuple[float, float, float, float, float, float, float, float]
_E2M1_MAX: Any
@triton.jit
def _ceil_pow2_exponent(v): ...
@triton.jit
def _quantize_e2m1(normalized): ...
@triton.jit
def _mxfp4_mla_store_kernel(kv_ptr, slot_mapping_ptr, cache_ptr, kv_stride_token, num_slots, block_size, block_stride_rows, LATENT: tl.constexpr, GROUP: tl.constexpr, NUM_GROUPS: tl.constexpr, HALF_GROUP: tl.constexpr, ROW_BYTES: tl.constexpr, SCALE_OFFSET: tl.constexpr): ...
def store_mxfp4_mla(kv_c_normed: torch.Tensor, slot_mapping: torch.Tensor, cache: torch.Tensor, group: int=...) -> None: ...
_M0: Any
_M1: Any
_M2: Any
_M3: Any
_M4: Any
_M5: Any
_M6: Any

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._C import dtype  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
def _kv_cache_flat(kv_cache: torch.Tensor) -> torch.Tensor: ...
_SUPPORTED_DTYPES: set[dtype]
_MIDPOINTS_C: Any
def _ensure_const_tables() -> None: ...
_MIDPOINTS_CACHE: dict[torch.device, torch.Tensor]
_SORTED_TO_BITS_CACHE: dict[torch.device, torch.Tensor]
def _get_midpoints_tensor(device: torch.device) -> torch.Tensor: ...
def _get_sorted_to_bits_tensor(device: torch.device) -> torch.Tensor: ...
@triton.jit
def _ultraquant_store_kernel(
    Key_ptr: Any,
    Value_ptr: Any,
    KV_cache_ptr: Any,
    Slot_mapping_ptr: Any,
    Midpoints_ptr: Any,
    SortedToBits_ptr: Any,
    stride_cache_block: tl.constexpr,
    stride_cache_pos: tl.constexpr,
    stride_cache_head: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    H: tl.constexpr,
    BLOCK_SIZE: tl.constexpr,
    BLOCK_D: tl.constexpr,
    LOG2_D: tl.constexpr,
    GROUP_SIZE_C: tl.constexpr,
    N_GROUPS_C: tl.constexpr,
    K_SCALES_OFFSET: tl.constexpr,
    V_CODES_OFFSET: tl.constexpr,
    V_SCALES_OFFSET: tl.constexpr,
    FP4_C: tl.constexpr,
    UE8M0_BIAS_C: tl.constexpr,
    CONST_TABLES: tl.constexpr = 1,
) -> None: ...
def ultraquant_store(
    key: torch.Tensor,
    value: torch.Tensor,
    kv_cache: torch.Tensor,
    slot_mapping: torch.Tensor,
    *,
    PiT: torch.Tensor | None = None,
    constant_c: float | None = None,
) -> None: ...

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
PAGE_SIZE: int
HEAD_DIM: int
E4M3_MAX: float
QMUL4_MIN_PTX_VERSION: int
@functools.cache
def _qmul4_supported(device_index: int) -> bool: ...
@triton.jit
def _e2m1_to_f32(code: Any) -> Any: ...
@triton.jit
def _gather_nvfp4_index_k_fp8_kernel(
    kv_cache: Any,
    block_table: Any,
    num_pages: Any,
    page_offsets: Any,
    out: Any,
    kv_page_stride: Any,
    block_table_stride: Any,
    PAGE_SIZE: tl.constexpr,
    HEAD_DIM: tl.constexpr,
    E4M3_MAX: tl.constexpr,
    USE_QMUL4: tl.constexpr,
) -> None: ...
def minimax_m3_gather_nvfp4_index_k_fp8(
    kv_cache: torch.Tensor,
    block_table: torch.Tensor,
    num_pages: torch.Tensor,
    page_offsets: torch.Tensor,
    max_num_pages: int,
    out: torch.Tensor,
) -> torch.Tensor: ...

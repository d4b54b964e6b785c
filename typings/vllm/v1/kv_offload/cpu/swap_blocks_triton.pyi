# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
NUM_SMS: int
THRESHOLD_BYTES: int
MIN_N: int
@triton.jit
def _swap_blocks_kernel(
    src_addrs: Any,
    dst_addrs: Any,
    sizes: Any,
    n_jobs: Any,
    BYTES_PER_CHUNK: tl.constexpr,
) -> None: ...
def swap_blocks_batch(
    src_addrs: torch.Tensor,
    dst_addrs: torch.Tensor,
    sizes: torch.Tensor,
    is_src_access_order_any: bool = False,
    *,
    bytes_per_chunk: int,
) -> None: ...

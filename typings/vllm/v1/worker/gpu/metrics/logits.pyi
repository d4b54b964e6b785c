# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _num_nans_kernel(
    logits_ptr: Any,
    logits_stride: Any,
    num_nans_ptr: Any,
    vocab_size: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def get_num_nans(logits: torch.Tensor) -> torch.Tensor: ...

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _min_p_kernel(
    logits_ptr: Any,
    logits_stride: Any,
    expanded_idx_mapping_ptr: Any,
    min_p_ptr: Any,
    vocab_size: Any,
    BLOCK_SIZE: tl.constexpr,
) -> None: ...
def apply_min_p(
    logits: torch.Tensor,
    expanded_idx_mapping: torch.Tensor,
    min_p: torch.Tensor,
) -> None: ...

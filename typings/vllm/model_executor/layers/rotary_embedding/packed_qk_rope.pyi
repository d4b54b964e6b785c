# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['seqlen'])
def _packed_qk_rope_kernel(
    qk_ptr: Any,
    freqs_ptr: Any,
    seqlen: Any,
    qk_row_stride: Any,
    qk_head_stride: Any,
    rotary_dim: tl.constexpr,
    BLOCK_M: tl.constexpr,
) -> None: ...
def packed_qk_rope_(xqkv: torch.Tensor, freqs_cis: torch.Tensor) -> None: ...

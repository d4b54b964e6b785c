# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
from torch._C import finfo  # type: ignore[import-not-found, import-untyped]
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
float8_info: finfo
def merge_attn_states(
    output: torch.Tensor,
    prefix_output: torch.Tensor,
    prefix_lse: torch.Tensor,
    suffix_output: torch.Tensor,
    suffix_lse: torch.Tensor,
    output_lse: torch.Tensor | None = None,
    prefill_tokens_with_context: int | None = None,
    output_scale: torch.Tensor | None = None,
) -> None: ...
@triton.jit
def merge_attn_states_kernel(
    output: Any,
    output_lse: Any,
    prefix_output: Any,
    prefix_lse: Any,
    suffix_output: Any,
    suffix_lse: Any,
    prefix_head_stride: Any,
    output_head_stride: Any,
    prefix_lse_head_stride: Any,
    prefix_lse_token_stride: Any,
    suffix_lse_head_stride: Any,
    suffix_lse_token_stride: Any,
    output_lse_head_stride: Any,
    output_lse_token_stride: Any,
    output_scale: Any,
    prefill_tokens_with_context: Any,
    HEAD_SIZE: tl.constexpr,
    PADDED_HEAD_SIZE: tl.constexpr,
    OUTPUT_LSE: tl.constexpr,
    USE_FP8: tl.constexpr,
    FP8_MIN: tl.constexpr = ...,
    FP8_MAX: tl.constexpr = ...,
) -> None: ...

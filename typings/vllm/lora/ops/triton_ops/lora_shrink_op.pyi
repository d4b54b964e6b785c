# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._ops import OpOverloadPacket  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _lora_shrink_reduce_kernel(
    partial_ptr: Any,
    out_ptr: Any,
    M: Any,
    N: tl.constexpr,
    token_indices_sorted_by_lora_ids: Any,
    num_tokens_per_lora: Any,
    lora_token_start_loc: Any,
    lora_ids: Any,
    scaling: Any,
    partial_d0_stride: Any,
    partial_d1_stride: Any,
    partial_d2_stride: Any,
    partial_d3_stride: Any,
    output_d0_stride: Any,
    output_d1_stride: Any,
    output_d2_stride: Any,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
    SPLIT_K: tl.constexpr,
    GROUP_SIZE_M: tl.constexpr,
) -> None: ...
@triton.jit
def _lora_shrink_kernel(
    input_ptr: Any,
    lora_ptr: Any,
    out_ptr: Any,
    M: Any,
    N: Any,
    K: Any,
    token_indices_sorted_by_lora_ids: Any,
    num_tokens_per_lora: Any,
    lora_token_start_loc: Any,
    lora_ids: Any,
    scaling: Any,
    input_d0_stride: Any,
    input_d1_stride: Any,
    lora_d0_stride: Any,
    lora_d1_stride: Any,
    lora_d2_stride: Any,
    output_d0_stride: Any,
    output_d1_stride: Any,
    output_d2_stride: Any,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_K: tl.constexpr,
    EVEN_K: tl.constexpr,
    SPLIT_K: tl.constexpr,
    GROUP_SIZE_M: tl.constexpr,
    SLICE_NUM: tl.constexpr,
    USE_GDC: tl.constexpr,
    launch_pdl: tl.constexpr,
    STORE_PARTIALS: tl.constexpr = False,
    output_split_stride: Any = 0,
    PARTIAL_N: tl.constexpr = 0,
    PARTIAL_K: tl.constexpr = 0,
) -> None: ...
@torch.inference_mode()
def _lora_shrink(
    inputs: torch.Tensor,
    lora_a_weights: list[torch.Tensor],
    output_tensor: torch.Tensor,
    token_lora_mapping: torch.Tensor,
    token_indices_sorted_by_lora_ids: torch.Tensor,
    num_tokens_per_lora: torch.Tensor,
    lora_token_start_loc: torch.Tensor,
    lora_ids: torch.Tensor,
    no_lora_flag_cpu: torch.Tensor,
    num_active_loras: torch.Tensor,
    scaling: float,
    split_k_reduction: str = 'atomic',
) -> None: ...
lora_shrink: OpOverloadPacket[..., Any] | Any

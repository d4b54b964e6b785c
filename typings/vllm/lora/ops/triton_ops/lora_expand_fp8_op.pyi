# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from torch._ops import OpOverloadPacket  # type: ignore[import-not-found, import-untyped]
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_EXPAND_LORA_SCALE_PTR_DICT: dict[tuple[int, ...], torch.tensor]  # type: ignore[valid-type]
def _get_expand_lora_scale_ptr(lora_weights: list[torch.Tensor], device: torch.device) -> Any: ...
@triton.jit
def _lora_expand_kernel_fp8(
    input_ptr: Any,
    lora_ptr: Any,
    out_ptr: Any,
    a_scale_ptr: Any,
    b_scale_ptr: Any,
    M: Any,
    N: Any,
    K: Any,
    token_indices_sorted_by_lora_ids: Any,
    num_tokens_per_lora: Any,
    lora_token_start_loc: Any,
    lora_ids: Any,
    slice_start_loc: Any,
    input_d0_stride: Any,
    input_d1_stride: Any,
    input_d2_stride: Any,
    ls_d0_ptr: Any,
    ls_d1_ptr: Any,
    ls_d2_ptr: Any,
    a_scale_m_stride: Any,
    a_scale_k_stride: Any,
    b_scale_l_stride: Any,
    b_scale_n_stride: Any,
    b_scale_k_stride: Any,
    output_d0_stride: Any,
    output_d1_stride: Any,
    output_hs_ptr: Any,
    group_n: tl.constexpr,
    group_k: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_K: tl.constexpr,
    EVEN_K: tl.constexpr,
    ADD_INPUTS: tl.constexpr,
    CAST_TYPE: tl.constexpr,
    SLICE_NUM: tl.constexpr,
    SAME_STRIDE: tl.constexpr,
    USE_GDC: tl.constexpr,
    use_fp8_w8a8: tl.constexpr,
    per_channel_quant: tl.constexpr,
    launch_pdl: tl.constexpr,
) -> None: ...
@torch.inference_mode()
def _lora_expand_fp8(
    inputs: torch.Tensor,
    lora_b_weights: list[torch.Tensor],
    output_tensor: torch.Tensor,
    token_lora_mapping: torch.Tensor,
    token_indices_sorted_by_lora_ids: torch.Tensor,
    num_tokens_per_lora: torch.Tensor,
    lora_token_start_loc: torch.Tensor,
    lora_ids: torch.Tensor,
    no_lora_flag_cpu: torch.Tensor,
    num_active_loras: int,
    b_scale: list[torch.Tensor],
    a_scale: torch.Tensor | None = None,
    offset_start: int = 0,
    add_inputs: bool = False,
    group_k: int = 0,
    group_n: int = 0,
    use_fp8_w8a8: bool = False,
    per_channel_quant: bool = False,
) -> None: ...
lora_expand_fp8: OpOverloadPacket[..., Any] | Any

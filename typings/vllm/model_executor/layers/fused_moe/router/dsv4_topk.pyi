# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_TOPK: int
def dsv4_topk_platform_supported() -> bool: ...
def can_use_dsv4_topk(
    gating_output: torch.Tensor,
    correction_bias: torch.Tensor | None,
    topk: int,
    renormalize: bool,
    indices_dtype: torch.dtype,
) -> bool: ...
@triton.jit
def _dsv4_topk_kernel(
    gating_output_ptr: Any,
    correction_bias_ptr: Any,
    is_padding_ptr: Any,
    topk_weights_ptr: Any,
    topk_ids_ptr: Any,
    routed_scaling_factor: Any,
    input_ids_ptr: Any,
    bias_vl_ptr: Any,
    image_sentinel_lo: Any,
    NUM_EXPERTS: tl.constexpr,
    BLOCK_N: tl.constexpr,
    HAS_PADDING: tl.constexpr,
    HAS_VL: tl.constexpr,
    launch_pdl: tl.constexpr,
) -> None: ...
def dsv4_topk(
    gating_output: torch.Tensor,
    correction_bias: torch.Tensor,
    indices_dtype: torch.dtype,
    routed_scaling_factor: float,
    is_padding: torch.Tensor | None = None,
    input_ids: torch.Tensor | None = None,
    bias_vl: torch.Tensor | None = None,
    image_sentinel_lo: int = 0,
) -> tuple[torch.Tensor, torch.Tensor]: ...

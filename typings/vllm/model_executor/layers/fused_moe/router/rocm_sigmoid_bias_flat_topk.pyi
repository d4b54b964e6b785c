# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_MAX_TOKENS: int
_MAX_EXPERTS: int
_MAX_TOPK: int
_NUM_WARPS: int
@triton.jit
def _sigmoid_bias_flat_topk_kernel(
    logits_ptr: Any,
    bias_ptr: Any,
    topk_weights_ptr: Any,
    topk_ids_ptr: Any,
    stride_lm: Any,
    stride_wm: Any,
    stride_im: Any,
    routed_scaling_factor: Any,
    E: tl.constexpr,
    BLOCK_E: tl.constexpr,
    TOPK: tl.constexpr,
    BLOCK_K: tl.constexpr,
    RENORM: tl.constexpr,
) -> None: ...
def can_use_sigmoid_bias_flat_topk(
    gating_output: torch.Tensor,
    correction_bias: torch.Tensor | None,
    topk_weights: torch.Tensor,
    topk_ids: torch.Tensor,
    num_expert_group: int,
    topk_group: int,
) -> bool: ...
def sigmoid_bias_flat_topk(
    gating_output: torch.Tensor,
    correction_bias: torch.Tensor,
    topk_weights: torch.Tensor,
    topk_ids: torch.Tensor,
    need_renorm: bool,
    routed_scaling_factor: float = 1.0,
) -> None: ...

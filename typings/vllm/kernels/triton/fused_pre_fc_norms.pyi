# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _gemma_rms_norm(x: Any, w: Any, eps: Any, HIDDEN_SIZE: tl.constexpr) -> Any: ...
@triton.jit
def _fused_pre_fc_norms_kernel(
    embeds_ptr: Any,
    embeds_stride: Any,
    hidden_ptr: Any,
    hidden_stride: Any,
    emb_w_ptr: Any,
    hid_w_ptr: Any,
    eps: Any,
    out_ptr: Any,
    out_stride: Any,
    H: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def fused_pre_fc_norms(
    inputs_embeds: torch.Tensor,
    hidden_states: torch.Tensor,
    emb_weight: torch.Tensor,
    hid_weight: torch.Tensor,
    eps: float,
) -> torch.Tensor: ...
@triton.jit
def _fused_pre_fc_norms_split_kernel(
    embeds_ptr: Any,
    embeds_stride: Any,
    hidden_ptr: Any,
    hidden_stride: Any,
    emb_w_ptr: Any,
    hid_w_ptr: Any,
    emb_out_ptr: Any,
    emb_out_stride: Any,
    hid_out_ptr: Any,
    hid_out_stride: Any,
    eps: Any,
    H_EMB: tl.constexpr,
    H_HID: tl.constexpr,
    launch_pdl: tl.constexpr,
) -> None: ...
def fused_pre_fc_norms_split(
    inputs_embeds: torch.Tensor,
    hidden_states: torch.Tensor,
    emb_weight: torch.Tensor,
    hid_weight: torch.Tensor,
    eps: float,
) -> tuple[torch.Tensor, torch.Tensor]: ...

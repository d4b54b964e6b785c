# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _rms_norm(x: Any, w: Any, eps: Any, HIDDEN_SIZE: tl.constexpr) -> Any: ...
@triton.jit
def _fused_eh_norm_kernel(
    pos_ptr: Any,
    embeds_ptr: Any,
    embeds_stride: Any,
    prev_ptr: Any,
    prev_stride: Any,
    enorm_w_ptr: Any,
    hnorm_w_ptr: Any,
    eps: Any,
    out_ptr: Any,
    out_stride: Any,
    H: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def fused_eh_norm(
    positions: torch.Tensor,
    inputs_embeds: torch.Tensor,
    previous_hidden: torch.Tensor,
    enorm_w: torch.Tensor,
    hnorm_w: torch.Tensor,
    eps: float,
) -> torch.Tensor: ...

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['M'])
def _fused_gdn_gated_rms_norm_kernel(
    x_ptr: Any,
    z_ptr: Any,
    w_ptr: Any,
    out_ptr: Any,
    scale_ptr: Any,
    stride_x_tok: Any,
    stride_z_tok: Any,
    stride_out_tok: Any,
    M: Any,
    eps: Any,
    N: tl.constexpr,
    BLOCK_N: tl.constexpr,
    ROWS_PER_BLOCK: tl.constexpr,
    NORM_BEFORE_GATE: tl.constexpr,
    ACTIVATION: tl.constexpr,
    QUANT_FP8: tl.constexpr,
) -> None: ...
def fused_gdn_gated_rms_norm(
    x: torch.Tensor,
    z: torch.Tensor,
    weight: torch.Tensor,
    out: torch.Tensor,
    eps: float,
    num_v_heads: int,
    head_v_dim: int,
    norm_before_gate: bool,
    activation: str,
    scale: torch.Tensor | None = None,
) -> None: ...

# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _prepare_bf16_kernel(
    hidden: Any,
    weights: Any,
    ids: Any,
    x_out: Any,
    ids_out: Any,
    weights_out: Any,
    padding: Any,
    stride_h: tl.constexpr,
    stride_w: tl.constexpr,
    stride_i: tl.constexpr,
    stride_p: tl.constexpr,
    H: tl.constexpr,
    K: tl.constexpr,
    BLOCK_H: tl.constexpr,
    BLOCK_K: tl.constexpr,
) -> None: ...
def prepare_megamoe_bf16_inputs(
    hidden_states: torch.Tensor,
    topk_weights: torch.Tensor,
    topk_ids: torch.Tensor,
    x_out: torch.Tensor,
    ids_out: torch.Tensor,
    weights_out: torch.Tensor,
    is_padding: torch.Tensor | None = None,
) -> None: ...

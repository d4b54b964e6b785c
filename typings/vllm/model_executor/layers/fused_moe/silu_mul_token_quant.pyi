# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
_FP8_MIN_SCALING_FACTOR: float
@triton.jit
def _silu_mul_token_quant_kernel(
    x_ptr: Any,
    q_ptr: Any,
    scale_ptr: Any,
    topk_ids_ptr: Any,
    expert_map_ptr: Any,
    num_experts: Any,
    H: Any,
    stride_x: Any,
    stride_q: Any,
    fp8_max: Any,
    min_scale: Any,
    HAS_MASK: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None: ...
def silu_mul_token_quant(
    x: torch.Tensor,
    topk_ids: torch.Tensor | None = None,
    expert_map: torch.Tensor | None = None,
    num_experts: int | None = None,
    out: tuple[torch.Tensor, torch.Tensor] | None = None,
) -> tuple[torch.Tensor, torch.Tensor]: ...

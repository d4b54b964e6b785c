# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def _rms_norm(x: Any, weight: Any, eps: Any, hidden_size: tl.constexpr) -> Any: ...
@triton.jit
def _fused_mtp_input_kernel(
    positions_ptr: Any,
    inputs_embeds_ptr: Any,
    previous_hidden_states_ptr: Any,
    enorm_weight_ptr: Any,
    hnorm_weight_ptr: Any,
    output_ptr: Any,
    eps: Any,
    inputs_embeds_stride: Any,
    previous_hidden_states_stride: Any,
    output_stride: Any,
    hidden_size: tl.constexpr,
    block_size: tl.constexpr,
) -> None: ...
def fused_mtp_input(
    positions: torch.Tensor,
    inputs_embeds: torch.Tensor,
    previous_hidden_states: torch.Tensor,
    enorm_weight: torch.Tensor,
    hnorm_weight: torch.Tensor,
    eps: float,
) -> torch.Tensor: ...

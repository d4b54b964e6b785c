# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import functools
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit
def moe_fused_mul_sum_kernel(
    inputs_ptr: Any,
    topk_weights_ptr: Any,
    outputs_ptr: Any,
    top_ids_ptr: Any,
    expert_map_ptr: Any,
    num_valid_tokens_ptr: Any,
    stride_m: Any,
    has_topk_ids: tl.constexpr,
    has_expert_map: tl.constexpr,
    has_num_valid: tl.constexpr,
    top_k: tl.constexpr,
    hidden_size: tl.constexpr,
    BLOCK_K: tl.constexpr,
) -> None: ...
@functools.cache
def _heuristic_config(
    hidden_size: int,
    element_size: int,
    device_index: int = 0,
) -> tuple[Any, Any, int]: ...
def moe_fused_mul_sum(
    inputs: torch.Tensor,
    topk_weights: torch.Tensor,
    outputs: torch.Tensor | None = None,
    topk_ids: torch.Tensor | None = None,
    expert_map: torch.Tensor | None = None,
    num_valid_tokens: torch.Tensor | None = None,
) -> torch.Tensor: ...

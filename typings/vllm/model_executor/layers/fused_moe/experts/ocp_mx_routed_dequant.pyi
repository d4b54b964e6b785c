# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize=['num_ids'])
def _rank_routed_experts_kernel(
    ids_ptr: Any,
    used_ptr: Any,
    rank_ptr: Any,
    num_ids: Any,
    num_experts: Any,
    num_slots: Any,
    BLOCK_E: tl.constexpr,
    BLOCK_N: tl.constexpr,
) -> None: ...
@triton.jit(do_not_specialize=['num_ids'])
def _renumber_routed_experts_kernel(
    ids_ptr: Any,
    rank_ptr: Any,
    local_ids_ptr: Any,
    num_ids: Any,
    num_experts: Any,
    BLOCK: tl.constexpr,
) -> None: ...
def dedup_routed_experts(
    topk_ids: torch.Tensor,
    num_experts: int,
) -> tuple[torch.Tensor, torch.Tensor]: ...
@triton.jit
def _e2m1_to_f32(code: Any) -> Any: ...
@triton.jit(do_not_specialize=['num_slots'])
def _dequant_routed_mxfp4_kernel(
    w_ptr: Any,
    scale_ptr: Any,
    used_ptr: Any,
    out_ptr: Any,
    w_expert_stride: Any,
    scale_expert_stride: Any,
    blocks_per_expert: Any,
    num_slots: Any,
    ROWS: tl.constexpr,
) -> None: ...
def can_dequant_routed_mxfp4(w: torch.Tensor, scale: torch.Tensor) -> bool: ...
def dequant_routed_mxfp4(
    w: torch.Tensor,
    scale: torch.Tensor,
    used: torch.Tensor,
) -> torch.Tensor: ...

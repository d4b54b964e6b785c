# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
from typing import Any
import torch  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
@triton.jit(do_not_specialize_on_alignment=['M'])
def _decode_moe_prep_kernel(
    part_ptr: Any,
    bias_ptr: Any,
    topk_weights_ptr: Any,
    topk_ids_ptr: Any,
    x_ptr: Any,
    nw_ptr: Any,
    y_ptr: Any,
    M: Any,
    eps: Any,
    gain_center: Any,
    router_output_multiplier: Any,
    route_scale: Any,
    division_eps: Any,
    N: tl.constexpr,
    SPLITS: tl.constexpr,
    TOPK: tl.constexpr,
    TOPK_PADDED: tl.constexpr,
    ROUTE_ROWS: tl.constexpr,
    HAS_MULTIPLIER: tl.constexpr,
    HAS_EPS: tl.constexpr,
    D: tl.constexpr,
    BLOCK_D: tl.constexpr,
    HAS_WEIGHT: tl.constexpr,
    INPUT_SCALE: tl.constexpr,
) -> None: ...
def supports_decode_moe_prep(num_experts: int, top_k: int) -> bool: ...
def decode_moe_prep(
    router_logits: torch.Tensor,
    expert_bias: torch.Tensor,
    top_k: int,
    route_scale: float,
    router_output_multiplier: float | None,
    division_eps: float | None,
    pooled: torch.Tensor,
    norm_weight: torch.Tensor | None,
    norm_eps: float,
    gain_center: float,
    input_scale: bool,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]: ...
SORT_QUANT_MAX_TOKENS: int
@triton.jit(do_not_specialize_on_alignment=['T'])
def _sort_quant_kernel(
    x_ptr: Any,
    ids_ptr: Any,
    lmap_ptr: Any,
    a1_ptr: Any,
    scale_ptr: Any,
    sorted_ids_ptr: Any,
    sorted_eids_ptr: Any,
    num_valid_ptr: Any,
    T: Any,
    D: tl.constexpr,
    CSPLIT: tl.constexpr,
    TOPK: tl.constexpr,
    LE: tl.constexpr,
    BR: tl.constexpr,
    BM: tl.constexpr,
    MAXB: tl.constexpr,
    SCALE_N_PAD: tl.constexpr,
) -> None: ...
def _is_pow2(n: int) -> bool: ...
def supports_sort_quant(num_tokens: int, hidden: int, top_k: int, block_m: int) -> bool: ...
def sort_quant(
    x: torch.Tensor,
    topk_ids: torch.Tensor,
    local_index: torch.Tensor,
    num_local_experts: int,
    num_mask_experts: int,
    block_m: int,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor, torch.Tensor]: ...

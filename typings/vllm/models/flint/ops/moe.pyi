# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators, allow-any-generics, allow-subclassing-any, disable-error-code="has-type,unused-ignore"
import torch.cuda  # type: ignore[import-not-found, import-untyped]
import torch.nn  # type: ignore[import-not-found, import-untyped]
from torch.cuda.streams import Event  # type: ignore[import-not-found, import-untyped]
from torch.nn.parameter import Parameter  # type: ignore[import-not-found, import-untyped]
from triton.language.core import constexpr  # type: ignore[import-not-found, import-untyped]
from typing import Any
from collections.abc import Iterable
from dataclasses import dataclass
import torch  # type: ignore[import-not-found, import-untyped]
from torch import nn  # type: ignore[import-not-found, import-untyped]
from vllm.triton_utils import tl, triton
DECODE_MAX_TOKENS: int
BF16_DECODE_MAX_TOKENS: int
ROUTE_GEMV_MAX_TOKENS: int
def _ptxas_has_bf16x2_e2m1() -> bool: ...
_DEQUANT_BF16: constexpr
_DEQUANT_T: str
_DEQUANT_ASM: constexpr
@triton.jit
def _silu(g: Any) -> Any: ...
@triton.jit
def _dequant8(q: Any, s: Any) -> Any: ...
@triton.jit
def _dequant_rows(q: Any, s: Any, BN: tl.constexpr, BK: tl.constexpr) -> Any: ...
@triton.jit
def _scale_offsets(e: Any, rows: Any, words: Any, ROWS: tl.constexpr, K: tl.constexpr) -> Any: ...
@triton.jit
def _topk_row(
    logits: Any,
    offs: Any,
    ids_ptr: Any,
    tw_ptr: Any,
    E: tl.constexpr,
    TOPK: tl.constexpr,
    TOPK_P2: tl.constexpr,
) -> None: ...
@triton.jit
def _add_rms_norm(
    a_ptr: Any,
    r_ptr: Any,
    w_ptr: Any,
    t: Any,
    eps: Any,
    H: tl.constexpr,
) -> tuple[Any, Any]: ...
@triton.jit
def _router_kernel(
    x_ptr: Any,
    res_ptr: Any,
    ln_w_ptr: Any,
    eps: Any,
    res_out_ptr: Any,
    xn_ptr: Any,
    wr_ptr: Any,
    logits_ptr: Any,
    ids_ptr: Any,
    tw_ptr: Any,
    counter_ptr: Any,
    H: tl.constexpr,
    E: tl.constexpr,
    TOPK: tl.constexpr,
    EB: tl.constexpr,
    FUSE_NORM: tl.constexpr,
) -> None: ...
@triton.jit
def _topk_kernel(
    logits_ptr: Any,
    ids_ptr: Any,
    tw_ptr: Any,
    E: tl.constexpr,
    TOPK: tl.constexpr,
) -> None: ...
@triton.jit
def _gate_up_gemv_kernel(
    x_ptr: Any,
    ids_ptr: Any,
    w_ptr: Any,
    s_ptr: Any,
    gs_ptr: Any,
    act_ptr: Any,
    H: tl.constexpr,
    INTER: tl.constexpr,
    TOPK: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None: ...
@triton.jit
def _down_gemv_kernel(
    act_ptr: Any,
    ids_ptr: Any,
    tw_ptr: Any,
    w_ptr: Any,
    s_ptr: Any,
    gs_ptr: Any,
    shared_ptr: Any,
    out_ptr: Any,
    H: tl.constexpr,
    INTER: tl.constexpr,
    TOPK: tl.constexpr,
    BN: tl.constexpr,
) -> None: ...
@triton.jit
def _combine_kernel(
    y_ptr: Any,
    perm_ptr: Any,
    tw_ptr: Any,
    shared_ptr: Any,
    out_ptr: Any,
    H: tl.constexpr,
    TOPK: tl.constexpr,
    BH: tl.constexpr,
) -> None: ...
@triton.jit
def _block_major_offsets(rows: Any, k: Any, ROWS: tl.constexpr) -> Any: ...
@triton.jit
def _gate_up_gemv_bf16_kernel(
    x_ptr: Any,
    ids_ptr: Any,
    w_ptr: Any,
    rowmap_ptr: Any,
    act_ptr: Any,
    H: tl.constexpr,
    INTER: tl.constexpr,
    TOPK: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
) -> None: ...
@triton.jit
def _down_gemv_bf16_kernel(
    act_ptr: Any,
    ids_ptr: Any,
    tw_ptr: Any,
    w_ptr: Any,
    rowmap_ptr: Any,
    shared_ptr: Any,
    out_ptr: Any,
    H: tl.constexpr,
    INTER: tl.constexpr,
    TOPK: tl.constexpr,
    BN: tl.constexpr,
) -> None: ...
def trtllm_bf16_row_maps(
    hidden_size: int,
    intermediate_size: int,
    device: torch.device | str,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def flint_moe_bf16_decode(
    x: torch.Tensor,
    router_weight: torch.Tensor,
    w13: torch.Tensor,
    w2: torch.Tensor,
    row_maps: tuple[torch.Tensor, torch.Tensor],
    top_k: int,
    counter: torch.Tensor,
    shared_output: torch.Tensor,
    shared_ready: torch.cuda.Event | None = None,
) -> torch.Tensor: ...
@dataclass(slots=True)
class FlintMoEWeights:
    w1: torch.Tensor
    w1_sf: torch.Tensor
    w1_alpha: torch.Tensor
    w2: torch.Tensor
    w2_sf: torch.Tensor
    w2_alpha: torch.Tensor
    @classmethod
    def from_modelopt(
        cls,
        w13: torch.Tensor,
        w13_scale: torch.Tensor,
        w13_scale_2: torch.Tensor,
        w2: torch.Tensor,
        w2_scale: torch.Tensor,
        w2_scale_2: torch.Tensor,
    ) -> FlintMoEWeights: ...
    @property
    def intermediate_size(self) -> int: ...
def make_route_counter(device: torch.device | str | None = None) -> torch.Tensor: ...
def route(
    x: torch.Tensor,
    router_weight: torch.Tensor,
    top_k: int,
    counter: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def flint_moe(
    x: torch.Tensor,
    router_weight: torch.Tensor,
    weights: FlintMoEWeights,
    top_k: int,
    counter: torch.Tensor,
    shared_output: torch.Tensor,
    shared_ready: torch.cuda.Event | None = None,
) -> torch.Tensor: ...
_EXPERT_PARAM: Any
def _start_shared(
    shared: torch.Tensor | nn.Module,
    x: torch.Tensor,
    fork: torch.cuda.Event,
    join: torch.cuda.Event,
) -> tuple[torch.Tensor, torch.cuda.Event | None]: ...
class FlintBf16DecodeMoE(nn.Module):
    def __init__(
        self,
        num_experts: int,
        hidden_size: int,
        intermediate_size: int,
        top_k: int,
    ) -> None: ...
    def _check(self, routed_experts: nn.Module) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        router_weight: torch.Tensor,
        routed_experts: nn.Module,
        shared: torch.Tensor | nn.Module,
    ) -> torch.Tensor: ...
    num_experts: int
    hidden_size: int
    intermediate_size: int
    top_k: int
    _fork: Event
    _join: Event
    _checked: bool
class FlintNvfp4Experts(nn.Module):
    def __init__(
        self,
        num_experts: int,
        hidden_size: int,
        intermediate_size: int,
        top_k: int,
        max_num_tokens: int = 0,
    ) -> None: ...
    def load_weights(self, weights: Iterable[tuple[str, torch.Tensor]]) -> set[str]: ...
    def _repack(self) -> None: ...
    def forward(
        self,
        hidden_states: torch.Tensor,
        router_weight: torch.Tensor,
        shared: torch.Tensor | nn.Module,
    ) -> torch.Tensor: ...
    max_num_tokens: int
    num_experts: int
    top_k: int
    w13_weight: Parameter
    w13_weight_scale: Parameter
    w13_weight_scale_2: Parameter
    w2_weight: Parameter
    w2_weight_scale: Parameter
    w2_weight_scale_2: Parameter
    _loaded_names: set[str]
    _fork: Event
    _join: Event
    weights: FlintMoEWeights | None
LL_MOE_MAX_TOKENS: int
@dataclass(slots=True)
class LLMoEWeights:
    router: torch.Tensor
    experts: FlintMoEWeights
    shared_gu: torch.Tensor
    shared_gu_scale: torch.Tensor
    shared_gu_gs: torch.Tensor
    shared_down: torch.Tensor
    shared_down_scale: torch.Tensor
    shared_down_gs: torch.Tensor
def flint_moe_ll(
    attn_out: torch.Tensor,
    residual: torch.Tensor,
    ln_weight: torch.Tensor,
    eps: float,
    w: LLMoEWeights,
    top_k: int,
    counter: torch.Tensor,
) -> tuple[torch.Tensor, torch.Tensor]: ...
def ll_weights_from_layers(
    router_weight: torch.Tensor,
    shared_gate_up: nn.Module,
    shared_down: nn.Module,
    experts: FlintMoEWeights,
) -> LLMoEWeights: ...
